// The queue of requests to the engine. It is loaded for the first one.

import { onMainThread, inWorker } from "./runners.js";

/**
 * @typedef {object} Question
 * @property {string} request
 * @property {(answer: string) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

/**
 * @param {Source} source
 * @returns {Pick<Cloister, "ask" | "cancel">}
 */
export function engine(source) {
  /** The request at the head is being answered. @type {Question[]} */
  const queue = [];
  /** Kept, so that starting again after a cancelled search needs no network. @type {Promise<ArrayBuffer> | undefined} */
  let wasm;
  /** @type {Promise<import("./runners.js").Runner> | undefined} */
  let runner;

  async function start() {
    const bytes = (wasm ??= source.fetch("wasm/engine_bg.wasm", (response) => response.arrayBuffer()));
    try {
      return await inWorker(source, bytes).catch(async () => onMainThread(await bytes));
    } catch (error) {
      wasm = undefined;
      throw error;
    }
  }

  function stop() {
    runner?.then(
      (started) => started.stop(),
      () => {}, // It never started.
    );
    runner = undefined;
  }

  async function answerFirst() {
    const question = queue[0];
    const cancelled = () => queue[0] !== question;
    try {
      const started = await (runner ??= start());
      if (cancelled()) return;
      const answer = await started.answer(question.request);
      if (cancelled()) return;
      question.resolve(answer);
    } catch (error) {
      if (cancelled()) return;
      stop();
      question.reject(error);
    }
    queue.shift();
    if (queue.length > 0) answerFirst();
  }

  return {
    ask: (request) =>
      new Promise((resolve, reject) => {
        if (queue.push({ request, resolve, reject }) === 1) answerFirst();
      }),
    cancel() {
      if (queue.length === 0) return;
      stop();
      for (const { reject } of queue.splice(0)) reject(new DOMException("The search was cancelled.", "AbortError"));
    },
  };
}
