// The odds, the virtues, the history, the lessons and the sheets to print.

import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./support/index.js";

/** Each page, and words that only it has. */
const PAGES = {
  odds: "fair points",
  "odds/throws": "Pax comes up in 6 of the 216",
  "odds/sampling": "W is for Wibold",
  "odds/table": "agrees with us in 35 rows",
  "odds/points": "r = 0.30",
  "odds/vowels": "AEIIO",
  "odds/ways": "79/31104",
  "odds/length?games=100": "100 of 100",
  "odds/simulate": "every virtue stays free",
  "odds/game": "no game of Ludus Regularis",
  virtues: "The guardian of the virtues",
  "virtues/karitas": "earn a second throw",
  "virtues/pax": "Cardoso prints 0.694%",
  "virtues/symbolism": "The four evangelists",
  history: "Are the two games related?",
  teach: "Three lessons of 45 minutes",
  "teach/ludus": "Throw real dice",
  "teach/ludus/worksheet": "Name:",
  "teach/ludus/answers": "44 points",
  "teach/rithmomachia": "Meet the armies",
  "teach/means": "Three kinds of middle",
  "teach/rithmomachia/worksheet": "Find 4 dark pieces",
  "teach/rithmomachia/answers": "6 × 5 = 30",
  print: "the four dice",
};

async function visit(page, route, options = "") {
  await page.goto(`#/${route}${options && (route.includes("?") ? "&" : "?")}${options}`);
  await expect(page.locator("main")).toContainText(PAGES[route]);
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;


test("in a narrow kiosk every page fits, and none offers a file, a printer or another site", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const route of Object.keys(PAGES)) {
    await visit(page, route, "kiosk=600&embed=1");
    expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(320);
    await expect(page.getByRole("button", { name: /CSV|^Print$/ })).toHaveCount(0);
    await expect(page.locator('a:not([href^="#/"]), a[href^="#/print"]')).toHaveCount(0);
  }
});

test("a table sorts, keeps its order in the address, and downloads as it stands @main", async ({ page, browserName }) => {
  await visit(page, "odds/table");
  const first = page.getByRole("rowheader").first();
  await button(page, "Chance").click();
  await expect(first).toHaveText("Justitia");
  await button(page, "Chance").click();
  await expect(page.getByRole("columnheader", { name: "Chance" })).toHaveAttribute("aria-sort", "descending");
  await page.reload();
  await expect(first).toHaveText("Benignitas");

  if (browserName !== "chromium") return;
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "CSV" }).click()]);
  const lines = (await readFile(await download.path(), "utf8")).trim().split("\n");
  expect([download.suggestedFilename(), lines.length]).toEqual(["cloister-odds.csv", 57]);
  expect(lines[1]).toBe("Benignitas,156,12,24,1⁄36,2.778,1.389");
});

test("a table downloads for a spreadsheet of the page's language", async ({ page }) => {
  await page.goto("#/odds/table?sort=-percent&lang=de");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "CSV" }).click()]);
  const [header, first] = (await readFile(await download.path(), "utf8")).split("\n");
  expect(header).toMatch(/^\ufefflatin;pips;/);
  expect(first).toBe("Benignitas;156;12;24;1⁄36;2,778;1,389");
});

test("a virtue's link keeps the reading of Karitas, and Back finds the simulation", async ({ page }) => {
  await visit(page, "odds/simulate", "throws=100&karitas=one-cube");
  await button(page, "Throw the dice").click();
  const progress = page.getByRole("progressbar");
  await expect(progress).toContainText("100 of 100");
  const withSeed = await progress.textContent();
  await page.getByRole("link", { name: "Karitas" }).click();
  await expect(page).toHaveURL(/virtues\/karitas\?karitas=one-cube$/);
  await expect(page.locator("main")).toContainText("1/432");
  await page.goBack();
  await expect(progress).toHaveText(withSeed);
  await expect(page.getByRole("link", { name: "Karitas" })).toBeVisible();
});

test("a simulation can be stopped, and run to its end", async ({ page }) => {
  await visit(page, "odds/simulate", "seed=1&theme=dark");
  const progress = page.getByRole("progressbar");
  await button(page, "Throw the dice").click();
  await expect(progress).not.toHaveAttribute("aria-valuenow", "0");
  await button(page, "Stop").click();
  await expect(button(page, "Throw the dice")).toBeFocused();
  const stoppedAt = await progress.getAttribute("aria-valuenow");
  await expectAccessible(page);
  await expect(progress).toHaveAttribute("aria-valuenow", stoppedAt);
  expect(Number(stoppedAt)).toBeLessThan(1_000_000);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByLabel("Seed").press("Enter");
  await expect(progress).toHaveText("Turns: 1,000,000 of 1,000,000 (seed 1)", { timeout: 60_000 });
  await expect(page.getByRole("row", { name: /^1,000,000 0\.0\d\d%$/ })).toBeVisible();
  await page.getByLabel("Seed").fill("one");
  await expect(page.locator(".problem")).toContainText("“one” is not a whole number");
});

