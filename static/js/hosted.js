// The entry point of the site on a host.

import { download } from "./download.js";
import { load } from "./loader.js";
import { chooseManifest } from "./manifest.js";
import { hostFolder, cachedFolder, packedFolder } from "./folders.js";
import { site } from "./site.js";
import { checkReplaced } from "./updates.js";

const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src$='js/hosted.js']"));
const assets = new URL("..", script.src);

chooseManifest();
addEventListener("hashchange", chooseManifest);

/**
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function failed(error) {
  await checkReplaced(assets);
  throw error;
}

/**
 * @template T
 * @param {string} path
 * @param {(response: Response) => Promise<T>} read
 */
function fetchAsset(path, read) {
  return download(new URL(path, assets), async (response) => {
    // Many hosts answer with a page for a file that they lack.
    if (response.headers.get("content-type")?.includes("html")) await checkReplaced(assets);
    return read(response);
  }).catch(failed);
}

load({
  singleFile: false,
  fetch: fetchAsset,
  run: (path) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src: new URL(path, assets), onload, onerror }));
    }).catch(failed),
  spawn: async () => new Worker(new URL("js/worker.js", assets)),
  // From a disk a page may not fetch its neighbours.
  editionFolders: () => (location.protocol === "file:" ? [packedFolder("")] : [hostFolder(), cachedFolder()]),
  wholePage: () => download(new URL("cloister.html", location.href), (response) => response.text(), "no-cache"),
  ...site(assets),
});
