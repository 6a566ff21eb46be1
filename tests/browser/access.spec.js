// Screen readers, small and magnified screens, forced colours, reduced motion and sound.

import { readFileSync } from "node:fs";
import { BOARDS, expect, expectAccessible, expectBoard, test } from "./support/index.js";
import { SIZES, button, choose, keyboard, makeTurn, square, status } from "./support/play.js";

const spoken = (page) => page.locator(".shell > .spoken");

/** What Chromium hands to a screen reader. */
async function tree(page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  return nodes.filter((node) => !node.ignored).map((node) => ({ role: node.role?.value, name: node.name?.value }));
}

test("a screen reader explores the board, asks about it, and plays to the end", async ({ page }) => {
  await page.goto("#/rithmomachia?opponent=human&victory=corpore-1&position=S45g2,C2a1/C5g13/-/-/even");
  await expectBoard(page);
  const named = async (role) => (await tree(page)).filter((node) => node.role === role).map((node) => node.name);
  expect(await named("row")).toHaveLength(8);
  expect(await named("gridcell")).toHaveLength(128);
  expect(await named("gridcell")).toEqual(expect.arrayContaining(["g2, Even square 45, In danger", "g13, Odd circle 5", "h16"]));

  const input = keyboard(page);
  await input.touch("a1");
  expect(await named("gridcell")).toContain("a2, Move");
  for (const [key, answer] of [
    ["m", /Moves: (a2 and b1|b1 and a2)/],
    ["p", /Even: circle 2 on a1 and square 45 on g2/],
    ["e", /Odd: circle 5 on g13/],
    ["t", /The 45 on g2 can be attacked by assault: 5 × 9 = 45/],
    ["l", /No turn has been played/],
  ]) {
    await page.keyboard.press(key);
    await expect(spoken(page)).toHaveText(answer);
  }
  await input.touch("a2");
  await expect(spoken(page)).toHaveText("Even moved circle 2 from a1 to a2.");
  await choose(page, "The position in words");
  await expect(page.getByRole("dialog")).toContainText("Even moved circle 2 from a1 to a2.");
  await page.keyboard.press("Escape");
  await makeTurn(page, input, "g13-g12xg2");
  await expect(spoken(page)).toContainText("Odd moved circle 5 from g13 to g12.");
  await expect(status(page)).toContainText("Odd took the 45 by assault: 5 × 9 = 45. Goal reached: capture 1 piece. Odd wins");
});

test("a question asked twice, a turn taken back and a flip are all heard, and a capture only once", async ({ page }) => {
  await page.goto("#/rithmomachia?opponent=human&position=S45g2,C2a1/C5g13/-/-/odd");
  await expectBoard(page);
  await makeTurn(page, keyboard(page), "g13-g12xg2");
  await expect(status(page)).toContainText("Odd took the 45");
  await expect(spoken(page)).toHaveText("Odd moved circle 5 from g13 to g12.");
  await page.keyboard.press("l");
  await expect(spoken(page)).toContainText("Odd took the 45");
  const answer = await spoken(page).textContent();
  await page.keyboard.press("l");
  await expect.poll(() => spoken(page).textContent()).toBe(`${answer}\u00a0`);
  await button(page, "Undo").first().click();
  await expect(spoken(page)).toHaveText("Undone: g13-g12xg2.");
  await expect(page.getByRole("grid")).toHaveAccessibleName(/Even starts on the left/);
  await choose(page, "Flip the board");
  await expect(spoken(page)).toHaveText("The board is turned round.");
  await expect(page.getByRole("grid")).toHaveAccessibleName(/Odd starts on the left/);
});

test("a screen reader hears a pyramid's layers and the choice of ransoms, and is led to the answer", async ({ page }) => {
  await page.goto("#/rithmomachia?opponent=human&position=S289a1,T49h1,P91b2/C5b8/-/-/odd");
  await expectBoard(page);
  expect(await tree(page)).toContainEqual({ role: "gridcell", name: expect.stringContaining("pyramid 91, layers 36, 25, 16, 9, 4 and 1") });
  const input = keyboard(page);
  await input.touch("b2");
  await expect(spoken(page)).toHaveText("Within your reach: square 289 on a1 and triangle 49 on h1.");
  await input.touch("h1");
  await expect(page.getByRole("group", { name: "Your pyramid is attacked" })).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("Even paid the 49");
  await expect(page.getByRole("grid")).toBeFocused();
});

