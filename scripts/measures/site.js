// The time until a static page can be read, and the time that Download your site takes.

import { statSync } from "node:fs";
import { LINKS, percentile, slowPage } from "./method.js";

const RUNS = 3;
const PAGES = ["en/", "en/rules/rithmomachia/", "en/history/"];

/** Runs in the page, once it has loaded. */
async function reading() {
  await document.fonts.ready;
  /** @type {PerformanceEntry} */
  const paint = await new Promise((resolve) => {
    new PerformanceObserver((list) => list.getEntriesByName("first-contentful-paint").forEach(resolve)).observe({ type: "paint", buffered: true });
  });
  const fetched = /** @type {PerformanceResourceTiming[]} */ ([...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]);
  return { ms: paint.startTime, bytes: fetched.reduce((sum, entry) => sum + entry.transferSize, 0) };
}

/** @type {import("./main.js").Measure} */
export async function site(browser, url) {
  /** @param {(context: import("@playwright/test").BrowserContext) => Promise<{ ms: number, bytes: number }>} measure */
  async function median(measure) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const context = await browser.newContext({ viewport: { width: 390, height: 844 }, locale: "en-GB" });
      runs.push(await measure(context));
      await context.close();
    }
    return { ms: Math.round(percentile(runs.map(({ ms }) => ms), 50)), KB: Math.round(runs[0].bytes / 1000) };
  }

  /** @type {Record<string, object>} */
  const rows = {};
  for (const path of PAGES) {
    rows[`${path}, slow link`] = await median(async (context) => {
      const page = await slowPage(context, LINKS.slow);
      await page.goto(url + path);
      return page.evaluate(reading);
    });
  }
  rows["Download your site"] = await median(async (context) => {
    const page = await context.newPage();
    await page.goto(`${url}#/embed`);
    await page.getByRole("button", { name: "Download your site" }).click();
    const start = performance.now();
    const zip = await (await page.waitForEvent("download", { timeout: 120_000 })).path();
    return { ms: performance.now() - start, bytes: statSync(zip).size };
  });
  return rows;
}
