// Lessons, puzzles, skirmishes, problems that are set up, and the pages on the numbers.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectBoard, faults, test } from "./support/index.js";

const book = (name) => readFileSync(`static/${name}.jsonl`, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const STEPS = book("lessons").filter(({ theme, rules }) => theme !== "skirmish" && rules === "smith-eaton");
const PUZZLES = book("puzzles");

const status = (view) => view.getByRole("status").first();
const button = (view, name) => view.getByRole("button", { name }).first();
const link = (view, name) => view.getByRole("link", { name }).first();

async function touch(view, ...squares) {
  for (const square of squares) await view.locator(`[data-square="${square}"]`).click({ force: true });
}

/** Plays a written turn as a person would, by touches. */
async function play(view, turn) {
  if (/^[a-z]+$/.test(turn)) return button(view, new RegExp(`^${turn}`, "i")).click();
  const [, from, to, victim, named] = turn.match(/^(?:(\w\d+)-(\w\d+))?(?:x(\w\d+)(?:=(\w\d+))?)?$/);
  await touch(view, ...[from, to, victim].filter(Boolean));
  if (named && (await button(view, "Cancel").isVisible())) await touch(view, named);
  if (!victim && (await button(view, "End the turn").isVisible())) await button(view, "End the turn").click();
}

async function solve(view, { goal, solution }) {
  const turns = solution.split(" ");
  for (const [place, turn] of turns.entries()) {
    if (goal === "win" && place % 2) await expect(status(view)).not.toContainText("Good.");
    else await play(view, turn);
  }
  await expect(status(view)).toContainText("Well done.");
}

test.use({ reducedMotion: "reduce" });

test("a newcomer captures within eight touches of the home page @main", async ({ page }) => {
  await page.goto("#/");
  await link(page, "Learn by playing").click();
  await link(page, "Start the first lesson").click();
  await touch(page, "d6", "d7");
  await button(page, "Next").click();
  await touch(page, "d7", "d8", "d11");
  await expect(status(page)).toHaveText("Well done. You took the 16 by assault: 8 × 2 = 16.");
  await page.reload();
  await expect(button(page, "Step 2, done")).toHaveAttribute("aria-current", "step");
});

test("the daily puzzle is the date's, and a second day makes a streak", async ({ page }) => {
  const daily = book("daily");
  for (const [date, told] of [["2027-01-04", "Solved today: day 1"], ["2027-01-05", "2 days in a row"]]) {
    await page.clock.setFixedTime(new Date(`${date}T12:00`));
    await page.goto("#/puzzles");
    await link(page, "Today’s puzzle").click();
    await solve(page, daily[(Date.parse(date) / 86_400_000) % daily.length]);
    await expect(page.locator(".teaching")).toContainText(told);
  }
  await page.goto("#/");
  await expect(link(page, "Today’s puzzle is solved (2 days in a row)")).toBeVisible();
  await page.clock.setFixedTime(new Date("2027-01-06T07:00"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(link(page, "Today’s puzzle (2 days in a row)")).toBeVisible();
});

// The model's tests finish every lesson and puzzle. These have each kind of turn that a player must make.
test("lessons are finished by touch, one after another", async ({ page }) => {
  test.slow();
  const isByTouch = ({ theme }) => ["pyramid", "ransom", "triumph"].includes(theme);
  const done = [readFileSync("tests/fixtures/v1/progress.txt", "utf8").split("\n")[0], ...STEPS.filter((step) => !isByTouch(step)).map(({ id }) => id)];
  await page.addInitScript((progress) => (localStorage["cloister:progress"] ??= progress), `${done.join("\n")}\n`);
  for (const step of STEPS.filter(isByTouch)) {
    if (["pyramid-1", "triumph-1"].includes(step.id)) await page.goto(`#/learn/${step.theme}`);
    await expect(button(page, `Step ${step.id.split("-")[1]}`)).toHaveAttribute("aria-current", "step");
    await expect(page).toHaveURL(new RegExp(`learn/${step.theme}`));
    await solve(page, step);
    await button(page, /^Next|^Play mini-games/).click();
  }
  await expect(page.getByText("You know the rules.")).toBeVisible();
  await expect(page.getByText("Done", { exact: true })).toHaveCount(new Set(STEPS.map(({ theme }) => theme)).size);
});

test("a wrong try is answered with its reason, and a hint leads on", async ({ page }) => {
  await page.goto("#/learn/assault?step=2");
  await touch(page, "e12");
  await expect(status(page)).toContainText("The 9 needs 4 empty squares between, not 7.");
  await touch(page, "e4", "e1");
  await expect(status(page)).toHaveText("Not quite. The 9 needs 4 empty squares between, not 10.");
  await button(page, "Try again").click();
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("Look at your 9 on e4.");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Try e4");
  await solve(page, STEPS.find(({ id }) => id === "assault-2"));
});

test("a lesson is played with the keyboard alone", async ({ page }) => {
  await page.goto("#/learn/moving?step=2");
  await page.getByRole("grid").focus();
  for (const key of "Enter ArrowRight Enter ArrowRight ArrowRight ArrowRight Enter".split(" ")) await page.keyboard.press(key);
  await expect(status(page)).toContainText("Well done.");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("grid")).toBeFocused();
  await expect(page.getByRole("grid")).toHaveAttribute("aria-activedescendant", "square-c6");
});

test("a hard puzzle is solved, and counted", async ({ page }) => {
  for (const theme of ["siege", "double-threat"]) {
    const puzzle = PUZZLES.findLast((own) => own.grade === 3 && own.theme === theme);
    await page.goto(`#/puzzles/${puzzle.id}`);
    await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText(new RegExp(puzzle.theme.replace("-", " "), "i"));
    await solve(page, puzzle);
  }
  await page.goto("#/puzzles?topic=siege&grade=3");
  await expect(status(page)).toHaveText(/^1 of \d solved$/);
  await link(page, "Solve the next one").click();
  await expect(page).toHaveURL(/puzzles\/siege-/);
});

test("a problem names the solver's army, and a capture with no move is hinted in words", async ({ page }) => {
  await page.goto("#/puzzles/own?position=T20d10/C5d5/-/-/odd");
  await expect(page.locator(".teaching")).toHaveText("You play Odd, the dark army.");
  await button(page, "Hint").click();
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("Tap the 20 on d10.");
});

test("a failed defence is refuted on the board", async ({ page }) => {
  await page.goto("#/puzzles/own?position=S45g2,C2a1/C5g13/-/-/even");
  await expect(status(page)).toHaveText("Defend: Odd threatens to win.");
  await play(page, "a1-a2");
  await expect(status(page)).toContainText("Odd took the 45 by assault: 5 × 9 = 45.");
  await button(page, "Try again").click();
  await solve(page, { solution: "g2-c2" });
});

test("puzzles that do not arrive can be sent for again", async ({ page, site, problems }) => {
  problems.allow(/404/);
  site.fault = faults.missing(/puzzles\.jsonl/);
  await page.goto("#/puzzles");
  await expect(page.getByRole("heading", { name: "This page did not load" })).toBeVisible();
  site.fault = undefined;
  await button(page, "Try again").click();
  await expect(status(page)).toHaveText(`0 of ${PUZZLES.length} solved`);
});

test("a skirmish opens on its board", async ({ page }) => {
  await page.goto("#/learn");
  await link(page, "First prisoner").click();
  await expectBoard(page);
  await expect(page.getByRole("gridcell", { name: /Even|Odd/ })).toHaveCount(8);
});

test("a puzzle is shared for the side chosen, and the copy is reported by its button", async ({ page, context, browserName }) => {
  if (browserName === "chromium") await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/editor?position=C8d7,T20b5/T16d11,C5b10/-/-/even");
  await button(page, "Play or share").click();
  await page.getByLabel("You play").selectOption("odd");
  const [puzzle, game] = await page.locator(".outlets section").all();
  for (const [pressed, other] of [[game, puzzle], [puzzle, game]]) {
    await button(pressed, "Copy the link").click();
    await expect(pressed.locator(".report")).not.toBeEmpty();
    await expect(pressed.locator(".report")).toBeInViewport();
    await expect(other.locator(".report")).toBeEmpty();
  }
  await page.goto(await puzzle.getByRole("textbox").inputValue());
  await expect(page.locator(".teaching")).toHaveText("You play Odd, the dark army.");
});

test("a teacher sets a problem, and a pupil solves it from its link", async ({ page, context }) => {
  await page.goto("#/editor");
  await button(page, "triangle 20").click();
  await touch(page, "e2");
  await button(page, /^Odd$/).click();
  await button(page, "triangle 100").click();
  await touch(page, "e11");
  await page.reload();
  await button(page, "Play or share").click();
  const [puzzle, game] = await page.getByRole("textbox", { name: "Link" }).all();
  await expectAccessible(page);
  expect(await game.inputValue()).toContain("#/rithmomachia?victory=corpore-1&position=T20e2/T100e11/-/-/even");
  const pupil = await context.newPage();
  await pupil.goto(await puzzle.inputValue());
  await solve(pupil, { solution: "e2-e5xe11" });
});

test("the numbers answer a touch, a filter and a row of one's own", async ({ page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      (globalThis.heard ??= new Set()).add(this.frequency.value);
      start.call(this, when);
    };
  });
  await page.goto("#/numbers");
  await button(page, "Even triangle 81").click();
  await expect(page.getByText("Cut 72 into 8 parts of 9, and add one such part: 81.")).toBeVisible();
  await link(page, "Progressions").click();
  await expect(page.getByRole("row", { name: "Three, harmonic" })).toContainText("1718");
  await page.getByLabel("Kind").selectOption("harmonic");
  await expect(status(page)).toContainText("18 rows");
  await link(page, "Hear 6, 8, 12").click();
  await button(page, "Octave").click();
  await expect.poll(() => page.evaluate(() => [...(globalThis.heard ?? [])])).toEqual([220, 440]);
  await page.getByLabel("Or numbers of your own").fill("4, x");
  await expect(page.getByText("“4, x” is not a row of numbers.")).toBeVisible();
});

test("a lesson in a frame adds nothing to its host's history", async ({ page, site, hostPage }) => {
  await hostPage(`<iframe title="Lesson" width="800" height="450" src="${site.url}#/learn/meeting?step=3&embed=1"></iframe>`);
  const [frame, before] = [page.frameLocator("iframe"), await page.evaluate(() => history.length)];
  await solve(frame, STEPS.find(({ id }) => id === "meeting-3"));
  await button(frame, "Next lesson").click();
  await expect(frame.getByRole("heading", { name: "Ambush", level: 2 })).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(before);
});
