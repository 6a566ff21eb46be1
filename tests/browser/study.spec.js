// The study board: variations, comments, drawing, the engine, the review, and studies that travel.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectBoard, test } from "./support/index.js";
import { button, choose, keyboard, makeTurn, pointer, saves, SIZES, square, status, type } from "./support/play.js";
import { doubleTap, drag } from "./support/touch.js";

const LINK = readFileSync("tests/fixtures/v3/link.txt", "utf8").trim();
const turn = (view, written) => view.locator(".tree").getByRole("button", { name: written });
const body = async (page) => (await saves(page)).map((text) => text.split("]\n\n")[1]?.replace(/\s+/g, " ").trim());

// In Firefox, the screenshot taken as a context closes adds a style that the page's policy refuses.
test.use({ reducedMotion: "reduce", screenshot: "off" });

test("a study with a variation and a comment survives a reload, and its link opens elsewhere @main", async ({ page, browser, problems }) => {
  const comment = "<img src=x onerror=alert(1)> {a} (b);";
  await page.goto("#/study");
  await type(page, "f4-f5 f13-f12");
  await turn(page, "f4–f5").click();
  await makeTurn(page, pointer(page), "e13-e12");
  await button(page, "Comment").click();
  await page.keyboard.type(comment);
  await expectAccessible(page);
  await page.reload();
  await expect(turn(page, "e13–e12")).toHaveAttribute("aria-current", "step");
  await button(page, "Promote line").click();
  expect(await body(page)).toEqual(["1. f4-f5 e13-e12 {<img src=x onerror=alert(1)> {a\\} (b);} (2. f13-f12)"]);
  await expectAccessible(page);

  await button(page, "Share this study").click();
  const elsewhere = await browser.newContext();
  await problems.watch(elsewhere);
  const reader = await elsewhere.newPage();
  await reader.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(reader.locator(".comment")).toHaveText(comment);
  expect(await saves(reader)).toEqual([]);
  await elsewhere.close();

  await page.goto("#/games");
  await expect(page.locator(".games li")).toContainText("1 variation, 1 comment");
});

