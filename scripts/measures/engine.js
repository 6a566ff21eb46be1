// The engine's speed in its worker beside its native speed, on the same positions and nodes, and level 5's waits.

import { execFileSync } from "node:child_process";
import { replyLine, requestJson } from "../site/protocol.js";

const NODES = 300_000;
/** Each search counts at its best, so that other work on the machine matters less. */
const ROUNDS = 3;

/** As in scripts/matches, `CLOISTER` names a program that is already built. */
const [PROGRAM, ...RUN] = process.env.CLOISTER ? [process.env.CLOISTER] : "cargo run --quiet --release --locked --".split(" ");

/**
 * Runs `cloister`, and reads each line that it prints as JSON.
 * @param {string} command
 */
export function jsonLines(command) {
  const lines = execFileSync(PROGRAM, [...RUN, ...command.split(" ")], { encoding: "utf8" }).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** @returns {{ request: string, reply: string, ms: number }[]} */
const nativeSearches = (options = `--nodes ${NODES}`) => jsonLines(`bench --requests --timed ${options}`);

/**
 * Runs in the page.
 * @param {string[]} requests
 */
async function ask(requests) {
  const searches = [];
  for (const request of requests) {
    const start = performance.now();
    searches.push({ reply: await cloister.ask(request), ms: performance.now() - start });
  }
  return searches;
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string[]} requests as `cloister bench` prints them
 */
async function wasmSearches(page, requests) {
  const searches = await page.evaluate(ask, requests.map(requestJson));
  return searches.map(({ reply, ms }) => ({ reply: replyLine(reply), ms }));
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} rules
 */
async function longestWait(page, rules) {
  const positions = nativeSearches(`--nodes 1 --rules ${rules}`);
  const waits = await wasmSearches(page, positions.map(({ request }) => request.replace(/^analyse \d+/, "play 5 0")));
  return Math.round(Math.max(...waits.map(({ ms }) => ms)));
}

/** @param {{ reply: string, ms: number }[][]} rounds */
function nodesASecond(rounds) {
  let [nodes, ms] = [0, 0];
  for (const [place, { reply }] of rounds[0].entries()) {
    nodes += Number(reply.split(" ").at(-1));
    ms += Math.min(...rounds.map((round) => round[place].ms));
  }
  return Math.round((1000 * nodes) / ms);
}

/** @type {import("./main.js").Measure} */
export async function engine(browser, url) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${url}#/rithmomachia`);
  await page.locator("svg[data-board]").waitFor();

  const native = [nativeSearches()];
  const requests = native[0].map(({ request }) => request);
  // These come first, so that the waits include loading the engine and building its tables.
  const waits = {
    "level 5's longest wait, ms": await longestWait(page, "smith-eaton,renaissance"),
    "the same under fulke": await longestWait(page, "fulke"),
    "the same under modern": await longestWait(page, "modern"),
  };
  const wasm = [await wasmSearches(page, requests)];
  while (wasm.length < ROUNDS) {
    native.push(nativeSearches());
    wasm.push(await wasmSearches(page, requests));
  }
  await page.close();

  const stray = native[0].find(({ reply }, place) => reply !== wasm[0][place].reply);
  if (stray) throw new Error(`The built site is of another engine: it differs on "${stray.request}".`);
  return {
    "native, nodes a second": nodesASecond(native),
    "wasm, nodes a second": nodesASecond(wasm),
    "wasm / native": Number((nodesASecond(wasm) / nodesASecond(native)).toFixed(2)),
    ...waits,
  };
}
