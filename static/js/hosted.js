// The entry point of the site on a host.

import { load } from "./loader.js";

const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src$='js/hosted.js']"));
const assets = new URL("..", script.src);

load({
  singleFile: false,
  async fetch(path) {
    const response = await fetch(new URL(path, assets));
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return response;
  },
  spawn: () => new Worker(new URL("js/worker.js", assets)),
});
