// Bytes and time until a board can be played, on a first visit and on a later one.

/* global whenDrawn */

import { buildsOf, percentile, ROWS, slowPage, table, watchDrawing } from "./method.js";

const RUNS = 5;
const BOARDS = { square: "#/ludus", round: "#/ludus?mode=pointer", battle: "#/rithmomachia" };

/** Runs in the page before its own scripts. Marks the end of the first frame that shows a board. */
function markBoard() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("svg[data-board]")) return;
    observer.disconnect();
    whenDrawn(() => console.log(performance.mark("board").name));
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** Runs in the page. The bytes are all that it has fetched, fonts and headers included. */
async function reading() {
  await document.fonts.ready;
  const fetched = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  return {
    ms: performance.getEntriesByName("board")[0].startTime,
    bytes: fetched.reduce((sum, entry) => sum + /** @type {PerformanceResourceTiming} */ (entry).transferSize, 0),
  };
}

/**
 * @param {import("@playwright/test").BrowserContext} context
 * @param {string} url
 */
async function visit(context, url) {
  const page = await slowPage(context);
  // Neither the opening of the tab nor our own scripts may take the processor from the visit.
  await page.waitForTimeout(1000);
  await Promise.all([page.waitForEvent("console", (message) => message.text() === "board"), page.goto(url, { waitUntil: "commit" })]);
  const result = await page.evaluate(reading);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.close();
  return result;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function twoVisits(browser, url) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, locale: "en-GB" });
  await context.addInitScript(watchDrawing);
  await context.addInitScript(markBoard);
  const both = { first: await visit(context, url), repeat: await visit(context, url) };
  await context.close();
  return both;
}

/** @type {import("./main.js").Measure} */
export async function visits(browser, url, baseline) {
  const { rows, add } = table();
  const median = (/** @type {number[]} */ values) => Math.round(percentile(values, 50));
  for (const [board, address] of Object.entries(BOARDS).filter(([board]) => ROWS.test(board))) {
    const builds = buildsOf(url, baseline).map((build) => ({ ...build, runs: /** @type {Awaited<ReturnType<twoVisits>>[]} */ ([]) }));
    for (let run = 0; run < RUNS; run++) {
      for (const { url, runs } of builds) runs.push(await twoVisits(browser, url + address));
    }
    for (const { suffix, runs } of builds) {
      add(board + suffix, {
        "first visit, KB": median(runs.map(({ first }) => first.bytes / 1000)),
        "first visit, ms": median(runs.map(({ first }) => first.ms)),
        "repeat visit, ms": median(runs.map(({ repeat }) => repeat.ms)),
      });
    }
  }
  return rows;
}
