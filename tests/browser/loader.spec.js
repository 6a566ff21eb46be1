// What the loader does before and beside the app: downloads, and its guess at the language and theme.

import { readFileSync } from "node:fs";
import { get } from "node:http";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { AGAINST_COMPUTER, BOARDS, expect, expectBoard, expectComputerReplies, faults, test } from "./support/index.js";

const HASTE = 5;

/** The first attempt's limit of 8 seconds passes in 1.6. */
const hasten = (page) =>
  page.addInitScript((haste) => {
    const wait = setTimeout;
    globalThis.setTimeout = (wake, ms, ...rest) => wait(wake, ms === 8000 || ms === 16_000 ? ms / haste : ms, ...rest);
  }, HASTE);

/** A fault that strikes only the first request for a file. */
function once(pattern, fault) {
  let struck = 0;
  return (path, reply) => (pattern.test(path) && struck++ === 0 ? fault(reply) : reply);
}

async function* firstHalf(body) {
  yield body.subarray(0, body.length >> 1);
  await new Promise(() => {});
}

async function* trickle(body) {
  const size = Math.ceil(body.length / 20);
  for (let start = 0; start < body.length; start += size) yield await sleep(300, body.subarray(start, start + size));
}

test.describe("a download", () => {
  test.beforeEach(({ page, problems }) => {
    problems.allow(/Failed to load resource/);
    return hasten(page);
  });

  for (const [what, fault] of Object.entries({
    "is never answered": () => new Promise(() => {}),
    "stops half-way": (reply) => ({ ...reply, body: Readable.from(firstHalf(reply.body)) }),
    "meets a busy host": () => ({ status: 503, headers: {}, body: "" }),
  })) {
    test(`that ${what} is tried again unasked`, async ({ page, site }) => {
      const each = [/page_bg\.wasm$/, /engine_bg\.wasm$/, /en\.ftl/].map((pattern) => once(pattern, fault));
      site.fault = (path, reply) => each.reduce((soFar, one) => one(path, soFar), reply);
      await page.goto(AGAINST_COMPUTER, { waitUntil: "commit" });
      await expectBoard(page);
      await expectComputerReplies(page);
    });
  }

  test("that is slow is left to finish", async ({ page, site }) => {
    site.fault = once(/page_bg\.wasm$/, (reply) => ({ ...reply, body: Readable.from(trickle(reply.body)) }));
    await page.goto(BOARDS.battle, { waitUntil: "commit" });
    await expectBoard(page);
    expect(site.requests.filter((path) => path.endsWith("page_bg.wasm"))).toHaveLength(1);
  });

  test("of the page that hangs is given up, and one press reloads", async ({ page, site }) => {
    site.fault = faults.stalled(/page_bg\.wasm$/);
    await page.goto(BOARDS.battle, { waitUntil: "commit" });
    await expect(page.getByText("page_bg.wasm: nothing arrived")).toBeVisible();
    site.fault = undefined;
    await page.getByRole("button", { name: "Reload" }).click();
    await expectBoard(page);
  });

  test("of the engine or a text that hangs is given up, and the next request works", async ({ page, site }) => {
    site.fault = faults.stalled(/engine_bg\.wasm$|puzzles\.jsonl/);
    await page.goto(BOARDS.square);
    await expectBoard(page, "square");
    const outcomes = () =>
      page.evaluate(() => Promise.all([cloister.ask("?"), cloister.text("puzzles.jsonl")].map((asked) => asked.then(() => "arrived", String))));
    expect(await outcomes()).toEqual(Array(2).fill(expect.stringContaining("nothing arrived")));
    site.fault = undefined;
    expect(await outcomes()).toEqual(["arrived", "arrived"]);
  });
});

test.describe("the start-up notice", () => {
  for (const [address, saved, language, theme] of [
    ["#/ludus", "#/?lang=de&theme=dark&sound=0", "de", "dark"],
    ["?lang=de&theme=dark#/ludus", "", "de", "dark"],
    ["?lang=es#/ludus?lang=fr&theme=light", "#/?lang=de&theme=dark", "fr", "light"],
    ["#/ludus?lang=xx&theme=auto", "#/?lang=pt&theme=dark", "pt", "light"],
    ["?kiosk=90#/", "#/?lang=de&theme=dark", "en", "light"],
  ]) {
    test(`of ${address} with "${saved}" saved is in ${language}, whose words are sent for`, async ({ page, site }) => {
      await page.addInitScript((saved) => localStorage.setItem("cloister:preferences:1", saved), saved);
      site.fault = faults.stalled(/\.(wasm|txt)$|posters/);
      await page.goto(address, { waitUntil: "domcontentloaded" });
      await expect(page.locator("#boot-loading")).toHaveText(/^boot-loading = (.*)/m.exec(readFileSync(`static/lang/${language}/boot.ftl`, "utf8"))[1]);
      expect(await page.locator("html").getAttribute("data-theme")).toBe(theme);
      const red = await page.locator("#boot").evaluate((boot) => Number(/\d+/.exec(getComputedStyle(boot).backgroundColor)));
      expect(red < 128).toBe(theme === "dark");
      await expect.poll(() => site.requests.filter((path) => path.includes(".ftl"))).toEqual([expect.stringContaining(`/${language}.ftl`)]);
    });
  }
});

test("a tab whose version has gone from the host says so, and trying again reloads it", async ({ page, site, problems }) => {
  problems.allow(/Failed to load resource/);
  await page.goto("#/");
  await expect(page.locator("#boot")).toHaveCount(0);
  const [old, next] = [/assets\/\w+/.exec(site.requests.join())[0], "assets/0123456789ab"];
  site.mounts[`/${next}/`] = `${site.mounts["/"]}/${old}`;
  site.fault = (path, reply) => (path === "/" ? { ...reply, body: String(reply.body).replaceAll(old, next) } : faults.missing(RegExp(old))(path, reply));
  await page.goto("#/learn");
  await expect(page.getByText("this page must be reloaded")).toBeVisible();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator('a[href^="#/learn/"]').first()).toBeVisible();
});

for (const [what, thrown] of Object.entries({ "a trap": "trap", "a full stack": "stack", "an error of the browser's": "error" })) {
  test(`${what} inside the wasm shows the notice`, async ({ page, problems }) => {
    problems.allow(/^uncaught/);
    await page.goto(BOARDS.square);
    await expectBoard(page, "square");
    await page.evaluate((thrown) => {
      // A module whose start function is `unreachable`.
      const module = new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11));
      const stack = () => stack() + 1;
      Date.prototype.getTimezoneOffset = { trap: () => new WebAssembly.Instance(module), stack, error: () => JSON.parse("") }[thrown];
      location.hash = "#/";
    }, thrown);
    await expect(page.getByRole("alert")).toContainText("has stopped", { useInnerText: true });
  });
}

test("the server outlives a request for nothing that is an address", async ({ site }) => {
  const status = (path) => new Promise((then) => get(site.origin, { path }, (response) => then(response.resume().statusCode)));
  expect(await Promise.all(["*%", "*", "/%", "/%00", "//", `${site.origin}/`].map(status))).toEqual([400, 400, 404, 404, 200, 200]);
});
