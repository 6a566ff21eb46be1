// The time from a tap to the end of the frame that answers it, at the start of a game and at turn 2,000.

import { BOARDS, openGame, SIZES, TAPS } from "./games.js";
import { buildsOf, percentile, ROWS, table } from "./method.js";

const LATE = 2000;
/** The builds take turns, so many taps at a time, and so meet the same load. */
const BATCH = 4;

/** @param {Awaited<ReturnType<openGame>>} game */
async function tapSlowed({ page, tap }) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await tap(BATCH);
  // A slowed tab keeps a core busy even at rest.
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
}

/** @type {import("./main.js").Measure} */
export async function taps(browser, url, baseline) {
  const { rows, add } = table();
  for (const [name, board] of Object.entries(BOARDS)) {
    for (const [size, viewport] of Object.entries(SIZES)) {
      for (const turns of [0, LATE]) {
        const row = `${name}, ${size}, from turn ${turns || 1}`;
        if (!ROWS.test(row)) continue;
        const games = [];
        for (const build of buildsOf(url, baseline)) {
          games.push({ ...build, ...(await openGame(browser, build.url, { board, viewport, turns })) });
        }
        for (let done = 0; done < TAPS; done += BATCH) for (const game of games) await tapSlowed(game);
        for (const { suffix, page } of games) {
          const times = await page.evaluate(() => performance.getEntriesByName("tap").map(({ duration }) => Math.round(duration)));
          add(row + suffix, { "median, ms": percentile(times, 50), "95th, ms": percentile(times, 95) });
          await page.close();
        }
      }
    }
  }
  return rows;
}
