// A tap's time on the page's thread, beside chessground's, early and late in a game.

/* global whenDrawn */

import { chessTaps, serveChessground } from "./chessground.js";
import { BOARDS, openGame } from "./games.js";
import { buildsOf, percentile, ROWS, SLOWDOWN, table, watchDrawing } from "./method.js";
import { CATEGORIES, tapsIn } from "./trace.js";

const SIZES = { phone: { width: 390, height: 844 }, desktop: { width: 1366, height: 768 } };
const STAGES = { early: 0, late: 300 };
/** The boards take turns, so many taps at a time, and so meet the same load. */
const [BATCH, BATCHES] = [4, 4];

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {typeof SIZES.phone} viewport
 * @param {{ pause: number, tapsInTurn: number }} pace
 * @param {(page: import("@playwright/test").Page) => Promise<{ x: number, y: number }[]>} open Gives the places to tap.
 */
async function player(browser, viewport, { pause, tapsInTurn }, open) {
  const hasTouch = viewport === SIZES.phone;
  const page = await browser.newPage({ viewport, hasTouch, locale: "en-GB" });
  await page.addInitScript(watchDrawing);
  // Chessground lets no click follow a touch.
  await page.addInitScript(() => ["pointerup", "click"].forEach((release) => addEventListener(release, () => whenDrawn(() => {}), true)));
  const [places, session] = [await open(page), await page.context().newCDPSession(page)];
  /** @type {Record<string, number>[]} */
  const taps = [];
  return {
    page,
    async play() {
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await browser.startTracing(page, { categories: CATEGORIES });
      for (const { x, y } of places.splice(0, BATCH)) {
        await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
        await page.waitForTimeout(pause);
      }
      taps.push(...tapsIn(JSON.parse(String(await browser.stopTracing())).traceEvents));
      // A slowed tab keeps a core busy even at rest.
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    },
    /** In milliseconds. Choosing a piece and moving it differ, so each has its median, and the two their mean. */
    typical(/** @type {string} */ kind) {
      const median = (/** @type {number} */ nth) => percentile(taps.filter((_, tap) => tap % tapsInTurn === nth).map((tap) => tap[kind]), 50);
      return (median(0) + median(tapsInTurn - 1)) / 2000;
    },
  };
}

/** @type {import("./main.js").Measure} */
export async function taps(browser, url, baseline) {
  const [{ rows, add }, chessground, count] = [table(), await serveChessground(), BATCH * BATCHES];
  for (const [size, viewport] of Object.entries(SIZES)) {
    for (const [stage, turns] of Object.entries(STAGES)) {
      const boards = Object.entries(BOARDS).filter(([name]) => ROWS.test(`${name}, ${size}, ${stage}`));
      if (boards.length === 0) continue;
      const yardstick = await player(browser, viewport, BOARDS.battle, (page) => page.goto(chessground.origin).then(() => chessTaps(page, count)));
      const players = new Map([[`chessground, ${size}, ${stage}`, yardstick]]);
      for (const [name, board] of boards) {
        for (const build of buildsOf(url, baseline)) {
          const own = await player(browser, viewport, board, (page) => openGame(page, build.url, { board, turns, count }));
          players.set(`${name}, ${size}, ${stage}${build.suffix}`, own);
        }
      }
      for (let batch = 0; batch < BATCHES; batch++) for (const { play } of players.values()) await play();
      for (const [row, { page, typical }] of players) {
        const times = ["all", "script", "style", "layout", "paint", "motion"].map((kind) => [`${kind}, ms`, Number(typical(kind).toFixed(1))]);
        add(row, { "× chessground": Number((typical("all") / yardstick.typical("all")).toFixed(2)), ...Object.fromEntries(times) });
        await page.close();
      }
    }
  }
  chessground.stop();
  return rows;
}
