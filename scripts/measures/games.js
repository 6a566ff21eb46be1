// The games that the measures of taps play.

/* global whenDrawn */

import { readFileSync } from "node:fs";
import { watchDrawing } from "./method.js";

export const TAPS = 40;
export const SIZES = { phone: { width: 390, height: 844 }, desktop: { width: 1366, height: 768 } };

/**
 * @param {string} mode
 * @param {string} thrown
 * @param {number} pause Milliseconds between taps, in which the throw lands.
 */
const ludus = (mode, thrown, pause) => ({
  pause,
  record: (/** @type {number} */ turns) => `[Mode "${mode}"]\n[Ending "noon-9999"]\n${`${thrown} `.repeat(turns)}`,
  taps: () => Array(TAPS).fill("button.primary"),
});

const LONG_BATTLE = readFileSync("tests/fixtures/long-battle.txt", "utf8").split("\n\n");
const BATTLE_TURNS = LONG_BATTLE[1].trim().split(/\s+/);

/** A record of so many turns, and what to tap to go on from it. */
export const BOARDS = {
  square: ludus("letters", "123M", 800),
  round: ludus("pointer", "Pax", 1600),
  battle: {
    pause: 350,
    record: (/** @type {number} */ turns) => `${LONG_BATTLE[0]}\n${BATTLE_TURNS.slice(0, turns).join(" ")}`,
    taps: (/** @type {number} */ turns) =>
      BATTLE_TURNS.slice(turns, turns + TAPS / 2).flatMap((turn) => turn.split("-").map((square) => `[data-square="${square}"]`)),
  },
};

/** Runs in the page. */
function timeTaps() {
  addEventListener("click", ({ timeStamp: start }) => whenDrawn(() => performance.measure("tap", { start })), true);
}

/**
 * Opens a game after so many turns. Each tap on it leaves a `performance` measure named "tap".
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 * @param {{ board: typeof BOARDS.battle, viewport: typeof SIZES.phone, turns: number }} game
 */
export async function openGame(browser, url, { board, viewport, turns }) {
  const page = await browser.newPage({ viewport, locale: "en-GB" });
  await page.addInitScript(watchDrawing);
  await page.addInitScript(timeTaps);
  await page.goto(`${url}#/open?record=${Buffer.from(`${board.record(turns)}_`).toString("base64url")}`);
  await page.waitForSelector("svg[data-board]");
  await page.evaluate(() => Promise.all([navigator.serviceWorker.ready, document.fonts.ready]).then(() => {}));
  // Found beforehand, so that none of our scripts runs during a tap.
  const boxes = await page.evaluate(
    (targets) => targets.map((target) => document.querySelector(target)?.getBoundingClientRect().toJSON()),
    board.taps(turns),
  );
  /** @param {number} count */
  async function tap(count) {
    for (const { x, y, width, height } of boxes.splice(0, count)) {
      await page.mouse.click(x + width / 2, y + height / 2, { delay: 80 });
      await page.waitForTimeout(board.pause);
    }
  }
  return { page, tap };
}
