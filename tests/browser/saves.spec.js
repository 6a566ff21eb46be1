import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectBoard, test } from "./support/index.js";
import { button, choose, saves, square, status, type } from "./support/play.js";

const TWO = "#/rithmomachia?position=start&opponent=human";
const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}.txt`, "utf8");
const plies = (page) => page.locator("[data-ply]");

test("a game resumes after a reload, outlives a new one, and can be deleted @main @quick", async ({ page }) => {
  await page.goto(TWO);
  await type(page, "f4-f5 f13-f12");
  await page.reload();
  await expect(plies(page)).toHaveCount(2);
  await choose(page, "New game");
  await button(page, "Start the game").click();
  await expect(plies(page)).toHaveCount(0);
  await choose(page, "Saved games");
  await page.getByRole("listitem").filter({ hasText: "2 turns" }).getByRole("link", { name: "Continue" }).click();
  await expect(plies(page)).toHaveCount(2);
  await choose(page, "Saved games");
  await button(page, "Delete").last().click();
  expect(await saves(page)).toHaveLength(1);
});

test("two tabs on one game keep both lines", async ({ page, context, site }) => {
  await page.goto(TWO);
  await type(page, "f4-f5");
  const other = await context.newPage();
  await other.goto(site.url + TWO);
  await expect(plies(other)).toHaveCount(1);
  await type(page, "f13-f12");
  await type(other, "e13-e12");
  await expect(other.getByText("changed in another tab")).toBeVisible();
  expect((await saves(other)).map((record) => record.trim().split(" ").at(-1)).sort()).toEqual(["e13-e12", "f13-f12"]);
});

test("with storage full, play goes on and the page says that it is not saved", async ({ page }) => {
  await page.goto(TWO);
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await type(page, "f4-f5 f13-f12");
  await expect(page.getByText("Not saved")).toBeVisible();
  await expect(plies(page)).toHaveCount(2);
});

test("saves of version 1 open, and a damaged or newer one is kept and reported", async ({ page }) => {
  const stored = {
    "0123456789ab": fixture("rithmomachia"),
    "00ff00ff00ff": fixture("ludus"),
    ba9876543210: fixture("pointer"),
    newer: fixture("ludus").replace('Cloister "1"', 'Cloister "99"'),
    damaged: fixture("pointer").replace("Amor", "Am?r"),
  };
  await page.goto("#/");
  await page.evaluate((stored) => Object.entries(stored).forEach(([id, text]) => (localStorage[`cloister:game:${id}`] = text)), stored);
  await page.getByRole("link", { name: "Saved games" }).click();
  for (const words of ["Ada wins with 2 virtues", "Ælfgifu", "newer version of Cloister", "Line 14"]) {
    await expect(page.getByText(words).first()).toBeVisible();
  }
  await expectAccessible(page);
  await page.goto("#/ludus?mode=pointer&game=damaged");
  await expect(page.getByText(/It is still in Saved games.*Line 14/)).toBeVisible();
  await button(page, "Spin").click();
  expect(await saves(page)).toEqual(expect.arrayContaining(Object.values(stored)));
});

test("a record is copied, downloaded and opened, and play goes on from any turn", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(TWO);
  await type(page, "f4-f5 f13-f12 f5-f6");
  await choose(page, "Share this game");
  await page.getByText("The record as text").click();
  await button(page, "Copy the record").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain("1. f4-f5 f13-f12\n2. f5-f6");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe(copied);

  await page.evaluate(() => localStorage.clear());
  await page.getByRole("link", { name: "Open a record" }).click();
  await page.getByLabel("Choose a file").setInputFiles(await download.path());
  await plies(page).first().click();
  await button(page, "Play from here").click();
  await type(page, "e13-e12");
  await expect(plies(page)).toHaveText(["f4–f5", "e13–e12"]);
  expect(await saves(page)).toHaveLength(2);
});

test("a pasted record reads as it was typed, and a bad one names its line @main", async ({ page }) => {
  await page.goto("#/open");
  const paste = async (text) => {
    await page.getByLabel("Record or link").fill(text);
    await button(page, /^Open$/).click();
  };
  await paste("1. f4-f5 f13-f12\n2. f5-f8");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Line 2: f5-f8 cannot be played. A circle moves exactly 1 square.");
  await paste("[EVEN “<img src=x>”]\r\n\r\nF4–F5 F13–F12");
  await expect(status(page)).toContainText("<img src=x> to play. Choose a piece.");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a file over 1 MB is refused", async ({ page }) => {
  await page.goto("#/open");
  await page.getByLabel("Choose a file").setInputFiles({ name: "huge.txt", mimeType: "text/plain", buffer: Buffer.alloc(20_000_000, "f4-f5 ") });
  await expect(page.getByRole("main").getByRole("alert")).toContainText("over 1 MB");
});

test("two friends play by sending links", async ({ page, browser, site }) => {
  const friend = await browser.newPage();
  const send = async (from, to) => {
    await button(from, "Send your turn").click();
    await to.goto(await from.getByLabel("Link", { exact: true }).inputValue());
    await expectBoard(to);
  };
  await page.goto(`${site.url}#/rithmomachia?position=start&opponent=friend`);
  await type(page, "f4-f5");
  await send(page, friend);
  await expect(status(friend)).toContainText("Your turn");
  const left = async (name) => (await square(friend, name).boundingBox()).x;
  expect(await left("a16")).toBeLessThan(await left("a1"));
  await type(friend, "f13-f12");
  await send(friend, page);
  await expect(plies(page)).toHaveCount(2);
  expect(await saves(page)).toHaveLength(1);
  await friend.close();
});
