// The time until the poster shows and until a page can be used, on a first visit and on a later one.

/* global whenDrawn */

import { buildsOf, LINKS, percentile, ROWS, slowPage, table, watchDrawing } from "./method.js";

const RUNS = 3;
const PAGES = { home: "#/", square: "#/ludus", round: "#/ludus?mode=pointer", battle: "#/rithmomachia", rules: "#/rules/rithmomachia", lessons: "#/learn" };

/** Runs in the page before its own scripts. Marks the end of the first frame that shows each. */
function markMoments() {
  const awaited = new Map([["poster", "[data-poster]"], ["usable", "#app main:not(:has(.waiting))"]]);
  new MutationObserver(() => {
    for (const [name, selector] of awaited) {
      if (document.querySelector(selector) && awaited.delete(name)) whenDrawn(() => console.log(performance.mark(name).name));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. The bytes are all that it has fetched, fonts and headers included. */
async function reading() {
  await document.fonts.ready;
  const fetched = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  const moment = (/** @type {string} */ name) => performance.getEntriesByName(name)[0]?.startTime ?? NaN;
  const bytes = fetched.reduce((sum, entry) => sum + /** @type {PerformanceResourceTiming} */ (entry).transferSize, 0);
  return { poster: moment("poster"), usable: moment("usable"), bytes };
}

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 * @param {typeof LINKS.slow} link
 */
async function visit(context, url, link) {
  const page = await slowPage(context, link);
  // Neither the opening of the tab nor our own scripts may take the processor from the visit.
  await page.waitForTimeout(500);
  await Promise.all([page.waitForEvent("console", (message) => message.text() === "usable"), page.goto(url, { waitUntil: "commit" })]);
  const result = await page.evaluate(reading);
  if (link === LINKS.fast) await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.close();
  return result;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function threeVisits(browser, url) {
  async function newcomer() {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 }, locale: "en-GB" });
    await context.addInitScript(watchDrawing);
    await context.addInitScript(markMoments);
    return context;
  }
  const [once, twice] = [await newcomer(), await newcomer()];
  const slow = await visit(once, url, LINKS.slow);
  await once.close();
  const [fast, repeat] = [await visit(twice, url, LINKS.fast), await visit(twice, url, LINKS.slow)];
  await twice.close();
  return { slow, fast, repeat };
}

/** @type {import("./main.js").Measure} */
export async function visits(browser, url, baseline) {
  const { rows, add } = table();
  const median = (/** @type {number[]} */ values) => Math.round(percentile(values, 50)) || "none";
  for (const [name, address] of Object.entries(PAGES).filter(([name]) => ROWS.test(name))) {
    const builds = buildsOf(url, baseline).map((build) => ({ ...build, runs: /** @type {Awaited<ReturnType<threeVisits>>[]} */ ([]) }));
    for (let run = 0; run < RUNS; run++) {
      for (const { url, runs } of builds) runs.push(await threeVisits(browser, url + address));
    }
    for (const { suffix, runs } of builds) {
      add(name + suffix, {
        "poster, slow link, ms": median(runs.map(({ slow }) => slow.poster)),
        "usable, slow link, ms": median(runs.map(({ slow }) => slow.usable)),
        "usable, fast link, ms": median(runs.map(({ fast }) => fast.usable)),
        "repeat visit, ms": median(runs.map(({ repeat }) => repeat.usable)),
        KB: median(runs.map(({ fast }) => fast.bytes / 1000)),
      });
    }
  }
  return rows;
}
