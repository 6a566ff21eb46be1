// The two places where the engine can run.

import init, { answer } from "../wasm/engine.js";
import { version } from "./release.js";

/**
 * @typedef {object} Runner
 * @property {(request: string) => Promise<string>} answer One request at a time.
 * @property {() => void} stop
 */

/** Some hosts block a worker without an error. */
const GREETING_MS = 10_000;

/**
 * @param {Source} source
 * @param {Promise<ArrayBuffer>} wasm Downloads while the worker starts.
 * @returns {Promise<Runner>}
 */
export async function inWorker(source, wasm) {
  const worker = await source.spawn();
  /** @type {{ resolve: (reply: FromWorker) => void, reject: (error: Error) => void } | undefined} */
  let waiting;
  /** @type {Error | undefined} */
  let ended;

  /** @param {string} why */
  function end(why) {
    worker.terminate();
    ended ??= new Error(why);
    waiting?.reject(ended);
  }

  /**
   * @param {ToWorker} message
   * @returns {Promise<FromWorker>}
   */
  const exchange = (message) =>
    new Promise((resolve, reject) => {
      if (ended) return reject(ended);
      waiting = { resolve, reject };
      worker.postMessage(message);
    });

  worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) =>
    "error" in data ? end(data.error) : waiting?.resolve(data);
  worker.onerror = (event) => {
    event.preventDefault();
    end(event.message || "The engine's worker did not start.");
  };

  let timer;
  try {
    const greeted = exchange({ wasm: await wasm });
    timer = setTimeout(end, GREETING_MS, "The engine's worker is silent.");
    const greeting = await greeted;
    if (!("version" in greeting) || greeting.version !== version) throw new Error("The worker is of another version.");
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    clearTimeout(timer);
  }

  let id = 0;
  return {
    async answer(request) {
      const reply = await exchange({ id: ++id, request });
      if ("id" in reply && reply.id === id) return reply.answer;
      throw new Error("The engine answered another request.");
    },
    stop: () => end("The engine was stopped."),
  };
}

/**
 * The fallback where no worker can start. The engine is told to keep its search short.
 * @param {ArrayBuffer} wasm
 * @returns {Promise<Runner>}
 */
export async function onMainThread(wasm) {
  await init({ module_or_path: wasm });
  return {
    async answer(request) {
      // Let the player's own turn be drawn first.
      await new Promise((resolve) => setTimeout(resolve, 30));
      return answer(request, true);
    },
    stop() {},
  };
}
