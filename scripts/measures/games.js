// The games that the measure of taps plays.

import { readFileSync } from "node:fs";

/**
 * @param {string} mode
 * @param {number} pause Milliseconds between taps, in which the throw lands.
 */
const ludus = (mode, pause) => ({
  pause,
  tapsInTurn: 1,
  record: (/** @type {number} */ turns) => `[Mode "${mode}"]\n[Ending "noon-9999"]\n${throws(mode, turns)}`,
  targets: (/** @type {number} */ _, /** @type {number} */ count) => Array(count).fill("button.primary"),
});

/** Throws that go round the virtues, so that a late board is as full as in a real game. Three ones would ask for a second throw.
 * @type {(mode: string, count: number) => string} */
function throws(mode, count) {
  const names = readFileSync("tests/vectors/virtues.csv", "utf8").trim().split("\n");
  const latin = names[0].split(",").indexOf("latin");
  const pips = (/** @type {number} */ turn) => [1, 6, 36].map((place) => (Math.floor((turn * 47) / place) % 6) + 1).join("");
  const one = (/** @type {number} */ turn) => (mode === "pointer" ? names[1 + (Math.floor(turn / 8) % 56)].split(",")[latin] : `${pips(turn).replace("111", "112")}M`);
  return Array.from({ length: count }, (_, turn) => one(turn)).join(" ");
}

const LONG_BATTLE = readFileSync("tests/fixtures/long-battle.txt", "utf8").split("\n\n");
const BATTLE_TURNS = LONG_BATTLE[1].trim().split(/\s+/);

/** A record of so many turns, and what to tap to go on from it. */
export const BOARDS = {
  square: ludus("letters", 900),
  round: ludus("pointer", 1700),
  battle: {
    pause: 450,
    tapsInTurn: 2,
    record: (/** @type {number} */ turns) => `${LONG_BATTLE[0]}\n${BATTLE_TURNS.slice(0, turns).join(" ")}`,
    targets: (/** @type {number} */ turns, /** @type {number} */ count) =>
      BATTLE_TURNS.slice(turns, turns + count / 2).flatMap((turn) => turn.split("-").map((square) => `[data-square="${square}"]`)),
  },
};

/**
 * Opens a game after so many turns, and gives the places of the next taps. They are found beforehand, so that none of our
 * scripts runs during a tap.
 * @param {import("@playwright/test").Page} page
 * @param {string} url
 * @param {{ board: typeof BOARDS.battle, turns: number, count: number }} game
 */
export async function openGame(page, url, { board, turns, count }) {
  await page.addInitScript(() => localStorage.setItem("cloister:coach:1", "1"));
  await page.goto(`${url}#/open?record=${Buffer.from(`${board.record(turns)}_`).toString("base64url")}`);
  await page.waitForSelector("svg[data-board]");
  await page.evaluate(() => Promise.all([navigator.serviceWorker.ready, document.fonts.ready]).then(() => {}));
  const boxes = await page.evaluate(
    (targets) => targets.map((target) => document.querySelector(target)?.getBoundingClientRect().toJSON()),
    board.targets(turns, count),
  );
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}
