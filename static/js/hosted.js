// The entry point of the site on a host.

import { download } from "./download.js";
import { load } from "./loader.js";
import { chooseManifest } from "./manifest.js";
import { hostFolder, cachedFolder, packedFolder } from "./folders.js";

const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src$='js/hosted.js']"));
const assets = new URL("..", script.src);

chooseManifest();
addEventListener("hashchange", chooseManifest);

load({
  singleFile: false,
  fetch: (path, read) => download(new URL(path, assets), read),
  run: (path) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src: new URL(path, assets), onload, onerror }));
    }),
  spawn: async () => new Worker(new URL("js/worker.js", assets)),
  // From a disk a page may not fetch its neighbours.
  editionFolders: () => (location.protocol === "file:" ? [packedFolder("")] : [hostFolder(), cachedFolder()]),
  wholePage: () => download(new URL("cloister.html", location.href), (response) => response.text()),
});
