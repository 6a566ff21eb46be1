// Pictures the three boards for the README (docs/images/) and for the manifest (static/screenshots/).

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./browsers.js";
import { fileReply, listen } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */

const MANIFEST = "static/manifest.webmanifest";
const WIDE = { width: 1366, height: 768 };
const NARROW = { width: 390, height: 844 };

/** @type {(name: RegExp, throws: number) => (page: Page) => Promise<void>} */
const press = (name, throws) => async (page) => {
  for (let turn = 0; turn < throws; turn++) await page.getByRole("button", { name }).first().click();
};

/** @type {(turns: string, square: string) => (page: Page) => Promise<void>} */
const playAndSelect = (turns, square) => async (page) => {
  const field = page.getByRole("textbox", { name: "Type a turn" });
  for (const turn of turns.split(" ")) {
    await field.fill(turn);
    await field.press("Enter");
  }
  await page.locator(`[data-ply="${turns.split(" ").length}"]`).waitFor({ state: "attached" });
  await page.locator(`[data-square="${square}"]`).click();
};

const SEATS = "names=Wibold%0AHrotsvitha&seed=965";
const BATTLE = "f4-f5 c13-c12";

const BOARDS = [
  { name: "square", label: "Ludus Regularis on the square board", address: `#/ludus?${SEATS}`, play: press(/^Throw/, 40) },
  { name: "round", label: "Ludus Regularis on the round board", address: `#/ludus?mode=pointer&${SEATS}`, play: press(/^Spin/, 14) },
  { name: "battle", label: "Rithmomachia", address: "#/rithmomachia?opponent=human", play: playAndSelect(BATTLE, "f5") },
];

/** @type {(page: Page, path: string) => Promise<void>} */
async function saveWebP(page, path) {
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 88 });
  await writeFile(path, data, "base64");
}

const server = await listen((url) => fileReply(process.env.CLOISTER_DIST ?? "dist", url.pathname), 0);
const browser = await chromium.launch({ executablePath: chromiumPath });
const screenshots = [];
await mkdir("docs/images", { recursive: true });
for (const { name, label, address, play } of BOARDS) {
  const page = await browser.newPage({ viewport: WIDE, locale: "en-GB", reducedMotion: "reduce" });
  await page.goto(`${server.origin}/${address}`);
  await play(page);
  await page.mouse.move(0, 0);
  for (const [form, viewport] of Object.entries({ wide: WIDE, narrow: NARROW })) {
    await page.setViewportSize(viewport);
    await page.waitForTimeout(1000); // The new layout.
    if (form === "wide") await saveWebP(page, `docs/images/${name}.webp`);
    // Chrome's install dialog promises to show only JPEG and PNG.
    const src = `screenshots/${name}-${form}.jpg`;
    await page.screenshot({ path: `static/${src}`, quality: 70 });
    screenshots.push({ src, sizes: `${viewport.width}x${viewport.height}`, type: "image/jpeg", form_factor: form, label });
  }
  await page.close();
}
await browser.close();
server.stop();

const manifest = JSON.parse(await readFile(MANIFEST, "utf8"));
await writeFile(MANIFEST, `${JSON.stringify({ ...manifest, screenshots }, null, 2)}\n`);
console.log("Wrote docs/images/, static/screenshots/ and the manifest. Build again to publish them.");