test("the throws gather, and the counts follow their controls", async ({ page }) => {
  await visit(page, "odds/throws");
  await button(page, "Grouped into 56").click();
  await expect(page.locator(".piled .throw-tile")).toHaveCount(216);
  await page.locator(".throw-tile", { hasText: "311" }).click();
  await expect(page.locator(".throw-tile.current")).toHaveText(["113", "131", "311"]);

  await page.getByRole("link", { name: "Four ways to count" }).click();
  await page.getByRole("combobox", { name: "Dice" }).selectOption("4");
  await expect(page.locator(".working > b")).toHaveText(["1,296", "360", "15", "126"]);
  await expect(page.locator(".listing li")).toHaveCount(126);
});

test("a class's real dice are charted from their game", async ({ page }) => {
  await visit(page, "odds/game");
  await page.getByRole("link", { name: "Start a game" }).click();
  await button(page, "Options").click();
  await button(page, "Use real dice").click();
  for (const pips of ["123", "321", "666"]) {
    await page.getByLabel("Or type it").fill(pips);
    await page.getByLabel("Or type it").press("Enter");
  }
  await button(page, "Close").click();
  await button(page, "Options").click();
  await page.getByRole("link", { name: "Chart against the odds" }).click();
  await expect(page.locator("main")).toContainText("real dice are charted: 3 of 3");
  await expect(page.getByRole("row", { name: /^Pax 2 2 / })).toBeVisible();
  await expectAccessible(page);
});

test("many throws are pasted from the dialog of real dice, and a bad one is found", async ({ page }) => {
  await page.goto("#/ludus?mode=pips&players=1");
  await button(page, "Options").click();
  await button(page, "Use real dice").click();
  await page.getByRole("link", { name: "Paste many throws" }).click();
  const box = page.getByRole("textbox");
  await box.fill(`Würfe\n${"1\t2\t3\n".repeat(559)}1 7 3`);
  await expect(page.getByRole("row", { name: /^Pax 559 559 / })).toBeVisible();
  await page.getByRole("button", { name: "Line 561" }).click();
  await page.keyboard.insertText("123");
  await expect(page.locator("main")).toContainText("Throws charted: 560.");
  await page.keyboard.insertText("136\n".repeat(100_000));
  await expect(page.locator("main")).toContainText(/limit is 100,000 characters.*charted: 560/);
});

test("a screen shows nothing until a prediction is made, and its links ask again", async ({ page }) => {
  const main = page.locator("main");
  await page.goto("#/odds/points?predict=1");
  await expect(main).toContainText("Predict first");
  await expect(main).not.toContainText("Wibold");
  await button(page, "Yes, much harder").click();
  await expect(main.getByRole("definition")).toHaveText(["Yes, much harder", "Points tell you little"]);
  await expect(main.locator("a:not([href*='predict=1'])")).toHaveCount(0);
  await page.getByRole("link", { name: "Benignitas" }).click();
  await page.getByLabel("A number from 0 to 24").fill("6");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page.locator(".prediction dd")).toHaveText(["6", "24"]);
});

for (const game of ["ludus", "rithmomachia", "means"]) {
  test(`the lesson on ${game} takes 45 minutes after its starter, and each of its links opens a screen`, async ({ page }) => {
    await visit(page, `teach/${game}`);
    const minutes = await page.locator(".minutes").allTextContents();
    expect(minutes.reduce((sum, text) => sum + parseInt(text), 0)).toBe(15 + 45);
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    for (const address of await page.locator(".plan a.quiet").evaluateAll((links) => links.map((link) => link.hash))) {
      await page.goto(address);
      await expect(page.locator(".stages, .waiting")).toHaveCount(0);
      await expect(page, address).not.toHaveTitle(/No such page/);
      await expect(page.locator(".notice"), address).toHaveCount(0);
      await visit(page, `teach/${game}`);
    }
  });
}

test("every sheet prints on one page of A4 and of Letter", async ({ page }) => {
  const sheets = { print: 6, "teach/ludus": 1, "teach/rithmomachia": 1, "teach/means": 1, "teach/ludus/worksheet": 1, "teach/ludus/answers": 1, "teach/rithmomachia/worksheet": 1, "teach/rithmomachia/answers": 1 };
  for (const [route, count] of Object.entries(sheets)) {
    await visit(page, route);
    for (const format of ["A4", "Letter"]) expect(pagesIn(await page.pdf({ format })), `${route} ${format}`).toBe(count);
  }
});
