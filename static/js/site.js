// What the Embed page asks about the host, and of it.

import { drawEmblem } from "./emblem.js";
import { hostFolder, packedFolder } from "./folders.js";

/**
 * @param {URL} assets The folder of this version.
 * @returns {Pick<Source, "packSite" | "isCompressed">}
 */
export const site = (assets) => ({
  packSite(edition, hostedLogo) {
    const worker = new Worker(new URL("js/press.js", assets), { type: "module" });
    /** @type {Promise<Uint8Array>} */
    const zip = new Promise((resolve, reject) => {
      /** @param {FromPress} message */
      async function heed(message) {
        if ("zip" in message) return resolve(message.zip);
        if ("error" in message) throw new Error(message.error);
        const { emblem, logo } = message;
        const url = hostedLogo ? hostFolder().address(hostedLogo) : logo && emblem.logo?.[1] === "image/svg+xml" && (await lent(logo));
        worker.postMessage(await drawEmblem(emblem, logo, url || undefined));
      }
      worker.onmessage = ({ data }) => heed(data).catch(reject);
      worker.onerror = (event) => reject(new Error(event.message || "press.js"));
      worker.postMessage(edition);
    });
    return zip.finally(() => worker.terminate());
  },

  async isCompressed() {
    // Some servers compress no answer to HEAD, so this begins the download and breaks it off.
    const { ok, headers, body } = await fetch(new URL("wasm/page_bg.wasm", assets), { cache: "no-store" });
    body?.cancel();
    return ok ? headers.has("content-encoding") : undefined;
  },
});

/**
 * An address for an SVG that is not on the host.
 * @param {Uint8Array} bytes
 */
async function lent(bytes) {
  const data = `data:image/svg+xml;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
  const folder = packedFolder(JSON.stringify({ logo: data }), true);
  await folder.read("logo");
  return folder.address("logo");
}
