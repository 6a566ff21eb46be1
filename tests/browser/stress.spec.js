// A seeded visitor who does anything at all. STRESS_STEPS and STRESS_SEED make a longer or another run.

import assert from "node:assert";
import { BOARDS, expect } from "./support/index.js";
import { test } from "./support/live.js";

test.use({ serviceWorkers: "allow" });

const STEPS = Number(process.env.STRESS_STEPS ?? 300);
const ROUTES = [
  ...Object.values(BOARDS),
  ...["", "rithmomachia?opponent=human&victory=magna&position=forward", "ludus?players=30&ending=noon-2", "ludus?embed=1"].map((route) => `#/${route}`),
  ..."games open embed rules learn learn/assault puzzles editor study study?example=hunt&turn=20&engine=1 numbers numbers/progressions numbers/music odds virtues history teach print"
    .split(" ")
    .map((route) => `#/${route}`),
  ...["fulke", "modern"].flatMap((rules) => [`#/rithmomachia?rules=${rules}&position=forward&coach=1`, `#/puzzles?rules=${rules}`]),
  ..."about daily games/ladder rithmomachia?table=1 teach/homework teach/receipts odds/points?predict=1 odds/game?game=pasted"
    .split(" ")
    .map((route) => `#/${route}`),
  "#/homework?tasks=assault,worksheet-ludus,predict-throws",
  ...["rithmomachia?opponent=live", "ludus?opponent=live", "live/class"].map((route) => `#/${route}`),
];
const KEYS = "Tab Tab Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight Home End Backspace t m 1 9 - x".split(" ");
const SIZES = [[320, 480], [390, 844], [800, 450], [844, 390], [1024, 768], [1366, 768]];

/** Runs in the page. Brings a random control into view, and returns a point on it. */
function aim([which, x, y]) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const usable = (selector) => [...scope.querySelectorAll(selector)].filter((control) => control.checkVisibility());
  const [marked, controls] = [usable(".grip, [data-grips=even] [data-side=even], [data-grips=odd] [data-side=odd], [aria-label*=', Move']"), usable("a, button, summary, input, textarea, select, svg[data-board]")];
  const among = marked.length > 0 && x < 0.4 ? marked : controls;
  const control = among[Math.floor(which * among.length)];
  if (control.matches("select")) {
    control.selectedIndex = Math.floor(y * control.length);
    return void control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  control.scrollIntoView({ block: "nearest" });
  const box = control.getBoundingClientRect();
  return [box.x + box.width * (0.1 + 0.8 * x), box.y + box.height * (0.1 + 0.8 * y)];
}

/** Runs in the page. Gives the app some seconds to start, then says what a visitor finds. */
async function survey() {
  const running = () => !document.querySelector("#boot") && Boolean(document.querySelector("main"));
  for (let waited = 0; waited < 15_000 && !running(); waited += 20) await new Promise((wake) => setTimeout(wake, 20));
  return {
    running: running(),
    ways: [...document.querySelectorAll("a[href^='#/'], button")].filter((way) => way.checkVisibility()).length,
    games: Object.keys(localStorage).filter((key) => key.startsWith("cloister:game:")),
    // Saved games offers Undo after Delete, and after Clear.
    undoable: Boolean(document.querySelector(".games .deleted, .games ~ section [aria-live] + button")),
  };
}

test("random taps, keys, reloads, resizes and Back presses break nothing and lose no game", async ({ page, site, problems }) => {
  test.setTimeout(60_000 + STEPS * 1000);
  let seed = Number(process.env.STRESS_SEED ?? 965);
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const any = (choices) => choices[Math.floor(random() * choices.length)];
  await page.addInitScript(() => {
    // The test stays in its own window.
    globalThis.print = () => {};
    Element.prototype.requestFullscreen = () => Promise.resolve();
    addEventListener("click", (event) => event.target.closest("a[target], a[download], input[type=file]") && event.preventDefault(), true);
  });

  async function tap() {
    const point = await page.evaluate(aim, [random(), random(), random()]);
    if (point) await page.mouse.click(...point);
  }
  async function back() {
    await page.goBack();
    if (!page.url().startsWith(site.url)) await page.goForward();
  }
  const moves = [
    [60, tap],
    [28, () => page.keyboard.press(any(KEYS))],
    [4, () => page.goto(any(ROUTES))],
    [4, back],
    [3, () => page.setViewportSize((([width, height]) => ({ width, height }))(any(SIZES)))],
    [1, () => page.reload()],
  ].flatMap(([share, move]) => Array(share).fill(move));

  // The visitor may never make a turn, so there is a game to lose from the start.
  await page.goto(BOARDS.square);
  await page.getByRole("button", { name: /^Throw/ }).click();
  await page.goto("#/");
  let before = { games: [] };
  for (let step = 0; step < STEPS; step++) {
    const now = await page.evaluate(survey);
    // Node's assertions, because the runner keeps and walks a record of each of its own, which slows a long run.
    const where = `after step ${step}, at ${page.url()}`;
    assert(problems.soFar().length === 0, `${problems.soFar()} ${where}`);
    assert(now.running, `the app has stopped ${where}`);
    assert(now.ways > 0, `a dead end ${where}`);
    const lost = before.games.filter((key) => !now.games.includes(key));
    assert(lost.length === 0 || now.undoable, `lost ${lost} ${where}`);
    if (step > 0 && step % 1000 === 0) console.log(`${step} steps, ${now.games.length} saved games`);
    before = now;
    await any(moves)();
  }
  await page.goto("#/games?lang=en");
  await expect(page.getByRole("heading", { name: "Saved games" })).toBeVisible();
  await expect(page.getByText("A game that cannot be opened")).toHaveCount(0);
});
