// The places that may hold an edition's files: the host, the cache, and a text that has them all.

import { editionCache, previewCache } from "./caches.js";

export const FILE = "cloister.json";

/** More than any file may have, so that a huge one is refused without being downloaded. */
const MOST_BYTES = 2 ** 20;
const TIMEOUT_MS = 60_000;

const root = () => new URL(".", location.href).href;
/**
 * A path may be escaped, as `a%20leaf.jpg`, or not, as `Leaf 100%.jpg`.
 * @param {string} path
 */
const address = (path) => new URL(path.replace(/[#?]|%(?![\da-f]{2})/gi, encodeURIComponent), root()).href;

/**
 * Fetches a file, or gives `undefined` if the host lacks it. Many hosts then send HTML with status 200.
 * @param {string} url
 */
async function ask(url) {
  // No redirect may lead to another site. A sandbox has no origin to compare.
  const mode = self.origin === "null" ? "cors" : "same-origin";
  const { ok, status, headers, body } = await fetch(url, { cache: "no-cache", mode, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (status >= 500 || status === 429) throw new Error(`HTTP ${status}`);
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, onward) {
      onward.enqueue(chunk);
      if ((size += chunk.length) > MOST_BYTES) onward.terminate();
    },
  });
  const file = await new Response(body?.pipeThrough(limit), { headers }).blob();
  const start = await file.slice(0, 1000).text();
  const isPage = (/\.(json|ftl|txt)$/i.test(url) ? /^\s*</ : /<(!doctype html|html)/i).test(start);
  return ok && !isPage && file.size ? file : undefined;
}

/** @param {Blob | Response | undefined} file */
const bytesOf = async (file) => file && new Uint8Array(await file.arrayBuffer());

/**
 * Asks for each file once.
 * @returns {Folder}
 */
export function hostFolder() {
  /** @type {Map<string, Promise<Blob | undefined>>} */
  const asked = new Map();
  return {
    address,
    read(path) {
      const url = address(path);
      const file = asked.get(url) ?? ask(url);
      asked.set(url, file);
      return file.then(bytesOf);
    },
    keep: () => keep(asked).catch(() => {}), // A sandbox, plain HTTP or a full disk.
  };
}

/** @param {Map<string, Promise<Blob | undefined>>} asked All of the edition's files. */
async function keep(asked) {
  const cache = await caches.open(editionCache(root()));
  // `cloister.json` goes in last, after what it names.
  for (const [url, file] of [...asked].reverse()) {
    await file.then(
      async (file) => void (await (file ? cache.put(url, new Response(file)) : cache.delete(url))),
      () => {}, // Its older copy stays.
    );
  }
  for (const { url } of await cache.keys()) if (!asked.has(url)) await cache.delete(url);
}

/** @returns {Folder} */
export function cachedFolder() {
  /** @param {string} path */
  const find = async (path) => caches.match(address(path), { cacheName: editionCache(root()) });
  return {
    address,
    keep() {},
    async read(path) {
      const file = await find(path).catch(() => undefined);
      // It may not have been fetched yet, which is not to say that the host lacks it.
      if (!file && path !== FILE) throw new Error(`${path} was not kept`);
      return bytesOf(file);
    },
  };
}

/** @param {string} base64 */
export function fromBase64(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/**
 * @param {string} packed JSON, with a `data:` address for each path.
 * @param {boolean} [mayLend] Whether the page is one that the service worker serves.
 * @returns {Folder}
 */
export function packedFolder(packed, mayLend = false) {
  /** @type {Map<string, string>} */
  const files = new Map(Object.entries(JSON.parse(packed || "{}")));
  const addresses = new Map(files);
  /** @param {string} data */
  const unpack = (data) => new Blob([fromBase64(data.split(",")[1])], { type: data.split(/[:;]/)[1] });

  /** A strict policy blocks `data:` pictures, so the service worker gives them addresses on the site. */
  async function lend() {
    if (!mayLend || !navigator.serviceWorker.controller) return;
    await caches.delete(previewCache(root()));
    const cache = await caches.open(previewCache(root()));
    for (const [path, data] of files) {
      const url = address(`preview/${crypto.randomUUID()}`);
      await cache.put(url, new Response(unpack(data)));
      addresses.set(path, url);
    }
  }

  /** @type {Promise<void> | undefined} */
  let lent;
  return {
    address: (path) => addresses.get(path) ?? "",
    keep() {},
    async read(path) {
      await (lent ??= lend().catch(() => {}));
      const data = files.get(path);
      return bytesOf(data ? unpack(data) : undefined);
    },
  };
}
