// The entry point of cloister.html, which holds every asset compressed with gzip, in base 64, in data blocks.

import { load } from "./loader.js";
import { fromBase64, packedFolder } from "./folders.js";

/** The page before the app changes it. From a disk it cannot fetch itself. */
const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @param {string} path */
function unpack(path) {
  const block = document.querySelector(`script[data-path="${CSS.escape(path)}"]`);
  if (!block?.textContent) throw new Error(`${path} is not in this file`);
  return new Response(new Blob([fromBase64(block.textContent)]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @type {string | undefined} */
let workerUrl;

load({
  singleFile: true,
  fetch: async (path, read) => read(unpack(path)),
  async spawn() {
    workerUrl ??= URL.createObjectURL(new Blob([await unpack("js/worker.js").text()], { type: "text/javascript" }));
    return new Worker(workerUrl);
  },
  run: (path) => Promise.reject(new Error(`${path} is not in this file`)),
  editionFolders: () => [packedFolder(document.getElementById("edition")?.textContent ?? "")],
  wholePage: async () => `<!doctype html>\n${pristine.outerHTML}`,
  packSite: () => Promise.reject(new Error("The site is not in this file")),
  isCompressed: async () => undefined,
});
