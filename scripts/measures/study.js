// On the study board: the wait for the engine's first line and for a review, and the page's longest pause meanwhile.

import { jsonLines } from "./engine.js";
import { percentile, table } from "./method.js";

const TURNS = 100;
const GAMES = 3;
/** Neither ends a game of weak players early. */
const VICTORIES = ["corpore-24", "praestantissima"];

/**
 * Runs in the page: presses a control, and waits for the frame that shows an element.
 * @param {HTMLElement} control
 * @param {string} selector
 */
async function timeUntil(control, selector) {
  const start = performance.now();
  let [last, pause] = [start, 0];
  control.click();
  do {
    await new Promise(requestAnimationFrame);
    [last, pause] = [performance.now(), Math.max(pause, performance.now() - last)];
  } while (!document.querySelector(selector));
  return { ms: last - start, pause };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {{ rules: string, victory: string, turns: string }} game
 */
async function timeGame(browser, url, { rules, victory, turns }) {
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1366, height: 768 } });
  const record = Buffer.from(`[Rules "${rules}"]\n[Victory "${victory}"]\n${turns}\n_`).toString("base64url");
  await page.goto(`${url}#/study?record=${record}&turn=${TURNS / 2}`);
  const engine = page.getByRole("checkbox", { name: "Engine" });
  const first = await engine.evaluate(timeUntil, "[data-line]");
  // By then a long search is under way, which the next turn has to stop.
  await page.waitForTimeout(1500);
  const next = await page.getByRole("button", { name: "One step forward" }).evaluate(timeUntil, "[data-line]");
  await engine.uncheck();
  const review = await page.getByRole("button", { name: "Review this game" }).evaluate(timeUntil, ".advantage:not([aria-busy])");
  await page.close();
  return { first: first.ms, next: next.ms, review: review.ms, pause: Math.max(first.pause, next.pause, review.pause) };
}

/** @type {import("./main.js").Measure} */
export async function study(browser, url) {
  const { rows, add } = table();
  for (const rules of ["smith-eaton", "fulke", "modern"]) {
    for (const victory of VICTORIES) {
      const played = jsonLines(`match level-1 level-1 --rules ${rules} --victory ${victory} --games 60 --cap ${TURNS} --list`);
      /** @type {Awaited<ReturnType<typeof timeGame>>[]} */
      const times = [];
      for (const game of played.filter(({ result }) => result === "open").slice(0, GAMES)) times.push(await timeGame(browser, url, game));
      const [first, next, review, pause] = /** @type {const} */ (["first", "next", "review", "pause"]).map((name) => times.map((own) => Math.round(own[name])));
      if (times.length === 0) continue;
      add(`${rules}, ${victory}`, {
        "first line, ms": percentile(first, 50),
        "after a step": percentile(next, 50),
        review: percentile(review, 50),
        "longest pause": Math.max(...pause),
      });
    }
  }
  return rows;
}
