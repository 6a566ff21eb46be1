// A host's language that runs from right to left.

import { readFile } from "node:fs/promises";
import { BOARDS, expect, test } from "./support/index.js";
import { measure } from "./support/measure.js";
import { button, SIZES, status } from "./support/play.js";
import { inScript, publishPseudo } from "./support/pseudo.js";
import { reach, watchForQuiet } from "./support/reach.js";
import { BOARD_SCREENS, NAMES, OTHER_DIALOGS } from "./support/screens.js";

test.use({ reducedMotion: "reduce" });

const he = (text) => inScript(text, "he");
const CAPTURE = BOARD_SCREENS["a battle with long names, after a loss"];

async function open(page, language) {
  await page.addInitScript(watchForQuiet);
  await page.addInitScript((language) => localStorage.setItem("cloister:preferences:1", `#/?lang=${language}`), language);
  await page.goto("#/nowhere");
  await expect(page.locator("html")).toHaveAttribute("data-language", language);
}

const go = async (page, ...steps) => expect(await page.evaluate(reach, steps)).toBeUndefined();

/** An element's characters as they stand on the screen: line by line, from the left, without spaces. */
const seen = (locator) =>
  locator.evaluate((element) => {
    const [walker, range, letters] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range(), []];
    for (let node; (node = walker.nextNode()); ) {
      for (const { 0: letter, index } of node.data.matchAll(/[^\s\p{Cf}]/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        const { x, y, height } = range.getBoundingClientRect();
        letters.push({ letter, x, y: y + height / 2 });
      }
    }
    letters.sort((a, b) => (Math.abs(a.y - b.y) > 8 ? a.y - b.y : a.x - b.x));
    return letters.map(({ letter }) => letter).join("");
  });

/** Where the centre of each element lies in the first that matches `within`, in twentieths of its size. */
const places = (page, within, selector) =>
  page.locator(within).first().evaluate((outer, selector) => {
    const whole = outer.getBoundingClientRect();
    const boxes = [...outer.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
    return boxes.map(({ x, y, width, height }) => [(x + width / 2 - whole.x) / whole.width, (y + height / 2 - whole.y) / whole.height].map((share) => Math.round(share * 20)));
  }, selector);

const left = async (locator) => (await locator.first().boundingBox()).x;

test("@main the page is mirrored, and the boards are not", async ({ page, site }) => {
  publishPseudo(site, "he");
  async function look(page, language) {
    await open(page, language);
    await go(page, ...BOARD_SCREENS["the square board against the computer"]);
    const ludus = [await places(page, ".ludus-board", ".cell text"), await places(page, ".dice", "svg"), await seen(page.locator(".letters"))];
    await go(page, `${BOARDS.battle}?position=start&opponent=human`);
    const squares = await places(page, ".battlefield", "[data-square]");
    expect(squares).toHaveLength(128);
    const isBefore = async (a, b) => (await left(page.locator(a))) < (await left(page.locator(b)));
    return {
      boards: [ludus, squares, await isBefore(".tray.near", ".tray.far")],
      dir: await page.locator("html").getAttribute("dir"),
      fromLeft: [await isBefore(".bar .start", ".bar .end"), await isBefore(".stage", ".aside")],
      undoIsMirrored: await page.locator('[href="#icon-undo"]').first().evaluate((use) => use.getScreenCTM().a < 0),
    };
  }
  const english = await look(page, "en");
  expect(english).toMatchObject({ dir: "ltr", fromLeft: [true, true], undoIsMirrored: false });
  expect(await look(await page.context().newPage(), "he")).toEqual({ boards: english.boards, dir: "rtl", fromLeft: [false, false], undoIsMirrored: true });
});

test("@main sums, rows, turns and English keep their order among right-to-left words", async ({ page, site }) => {
  publishPseudo(site, "he", /^rule-ambush$/);
  await open(page, "he");
  const rule = (text) => seen(page.locator(".rules li > div > p", { hasText: text }));
  await go(page, "#/rules/rithmomachia");
  expect(await rule("2, 4, 8")).toMatch(/2,4,6[^]*\+2,\+2|\+2,\+2[^]*2,4,6/);
  expect(await rule("Ambush.")).toMatch(/^Ambush\.3\+5=8,soa3anda5takean8\..*\.$/);
  await go(page, "#/rules/rithmomachia/fulke");
  expect(await rule("30 − 28")).toMatch(/20÷4=5.*30−28=2/);
  await go(page, "#/learn/assault");
  expect(await seen(page.locator(".teaching"))).toMatch(/30=\p{Script=Hebrew}+6×5/u);
  await go(page, ...CAPTURE);
  expect(await seen(status(page))).toContain("9×5=45");
  expect(await seen(page.locator(".turn-row button").last())).toBe("×g5");
});

test("the study board steps forward to the left, and its figure keeps a caption's sum", async ({ page, site }) => {
  publishPseudo(site, "he");
  await open(page, "he");
  await go(page, "#/study?example=hunt&turn=2");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".tree [aria-current] small")).toHaveText("3");

  await button(page, he("Figure")).click();
  await page.getByLabel(he("Caption")).fill(`${he("a long caption ").repeat(9)}5 × 4 = 20 אב`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".downloads .primary").click()]);
  const figure = await readFile(await download.path(), "utf8");
  const blank = await page.context().newPage();
  await blank.setContent(figure);
  expect(await seen(blank.locator("text").last())).toMatch(/^בא5×4=20\p{Script=Hebrew}*$/u);
});

const SAMPLE = [
  ...["the square board with long names", "the round board's winner", "a battle with long names, after a loss", "a battle face to face", "a lesson", "a study at a fork, with the engine"].map((name) => BOARD_SCREENS[name]),
  ...["the settings", "how to play with leaps"].map((name) => OTHER_DIALOGS[name]),
  ...["#/", "#/rules/rithmomachia", "#/odds/table", "#/numbers", "#/learn", "#/history"].map((address) => [address]),
];

for (const [language, size] of [["he", SIZES.desktop], ["ar", { width: 390, height: 664 }]]) {
  test(`in ${language} at ${size.width} px, no text is cut and no page scrolls sideways`, async ({ page, site }) => {
    publishPseudo(site, language);
    await page.setViewportSize(size);
    await open(page, language);
    const faults = [];
    for (const steps of SAMPLE) {
      await go(page, ...steps);
      const found = await page.evaluate(measure, { width: size.width, names: NAMES.map((name) => `\u2066${name}\u2069`) });
      faults.push(...found.map((fault) => `${steps[0].slice(0, 40)}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}