test("the keyboard walks the tree, draws, and undoes a deletion", async ({ page }) => {
  await page.goto(`#/study?record=${LINK}`);
  await expectBoard(page);
  await page.locator(".tree").focus();
  for (const key of ["ArrowRight", "ArrowDown", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(turn(page, "h1–g1")).toHaveAttribute("aria-current", "step");
  await expect(page.locator(".spoken").first()).toContainText("Away.");
  const keys = keyboard(page);
  await keys.press("Arrows");
  for (const name of ["b2", "b6"]) await keys.touch(name);
  await expect(square(page, "b2")).toHaveAccessibleName(/arrow from b2 to b6/);
  await keys.press("Delete from here");
  await expect(turn(page, "h1–g1")).toHaveCount(0);
  await page.keyboard.press("Control+Z");
  expect(await body(page)).toEqual([expect.stringContaining("h1-g1 {Away. [%cal Gb2b6]}")]);
});

test("the other button draws an arrow by a drag and a ring by a click, and moves no piece @main", async ({ page }) => {
  await page.goto("#/study");
  await square(page, "f4").hover();
  await page.mouse.down({ button: "right" });
  await square(page, "f9").hover();
  await page.mouse.up({ button: "right" });
  await square(page, "c13").click({ button: "right" });
  await expect.poll(() => body(page)).toEqual(["{[%csl Gc13] [%cal Gf4f9]}"]);
  await makeTurn(page, pointer(page), "f4-f5");
  await expect(status(page)).toContainText("Odd to play");
  await page.keyboard.press("ArrowLeft");
  await expect(status(page)).toHaveText("Even to play.");
});

test.describe("on a phone", () => {
  test.use({ viewport: SIZES.phone, hasTouch: true });

  test("a finger draws, and chooses at a fork", async ({ page }) => {
    await page.goto("#/study?example=hunt&turn=21");
    await button(page, "Arrows").tap();
    await drag(page, square(page, "d9"), square(page, "d6"));
    await doubleTap(page, square(page, "a3"));
    await button(page, "Done").tap();
    expect(await body(page)).toEqual([expect.stringContaining("[%csl Ga3] [%cal Gh8h13,Gd9d6]")]);
    await button(page, "h13–h9").tap();
    await expect(square(page, "h9")).toHaveAccessibleName(/pyramid/);
    await expectAccessible(page);
  });
});

for (const rules of ["smith-eaton", "renaissance", "fulke", "modern"]) {
  test(`the engine deepens three lines under ${rules}, and a press plays one`, async ({ page }) => {
    await page.goto(`#/study?rules=${rules}&victory=corpore-8&position=forward`);
    await page.getByRole("checkbox", { name: "Engine" }).check();
    const depth = async () => Number(/\d+/.exec(await page.locator(".depth").textContent())[0]);
    await expect(page.locator("[data-line]")).toHaveCount(3);
    await expect.poll(depth, { timeout: 30_000 }).toBeGreaterThan(6);
    await expect(page.locator("[data-line]").first()).toContainText(/^(Level|(Even|Odd) (\+\d+\.\d|wins in \d+))/);
    await expect(page.locator(".reason")).toContainText(/^(Try|Attack)/);
    await page.locator("[data-line] button").last().click();
    await expect(status(page)).toContainText("Odd to play");
    await expect(page.locator("[data-line]")).toHaveCount(3);
    await page.getByRole("checkbox", { name: "Engine" }).uncheck();
    await expect(page.locator("[data-line]")).toHaveCount(0);
  });
}

test("a review marks a mistake, lets it be tried again, and sets it as practice", async ({ page }) => {
  await page.goto("#/rithmomachia?position=C8d7,S45g2/T16d11,C5g13/-/-/even&victory=corpore-1&opponent=human");
  await type(page, "d7-c7 g13-g12xg2");
  await choose(page, "Review this game");
  await expect(page.locator(".teaching")).toHaveText("The computer finds one mistake.", { timeout: 30_000 });
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Turn 2 of 2: Odd is ahead");
  await button(page, "First mistake").click();
  await expect(status(page)).toContainText("Missed win: Even played d7");
  await expect(turn(page, "d7–c7")).toContainText("??");
  await expect(page.getByRole("link", { name: /^Lesson/ })).toHaveAttribute("href", "#/learn/assault");
  await expectAccessible(page);
  await button(page, "Try again").click();
  await makeTurn(page, pointer(page), "d7-e7");
  await expect(status(page)).toContainText("There is a better turn");
  await button(page, "Show me").click();
  await expect(page.locator(".teaching")).toContainText("It takes the 16 by assault: 8 × 2 = 16.");
  await button(page, "Play it").click();
  await expect(turn(page, "d7–d8×d11")).toHaveAttribute("aria-current", "step");

  await page.goto("#/puzzles");
  await page.getByRole("link", { name: "Practise what you missed (1)" }).click();
  await makeTurn(page, pointer(page), "d7-d8xd11");
  await expect(status(page)).toContainText("Well done.");
});

test("a battle in progress can be studied at the turn in view, and stays as it was", async ({ page }) => {
  await page.goto("#/rithmomachia?opponent=human&position=start");
  await type(page, "f4-f5 f13-f12");
  await button(page, "One step back").click();
  await choose(page, "Turns");
  await page.getByRole("link", { name: "Study this position" }).click();
  await expect(turn(page, "f4–f5")).toHaveAttribute("aria-current", "step");
  await type(page, "e13-e12");
  await page.reload();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect(page.locator('[data-ply="2"]')).toHaveText("f13–f12");
});

test("any position leads to a game against the computer, and Back to the study", async ({ page }) => {
  await page.goto("#/study?example=hunt&turn=8");
  await choose(page, "Play from here, or make a puzzle");
  await page.getByRole("dialog").getByRole("link", { name: "Start" }).click();
  await type(page, "e7-f7xa12");
  await expect(page.locator('[data-ply="2"]')).toBeAttached();
  await page.goBack();
  await expect(turn(page, "c10–c9")).toHaveAttribute("aria-current", "step");
});

test("a reader steps through a study in the frame that its Share dialog gives", async ({ page, hostPage }) => {
  await page.goto(`#/study?record=${LINK}`);
  await button(page, "Share this study").click();
  await page.getByRole("dialog").getByRole("link", { name: "Put on your page" }).click();
  await hostPage((await page.locator("textarea.code").first().inputValue()).replace('width="100%"', 'width="800"'));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".comment")).toContainText("After Smith & Eaton (1911)");
  await button(frame, "One step forward").click();
  await expect(frame.locator(".comment")).toHaveText("5 × 5 = 25");
});

test("a study that is too long for a link goes as a file, which opens whole", async ({ page, context }) => {
  let seed = 1;
  const noise = Array.from({ length: 12_000 }, () => (seed = (seed * 48271) % 2147483647).toString(36)[2]).join("");
  await page.goto("#/study");
  await button(page, "Comment").click();
  await page.getByRole("dialog").getByRole("textbox").first().fill(noise);
  await button(page, "Done").click();
  await button(page, "Share this study").click();
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  await page.evaluate(() => localStorage.clear());
  const other = await context.newPage();
  await other.goto("#/open");
  await other.locator("input[type=file]").setInputFiles(await file.path());
  await expect(other.locator(".comment")).toHaveText(noise);
});
