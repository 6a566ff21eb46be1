// Every download, with its time limit and its retry.

/** How long each attempt may go without a byte. There is no limit on the whole, so a slow link still works. */
const TIMEOUT_MS = [8_000, 16_000];

/** Each restarts one download's clock. Any byte restarts them all, as a request may be queued behind another. @type {Set<() => void>} */
const clocks = new Set();

/** An answer that asking again would not change. */
class Refusal extends Error {}

/**
 * @template T
 * @param {URL} url
 * @param {(response: Response) => Promise<T>} read Takes the body as it arrives. It is called afresh for a retry.
 * @param {RequestCache} [cache] `no-cache` for a file whose content changes under one address.
 * @returns {Promise<T>}
 */
export function download(url, read, cache = "default") {
  const [first, second] = TIMEOUT_MS;
  return attempt(url, read, first, cache).catch((error) => {
    if (error instanceof Refusal) throw error;
    // Bypass the HTTP cache, which would wait on the hung request or return the damaged copy.
    return attempt(url, read, second, "reload");
  });
}

/**
 * @template T
 * @param {URL} url
 * @param {(response: Response) => Promise<T>} read
 * @param {number} limit
 * @param {RequestCache} cache
 */
async function attempt(url, read, limit, cache) {
  const name = url.pathname.split("/").pop();
  const abandon = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  function restart() {
    clearTimeout(timer);
    timer = setTimeout(() => abandon.abort(), limit);
  }
  function stop() {
    clearTimeout(timer);
    clocks.delete(restart);
  }

  clocks.add(restart);
  restart();
  try {
    const { ok, status, headers, body } = await fetch(url, { cache, signal: abandon.signal });
    if (!ok) throw new (status < 500 ? Refusal : Error)(`${name}: HTTP ${status}`);
    restart();
    const watched = new TransformStream({
      transform(chunk, onward) {
        for (const clock of clocks) clock();
        onward.enqueue(chunk);
      },
      flush: stop,
    });
    return await read(new Response(body?.pipeThrough(watched), { headers }));
  } catch (error) {
    throw abandon.signal.aborted ? new Error(`${name}: nothing arrived for ${limit / 1000} s`) : error;
  } finally {
    stop();
  }
}
