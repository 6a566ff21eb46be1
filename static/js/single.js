// The entry point of cloister.html, which holds every asset gzipped, in base 64, in a data block.

import { gunzipSync } from "fflate";
import { load } from "./loader.js";

/** @param {string} path */
function unpack(path) {
  const block = document.querySelector(`script[data-path="${CSS.escape(path)}"]`);
  if (!block?.textContent) throw new Error(`${path} is not in this file`);
  const binary = atob(block.textContent);
  const packed = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) packed[i] = binary.charCodeAt(i);
  return /** @type {Uint8Array<ArrayBuffer>} */ (gunzipSync(packed));
}

/** @type {string | undefined} */
let workerUrl;

load({
  singleFile: true,
  fetch: async (path, read) => read(new Response(unpack(path))),
  spawn() {
    workerUrl ??= URL.createObjectURL(new Blob([unpack("js/worker.js")], { type: "text/javascript" }));
    return new Worker(workerUrl);
  },
});
