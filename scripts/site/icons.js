// Draws the app's PNG icons from static/icons/icon.svg.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./browsers.js";

// A mask may cut away all but a circle of 80 % of the icon, so that mark is smaller, on paper.
const ICONS = [
  { name: "icon-192", size: 192, mark: 100, ground: "transparent" },
  { name: "icon-512", size: 512, mark: 100, ground: "transparent" },
  { name: "maskable-512", size: 512, mark: 62, ground: "#f4ecd9" },
  { name: "apple-180", size: 180, mark: 74, ground: "#f4ecd9" },
];

const svg = await readFile("static/icons/icon.svg", "utf8");
const browser = await chromium.launch({ executablePath: chromiumPath });
for (const { name, size, mark, ground } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>html{background:${ground}} svg{position:fixed;inset:0;margin:auto;width:${mark}%;height:${mark}%}</style>${svg}`,
  );
  await page.screenshot({ path: `static/icons/${name}.png`, omitBackground: true });
}
await browser.close();
