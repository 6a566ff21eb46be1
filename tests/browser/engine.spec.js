// The computer at the Rithmomachia board. How its worker is loaded is in hosting.spec.js.

import { readFileSync } from "node:fs";
import { replyLine, requestJson } from "../../scripts/site/protocol.js";
import { expect, expectBoard, test } from "./support/index.js";

/** A Rust test holds the native engine to the same replies. */
const RECORDED = readFileSync("tests/engine/fixed_nodes.jsonl", "utf8").trim().split("\n").map((line) => JSON.parse(line));

/** Odd's 5 can step to g12 and take the 45 over nine empty squares. */
const IN_DANGER = "S45g2,C2a1/C5g13,C3a16/-/-/even";

const status = (page) => page.locator(".bar .status");
const plies = (page) => page.locator("[data-ply]");
const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

const askEngine = async (page, line) => replyLine(await page.evaluate((json) => cloister.ask(json), requestJson(line)));

async function open(page, terms) {
  await page.goto(`#/rithmomachia?${new URLSearchParams(terms)}`);
  await expectBoard(page);
}

async function type(page, turn) {
  const field = page.getByRole("textbox", { name: "Type a turn" });
  await field.fill(turn);
  await field.press("Enter");
}

async function choose(page, option) {
  await button(page, "Options").click();
  await page.getByRole("dialog").getByRole("button", { name: option, exact: true }).click();
}

/** Turns the page's next request into a search that would never end, and gives what becomes of it. */
async function stallNextSearch(page) {
  await page.evaluate((endless) => {
    const { ask } = cloister;
    cloister.ask = () => {
      cloister.ask = ask;
      const answer = ask(endless);
      globalThis.stalled = answer.catch((error) => error.name);
      return answer;
    };
  }, requestJson("analyse 1000000000000 smith-eaton corpore-4 start"));
  return () => page.evaluate(() => globalThis.stalled);
}

test("a fixed node count gives the same replies in wasm as natively @main", async ({ page }) => {
  await open(page, {});
  const replies = await Promise.all(RECORDED.map(({ request }) => askEngine(page, request)));
  expect(replies).toEqual(RECORDED.map(({ reply }) => reply));
});

test("a visitor who follows the hints plays the default battle to its end", async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    // The same dice give the same game each time.
    crypto.getRandomValues = (bytes) => bytes.fill(7);
    // The computer's pauses are for people.
    const wait = setTimeout;
    globalThis.setTimeout = (wake, ms, ...rest) => wait(wake, ms < 2000 ? 0 : ms, ...rest);
  });
  await page.goto("#/rithmomachia");
  await expectBoard(page);
  // So are hints of full length, which an unoptimised build takes seconds over.
  await page.evaluate(() => {
    const { ask } = cloister;
    cloister.ask = (request) => ask(request.replace(/"nodes":\d+/, '"nodes":3000'));
  });

  const over = button(page, "Play again");
  for (;;) {
    await expect(over.or(status(page).getByText("Your turn")).first()).toBeVisible();
    if (await over.isVisible()) break;
    await button(page, "Hint").click();
    const advice = status(page).getByText(/^(Try \w\d|Attack \w\d|Pay the ransom\.|Give up the pyramid\.)/);
    const [verb] = (await advice.innerText()).split(" ");
    const played = await plies(page).count();
    await button(page, /Pay|Give/.test(verb) ? verb : /^(Play \w\d|Take the|Demand)/).click();
    await expect(page.locator(`[data-ply="${played + 1}"]`)).toBeAttached();
  }
  await expect(status(page)).toContainText(/Goal reached.* wins?\b|A draw/);
  expect(await plies(page).count()).toBeGreaterThan(4);
});

test("the computer opens when the visitor takes Odd", async ({ page }) => {
  await open(page, { opponent: 1, side: "odd" });
  await expect(plies(page)).toHaveCount(1);
  await expect(status(page)).toContainText("Your turn");
});

