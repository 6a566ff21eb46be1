// The engine's Web Worker. It is a classic script, since a sandbox starts no module worker; hence `import()`.

const modules = Promise.all([import("../wasm/engine.js"), import("./release.js")]);

/**
 * @param {ToWorker} message
 * @returns {Promise<FromWorker>}
 */
async function reply(message) {
  const [engine, { version }] = await modules;
  if ("id" in message) return { id: message.id, answer: engine.answer(message.request, false) };
  await engine.default({ module_or_path: message.wasm });
  return { version };
}

self.onmessage = async ({ data }) => {
  self.postMessage(await reply(data).catch((error) => ({ error: String(error) })));
};
