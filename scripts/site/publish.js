// Finishes a built site as **Download your site** does, by the same script.

import { bundleModule, bundleStyles } from "./bundle.js";

/** @typedef {import("./files.js").Files} Built */

/**
 * @param {Built} built
 * @param {{ edition?: Built, address?: string }} host The files of its `edition/` folder, and the site's address.
 * @returns {Promise<Built>}
 */
export async function publish(built, { edition = new Map(), address = "" }) {
  const script = [...built].find(([path]) => path.endsWith("/js/press.js"))?.[1];
  /** @type {typeof import("../../static/js/press.js")} */
  const { press } = await import(`data:text/javascript;base64,${script?.toString("base64")}`);
  const site = await press(async (path) => /** @type {Buffer} */ (built.get(path)), edition, address, drawInChromium);
  return new Map([...site].map(([path, bytes]) => [path, Buffer.from(bytes)]));
}

/**
 * @param {Emblem} emblem
 * @param {Uint8Array} [logo]
 * @returns {Promise<Files>}
 */
async function drawInChromium(emblem, logo) {
  const [{ chromium }, { chromiumPath }] = await Promise.all([import("@playwright/test"), import("./browsers.js")]);
  if (!chromiumPath) throw new Error("An edition's icons are drawn in Chromium. Install it, or set CHROMIUM to its path.");
  const [script, styles] = await Promise.all([bundleModule("static", "emblem.js", {}), bundleStyles("static", "fonts.css", "inlined")]);
  const browser = await chromium.launch({ executablePath: chromiumPath });
  try {
    const page = await browser.newPage();
    await page.addStyleTag({ content: String(styles) });
    const url = logo && `data:${emblem.logo?.[1]};base64,${Buffer.from(logo).toString("base64")}`;
    const module = `data:text/javascript;base64,${script.toString("base64")}`;
    const draw = async (/** @type {{ module: string, emblem: Emblem, logo?: Uint8Array, url?: string }} */ own) => [
      ...(await (await import(own.module)).drawEmblem(own.emblem, own.logo, own.url)),
    ];
    return new Map(await page.evaluate(draw, { module, emblem, logo, url }));
  } finally {
    await browser.close();
  }
}