test("undo cancels the search, and the computer answers the next turn", async ({ page }) => {
  await open(page, { opponent: 1, position: "start" });
  const fate = await stallNextSearch(page);
  await type(page, "f4-f5");
  await expect(status(page)).toContainText("thinking");
  await expect.poll(() => page.workers().length).toBe(1);
  await button(page, "Undo").click();
  expect(await fate()).toBe("AbortError");
  await expect(plies(page)).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);

  await type(page, "c4-c5");
  await expect(plies(page)).toHaveText(["c4–c5", /\d/]);
});

test("a new game cancels the search", async ({ page }) => {
  await open(page, { opponent: 1, position: "start" });
  const fate = await stallNextSearch(page);
  await type(page, "f4-f5");
  await expect.poll(() => page.workers().length).toBe(1);
  await choose(page, "New game");
  await button(page, "Start the game").click();
  expect(await fate()).toBe("AbortError");
  await expect(plies(page)).toHaveCount(0);
  await expect(status(page)).toContainText("Your turn");
});

test("where no worker can start, level 5 still replies, from a short search", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.Worker);
  await open(page, { opponent: 5, position: "start" });
  await type(page, "f4-f5");
  await expect(plies(page)).toHaveCount(2);
  expect(page.workers()).toHaveLength(0);
  expect(await askEngine(page, "play 5 0 smith-eaton corpore-4 start")).toMatch(/ nodes 30000$/);
});

test("the engine stays within 64 MB, with its largest table and those of each family of rules", async ({ page, site }) => {
  const spy = `{
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => (self.loaded = await instantiate(...parts));
  }`;
  site.fault = (path, reply) => (path.endsWith("/worker.js") ? { ...reply, body: spy + reply.body } : reply);
  await open(page, {});
  // A win in one ends the search at once, but the table is sized before that.
  const wins = [
    "smith-eaton corpore-1 S45g2/C5g13/-/-/odd",
    "fulke corpore-1 T6d7,C6c10/T12d9/-/-/even",
    "modern corpore-1 S45g2/C5h11/-/-/odd",
  ];
  for (const terms of wins) {
    for (const nodes of [1e4, 1e6, 1e12]) await askEngine(page, `analyse ${nodes} ${terms}`);
  }
  const bytes = await page.workers()[0].evaluate(() => globalThis.loaded.instance.exports.memory.buffer.byteLength);
  expect(bytes).toBeGreaterThan(32e6);
  expect(bytes).toBeLessThanOrEqual(64e6);
});

test("a piece in danger is marked with the arithmetic, and the hint saves it", async ({ page }) => {
  await open(page, { opponent: 1, victory: "corpore-1", position: IN_DANGER, coach: 0 });
  const endangered = page.getByRole("gridcell", { name: /In danger/ });
  await expect(endangered).toHaveCount(0);
  await choose(page, "Coach");
  await button(page, "Shows me").click();
  await button(page, "Close").click();
  await expect(endangered).toHaveAttribute("data-square", "g2");
  await endangered.click();
  await expect(status(page)).toContainText(/5\s×\s9\s=\s45/);

  await button(page, "Hint").click();
  await expect(status(page)).toContainText("It saves your 45");
  await page.getByRole("button", { name: /^Play g2/ }).click();
  await expect(plies(page).first()).toHaveText(/^g2/);
});

test("the computer declines a draw at the start, and takes one when it is lost", async ({ page }) => {
  await open(page, { opponent: 1, position: "start" });
  await choose(page, "Offer a draw");
  await expect(status(page)).toContainText("declines the draw");

  await open(page, { opponent: 1, side: "odd", victory: "corpore-1", position: IN_DANGER.replace("even", "odd") });
  await choose(page, "Offer a draw");
  await expect(status(page)).toContainText("A draw, by agreement");
});

test("the computer answers a demand, and then takes its turn", async ({ page }) => {
  await open(page, { opponent: 1, victory: "bonis-160", position: "C6g6,S289a1/T64f13,P190h13/-/-/even" });
  await type(page, "g6-h6xh13=f13");
  await expect(plies(page)).toHaveText([/=f13/, "pay", /^h13/]);
});
