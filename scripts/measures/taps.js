// The time from a tap to the end of the frame that answers it, at the start of a game and at turn 2,000.

import { readFileSync } from "node:fs";
import { percentile } from "./method.js";

const TAPS = 40;
const LATE = 2000;
const SIZES = { phone: { width: 390, height: 844 }, desktop: { width: 1366, height: 768 } };

/** @typedef {import("@playwright/test").Page} Page */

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
const BOARDS = {
  square: ludus("letters", "123M", 800),
  round: ludus("pointer", "Pax", 1600),
  battle: {
    pause: 300,
    record: (/** @type {number} */ turns) => `${LONG_BATTLE[0]}\n${BATTLE_TURNS.slice(0, turns).join(" ")}`,
    taps: (/** @type {number} */ turns) =>
      BATTLE_TURNS.slice(turns, turns + TAPS / 2).flatMap((turn) => turn.split("-").map((square) => `[data-square="${square}"]`)),
  },
};

/** Runs in the page. A task posted from an animation frame runs once that frame is painted. */
function timeTaps() {
  addEventListener(
    "click",
    ({ timeStamp: start }) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => performance.measure("tap", { start });
        port2.postMessage(null);
      }),
    true,
  );
}

/**
 * @param {Page} page
 * @param {string[]} targets
 * @param {number} pause
 */
async function timed(page, targets, pause) {
  // Found beforehand, so that none of our scripts runs during a tap.
  const boxes = await page.evaluate((targets) => targets.map((target) => document.querySelector(target)?.getBoundingClientRect().toJSON()), targets);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const { x, y, width, height } of boxes) {
    await page.mouse.click(x + width / 2, y + height / 2, { delay: 80 });
    await page.waitForTimeout(pause);
  }
  const times = await page.evaluate(() => performance.getEntriesByName("tap").map(({ duration }) => duration));
  return [50, 95].map((percent) => Math.round(percentile(times, percent))).join(" / ");
}

/** @type {import("./main.js").Measure} */
export async function taps(browser, url) {
  /** @type {Record<string, Record<string, string>>} */
  const rows = {};
  for (const [board, { record, taps: targets, pause }] of Object.entries(BOARDS)) {
    for (const [size, viewport] of Object.entries(SIZES)) {
      for (const turns of [0, LATE]) {
        const page = await browser.newPage({ viewport, locale: "en-GB" });
        await page.addInitScript(timeTaps);
        await page.goto(`${url}#/open?record=${Buffer.from(`${record(turns)}_`).toString("base64url")}`);
        await page.waitForSelector("svg[data-board]");
        await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
        (rows[`${board}, ${size}`] ??= {})[`from turn ${turns || 1}: median / 95th, ms`] = await timed(page, targets(turns), pause);
        await page.close();
      }
    }
  }
  return rows;
}
