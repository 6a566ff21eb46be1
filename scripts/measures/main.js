// Runs the named measures, or all of them, on the built site in Chromium.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../site/browsers.js";
import { fileReply, listen } from "../site/server.js";
import { engine } from "./engine.js";
import { kiosk } from "./kiosk.js";
import { taps } from "./taps.js";
import { visits } from "./visits.js";

/**
 * A measure returns the rows of a table.
 * @typedef {(browser: import("@playwright/test").Browser, url: string) => Promise<object>} Measure
 */

/** @type {Record<string, Measure>} */
const MEASURES = { visits, taps, kiosk, engine };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  console.error(`error: no measure is called "${unknown}". There are: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(2);
}

const server = await listen((url) => fileReply(process.env.CLOISTER_DIST ?? "dist", url.pathname), 0);
const browser = await chromium.launch({ executablePath: chromiumPath });
console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n${name}`);
  console.table(await MEASURES[name](browser, `${server.origin}/`));
}
await browser.close();
server.stop();
