// Finishes a site for its host. The build imports this; a browser runs it as a worker.

import { zipSync } from "fflate";
import init, { publish } from "../wasm/press.js";
import { download } from "./download.js";
import { version } from "./release.js";

const ASSETS = `assets/${version}/`;

/**
 * @param {(path: string) => Promise<Uint8Array>} read Gives a file of the built site.
 * @param {Files} edition A host's folder with its `cloister.json`, or nothing.
 * @param {string} address The site's, unless the edition names one.
 * @param {(emblem: Emblem, logo?: Uint8Array) => Promise<Files>} draw
 * @returns {Promise<Files>} The whole site.
 */
export async function press(read, edition, address, draw) {
  /** @type {string[]} */
  const paths = JSON.parse(new TextDecoder().decode(await read(`${ASSETS}kit/files.json`)));
  const kit = new Map(await Promise.all(paths.map(async (path) => /** @type {const} */ ([path, await read(path)]))));
  await init({ module_or_path: /** @type {Uint8Array} */ (kit.get(`${ASSETS}wasm/press_bg.wasm`)) });
  const [written, json] = await publish(kit, ASSETS, edition, address);
  /** @type {[Emblem | null, string[]]} */
  const [emblem, warnings] = JSON.parse(json);
  for (const warning of warnings) console.warn(warning);
  const pictures = emblem ? await draw(emblem, written.get(emblem.logo?.[0] ?? "")) : [];
  return new Map([...kit, ...written, ...pictures]);
}

/** @param {string} path */
function fromHost(path) {
  /** @param {Response} response */
  async function read(response) {
    // Many hosts answer with a page for a file that they lack.
    if (!path.endsWith(".html") && response.headers.get("content-type")?.includes("html")) throw new Error(`${path}: HTTP 404`);
    return new Uint8Array(await response.arrayBuffer());
  }
  return download(new URL(`../../../${path}`, location.href), read, path.startsWith(ASSETS) ? "default" : "no-cache");
}

/**
 * Only a window can draw an SVG, or text in our font.
 * @param {Emblem} emblem
 * @param {Uint8Array} [logo]
 * @returns {Promise<Files>}
 */
function askWindow(emblem, logo) {
  postMessage({ emblem, logo });
  return new Promise((resolve) => (self.onmessage = ({ data }) => resolve(data)));
}

if ("WorkerGlobalScope" in globalThis) {
  self.onmessage = ({ data }) =>
    press(fromHost, data, "", askWindow)
      .then((site) => postMessage({ zip: zipSync(Object.fromEntries(site)) }))
      .catch((error) => postMessage({ error: String(error.message) }));
}
