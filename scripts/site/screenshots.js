// Pictures the three boards for the README (docs/images/) and for the manifest (static/screenshots/).

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./browsers.js";
import { fileReply, listen } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */

const MANIFEST = "static/manifest.json";
/** A quicker press would be taken for a double tap. */
const PAUSE_MS = 350;
const WIDE = { width: 1366, height: 768 };
const NARROW = { width: 390, height: 844 };

/** @type {(name: RegExp, throws: number) => (page: Page) => Promise<void>} */
const press = (name, throws) => async (page) => {
  for (let turn = 0; turn < throws; turn++) {
    await page.getByRole("button", { name }).first().click();
    await page.waitForTimeout(PAUSE_MS);
  }
};

/** @type {(turns: string[]) => (page: Page) => Promise<void>} */
const type = (turns) => async (page) => {
  const field = page.getByRole("textbox", { name: "Type a turn" });
  for (const turn of turns) {
    await field.fill(turn);
    await field.press("Enter");
  }
  await page.locator(`[data-ply="${turns.length}"]`).waitFor({ state: "attached" });
  await field.blur();
};

const SEATS = "names=Wibold%0AHrotsvitha&seed=965";
const BATTLE = "e4-e5 h14-h11 b1-f1 e13-e12 e5-e6 e12-f12 c4-c5 f13-e13 e6-e7 h11-e11 e7-f7 c13-c12 f7-f8 c12-b12 f8-f9xa14";

const BOARDS = [
  { name: "square", label: "Ludus Regularis on the square board", address: `#/ludus?${SEATS}`, play: press(/^Throw/, 39) },
  { name: "round", label: "Ludus Regularis on the round board", address: `#/ludus?mode=pointer&${SEATS}`, play: press(/^Spin/, 14) },
  { name: "battle", label: "Rithmomachia", address: "#/rithmomachia?position=start&opponent=human", play: type(BATTLE.split(" ")) },
];

/** @type {(page: Page, path: string) => Promise<void>} */
async function saveWebP(page, path) {
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 75 });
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
    await page.screenshot({ path: `static/${src}`, quality: 55 });
    screenshots.push({ src, sizes: `${viewport.width}x${viewport.height}`, type: "image/jpeg", form_factor: form, label });
  }
  await page.close();
}
await browser.close();
server.stop();

const manifest = JSON.parse(await readFile(MANIFEST, "utf8"));
await writeFile(MANIFEST, `${JSON.stringify({ ...manifest, screenshots }, null, 2)}\n`);
console.log("Wrote docs/images/, static/screenshots/ and the manifest. Build again to publish them.");
