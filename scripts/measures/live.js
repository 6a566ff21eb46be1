// Live play against Mosquitto: a turn's way to the other screen, a class of 40, and 200 games at once.

import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startMosquitto } from "../site/mosquitto.js";
import { buildCrowd, crowd } from "./crowd.js";
import { percentile, ROWS, table } from "./method.js";

/** @typedef {(address: string) => Promise<import("@playwright/test").Page>} Visit */

/** @param {number[]} times */
const spread = (times) => ({ "median ms": Math.round(percentile(times, 50)), "95th percentile ms": Math.round(percentile(times, 95)) });
/** @param {import("@playwright/test").Page} page */
const linkOf = (page) => page.getByRole("textbox", { name: "Invitation link" }).inputValue();

/**
 * From the key that enters a turn to the end of the other screen's frame that has it.
 * @param {Visit} visit
 */
async function turns(visit) {
  const opener = await visit("#/rithmomachia?opponent=live&victory=corpore-24");
  const pages = [opener, await visit(new URL(await linkOf(opener)).hash)];
  await pages[1].getByRole("button", { name: "Join" }).click();
  await opener.getByRole("dialog").waitFor({ state: "detached" });
  const times = [];
  for (const page of pages) {
    await page.evaluate(() => {
      addEventListener("keydown", () => performance.mark("entered"), true);
      let shown = 0;
      new MutationObserver(() => {
        const latest = Number([...document.querySelectorAll("[data-ply]")].at(-1)?.getAttribute("data-ply") ?? 0);
        if (latest > shown) requestAnimationFrame(() => setTimeout(() => performance.mark(`drawn ${latest}`)));
        shown = latest;
      }).observe(document.body, { subtree: true, childList: true });
    });
  }
  /** @type {(page: import("@playwright/test").Page, mark: string) => Promise<number>} */
  const timeOf = async (page, mark) => {
    const marked = await page.waitForFunction((name) => performance.getEntriesByName(name).at(-1)?.startTime, mark, { polling: 250 });
    return Number(await marked.jsonValue()) + (await page.evaluate(() => performance.timeOrigin));
  };
  const cli = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/cloister`;
  /** @type {string[]} */
  const played = [];
  while (played.length < 100) {
    const quiet = String(execFileSync(cli, ["turns", "--victory", "corpore-24", ...played])).split("\n").filter((turn) => /^\w+-[a-h]\d+$/.test(turn));
    const [mover, other] = played.length % 2 ? pages.toReversed() : pages;
    const field = mover.getByRole("textbox", { name: "Type a turn" });
    played.push(quiet[(played.length * 7919) % quiet.length]);
    await field.fill(played[played.length - 1]);
    await mover.waitForTimeout(400);
    await field.press("Enter");
    await mover.waitForTimeout(400);
    times.push((await timeOf(other, `drawn ${played.length}`)) - (await timeOf(mover, "entered")));
  }
  return { turns: times.length, ...spread(times) };
}

/**
 * @param {Visit} visit
 * @param {string} relay
 */
async function schoolClass(visit, relay) {
  const [pupils, throws] = [40, 120];
  const projector = await visit("#/live/class");
  const room = new URLSearchParams(new URL(await linkOf(projector)).hash.split("?")[1]).get("room") ?? "";
  await projector.evaluate(function frame() {
    performance.mark("frame");
    requestAnimationFrame(frame);
  });
  await crowd(relay, "class", room, pupils, throws);
  const frames = await projector.evaluate(() => performance.getEntriesByName("frame").map((mark) => mark.startTime));
  const gaps = frames.slice(1).map((time, index) => time - frames[index]);
  const counted = Number((await projector.locator(".count b").last().textContent())?.replace(/\D/g, ""));
  return { thrown: pupils * throws, counted, "99th percentile frame ms": Math.round(percentile(gaps, 99)), "longest frame ms": Math.round(Math.max(...gaps)) };
}

/** @param {Awaited<ReturnType<typeof startMosquitto>>} broker */
async function games({ url, pid }) {
  const [count, length] = [200, 60];
  const { delays, sizes, disagreeing } = await crowd(url, "games", count, length);
  const [used, kilobytes] = String(execFileSync("ps", ["-o", "time=,rss=", "-p", String(pid)])).trim().split(/\s+/);
  return {
    made: count * length,
    arrived: delays.length,
    disagreeing,
    ...spread(delays),
    "bytes a turn, early": percentile(sizes.slice(0, sizes.length / 4), 50),
    "bytes a turn, late": percentile(sizes.slice(-sizes.length / 4), 50),
    "broker's CPU time": used,
    "broker's MB": Math.round(Number(kilobytes) / 1000),
  };
}

/** @type {import("./main.js").Measure} */
export async function live(browser, url) {
  buildCrowd();
  const { rows, add } = table();
  for (const name of ["a turn", "a class", "200 games"].filter((name) => ROWS.test(name))) {
    const folder = await mkdtemp(join(tmpdir(), "cloister-"));
    const broker = await startMosquitto(folder);
    /** @type {Visit} */
    const visit = async (address) => {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-GB", serviceWorkers: "block" });
      await page.route("**/cloister.json", (route) => route.fulfill({ json: { relay: broker.url } }));
      await page.goto(url + address);
      return page;
    };
    try {
      add(name, await (name === "a turn" ? turns(visit) : name === "a class" ? schoolClass(visit, broker.url) : games(broker)));
    } finally {
      await Promise.all([broker.stop(), ...browser.contexts().map((context) => context.close())]);
      await rm(folder, { recursive: true });
    }
  }
  return rows;
}