test("a lesson is read out on arrival, and the keyboard is led to its next step", async ({ page }) => {
  await page.goto("#/learn");
  await page.getByRole("link", { name: "Start the first lesson" }).click();
  await expect(spoken(page)).toContainText(await page.locator(".teaching").innerText());
  const [{ solution }] = readFileSync("static/lessons.jsonl", "utf8").split("\n", 1).map((line) => JSON.parse(line));
  for (const turn of solution.split(" ")) await makeTurn(page, keyboard(page), turn);
  await expect(button(page, "Next")).toBeFocused();
});

test("a throw of real dice is told inside its dialog, since the page behind is inert", async ({ page }) => {
  await page.goto("#/ludus?players=1");
  await choose(page, "Use real dice");
  await page.getByLabel("Or type it").fill("123M");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").locator(".spoken")).toContainText("Pax: Peace. Won");
  await expect(page.getByRole("dialog").locator(".spoken")).toContainText("You: 1 virtue, 6 points.");
  await page.getByRole("dialog").getByRole("link", { name: "Chart against the odds" }).click();
  await expect(page).toHaveURL(/odds\/game/);
});

test("a screen reader hears each throw, and finds every virtue with its holder", async ({ page }) => {
  await page.goto("#/ludus?mode=pips&names=Ada,Odo&seed=1");
  await button(page, "Throw").click();
  await expect(spoken(page)).toHaveText(/Dice: \d, \d and \d\. \w+: .+\. Won/);
  expect(await tree(page)).toContainEqual({ role: "image", name: "The square board: 1 of 56 virtues held" });
  await button(page, "All 56 virtues").click();
  const virtues = page.getByRole("dialog").getByRole("listitem");
  await expect(virtues).toHaveCount(56);
  await expect(virtues.filter({ hasText: "Ada already holds it" })).toHaveCount(1);
});

// 683×384 is a 1366×768 window at 200 %.
for (const [width, height] of [[320, 568], [683, 384], [390, 844], [1000, 700], [1366, 768]]) {
  test(`at ${width}×${height} each board and its controls fit without scrolling`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [board, address] of Object.entries(BOARDS)) {
      await page.goto(address);
      await expectBoard(page, board);
      await expect(page.locator("[data-board]")).toBeInViewport({ ratio: 0.999 });
      expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([width, height]);
      for (const control of await page.locator(":is(.primary, .secondary, .quiet):visible").all()) {
        const box = await control.boundingBox();
        expect(Math.min(box.width, box.height), await control.textContent()).toBeGreaterThanOrEqual(44);
        await expect(control).toBeInViewport({ ratio: 0.9 });
      }
    }
    expect((await square(page, "a1").boundingBox()).width).toBeGreaterThanOrEqual(24);
    await expect(page.getByRole("textbox", { name: "Type a turn" })).toHaveCount(width >= 1000 ? 1 : 0);
  });
}

test("Escape closes a dialog, and one dialog may lead to another", async ({ page }) => {
  await page.setViewportSize(SIZES.phone);
  await page.goto("#/rithmomachia?victory=magna");
  for (const names of [["Within reach"], ["Coach", "Multiplication table"]]) {
    for (const name of names) {
      await page.getByRole("button", { name }).click();
      await expect(page.getByRole("dialog", { name })).toBeVisible();
      await expectAccessible(page);
    }
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
});

test("in forced colours the two armies still differ", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto(BOARDS.battle);
  const fill = (selector) => page.locator(selector).first().evaluate((body) => getComputedStyle(body).fill);
  expect(await fill(".piece.odd .body")).not.toBe(await fill(".piece:not(.odd) .body"));
});

test("with reduced motion nothing is animated", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#/ludus?mode=pointer&players=2");
  await button(page, "Spin").click();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await status(page).textContent()).toContain("Player 1 won");
  await page.goto("#/ludus?players=2");
  await button(page, "Throw").click();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await page.goto("#/rithmomachia?opponent=human&victory=corpore-2&position=C8d6,C2a1/T16d10,C3a16/-/-/even");
  for (const name of ["d6", "d10"]) await square(page, name).click();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(page.locator('[data-ply="1"]')).toBeAttached();
});

for (const [options, heard] of [["", true], ["&sound=0", false], ["&embed=1", false], ["&embed=1&sound=1", true]]) {
  test(`a throw is ${heard ? "heard" : "silent"} at #/ludus?players=2${options}`, async ({ page }) => {
    await page.addInitScript(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.start = function (...when) {
        globalThis.heard = true;
        start.apply(this, when);
      };
    });
    await page.goto(`#/ludus?players=2${options}`);
    await button(page, "Throw").click();
    await expect(status(page)).toContainText(/won|missed|is missing/);
    expect(await page.evaluate(() => globalThis.heard ?? false)).toBe(heard);
  });
}
