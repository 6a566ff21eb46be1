// Pictures the three boards for the README (docs/images/) and for the manifest (static/screenshots/).

import { readFile, writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./browsers.js";
import { fileReply, listen } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */

const MANIFEST = "static/manifest.webmanifest";
const WIDE = { width: 1366, height: 768 };
const NARROW = { width: 390, height: 844 };

/** @type {(name: RegExp) => (page: Page) => Promise<void>} */
const press = (name) => async (page) => {
  for (let turn = 0; turn < 12; turn++) await page.getByRole("button", { name }).first().click();
};

/** @param {Page} page */
async function open(page) {
  const field = page.getByRole("textbox", { name: "Type a turn" });
  await field.fill("f4-f5");
  await field.press("Enter");
  await page.locator('[data-ply="2"]').waitFor({ state: "attached" });
  await field.blur();
}

const BOARDS = [
  { name: "square", label: "Ludus Regularis on the square board", address: "#/ludus?seed=965", play: press(/^Throw/) },
  { name: "round", label: "Ludus Regularis on the round board", address: "#/ludus?mode=pointer&seed=965", play: press(/^Spin/) },
  { name: "battle", label: "Rithmomachia", address: "#/rithmomachia?opponent=1", play: open },
];

const server = await listen((url) => fileReply(process.env.CLOISTER_DIST ?? "dist", url.pathname), 0);
const browser = await chromium.launch({ executablePath: chromiumPath });
const screenshots = [];
for (const { name, label, address, play } of BOARDS) {
  const page = await browser.newPage({ viewport: WIDE, locale: "en-GB", reducedMotion: "reduce" });
  await page.goto(`${server.origin}/${address}`);
  await play(page);
  await page.mouse.move(0, 0);
  for (const [form, viewport] of Object.entries({ wide: WIDE, narrow: NARROW })) {
    await page.setViewportSize(viewport);
    await page.waitForTimeout(2000); // The computer's turn, and the new layout.
    const src = `screenshots/${name}-${form}.png`;
    if (form === "wide") await page.screenshot({ path: `docs/images/${name}.png` });
    await page.screenshot({ path: `static/${src}` });
    screenshots.push({ src, sizes: `${viewport.width}x${viewport.height}`, type: "image/png", form_factor: form, label });
  }
  await page.close();
}
await browser.close();
server.stop();

const manifest = JSON.parse(await readFile(MANIFEST, "utf8"));
await writeFile(MANIFEST, `${JSON.stringify({ ...manifest, screenshots }, null, 2)}\n`);
console.log("Wrote docs/images/, static/screenshots/ and the manifest. Build again to publish them.");
