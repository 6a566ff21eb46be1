// Runs the named measures, or all of them, on the built site in Chromium.
// With CLOISTER_BASELINE=FOLDER, visits and taps take turns between this build and that one.

import { cpus, loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../site/browsers.js";
import { fileReply, listen } from "../site/server.js";
import { engine } from "./engine.js";
import { kiosk } from "./kiosk.js";
import { live } from "./live.js";
import { receipts } from "./receipts.js";
import { site } from "./site.js";
import { study } from "./study.js";
import { taps } from "./taps.js";
import { visits } from "./visits.js";

/**
 * A measure returns the rows of a table.
 * @typedef {(browser: import("@playwright/test").Browser, url: string, baseline?: string) => Promise<object>} Measure
 */

/** @type {Record<string, Measure>} */
const MEASURES = { visits, site, taps, kiosk, engine, study, receipts, live };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) {
  console.error(`error: no measure is called "${unknown}". There are: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(2);
}

/** @param {string} folder */
const serve = (folder) => listen((url) => fileReply(folder, url.pathname), 0);
const server = await serve(process.env.CLOISTER_DIST ?? "dist");
const baseline = process.env.CLOISTER_BASELINE ? await serve(process.env.CLOISTER_BASELINE) : undefined;
const browser = await chromium.launch({ executablePath: chromiumPath });
console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n${name}`);
  console.table(await MEASURES[name](browser, `${server.origin}/`, baseline && `${baseline.origin}/`));
  console.log(`Load over the last 1, 5 and 15 minutes: ${loadavg().map((load) => load.toFixed(1)).join(", ")}`);
}
await browser.close();
server.stop();
baseline?.stop();
