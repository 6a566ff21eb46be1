import { expect, expectBoard, test } from "./support/index.js";
import { button, choose, status } from "./support/play.js";

test("one tap from the home page starts each board, and Back returns @main @quick", async ({ page }) => {
  await page.goto("#/");
  for (const [board, name] of [["square", /Dice of Virtue/], ["round", /Wheel of Virtue/], ["battle", /Battle of Numbers/]]) {
    await page.getByRole("link", { name }).click();
    await expectBoard(page, board);
    await expect(status(page)).toContainText("Your turn");
    await expect(page.getByRole("heading", { name: "Computer" })).toBeVisible();
    await page.evaluate(() => history.back());
  }
  await expect(page.getByRole("heading", { name: "Cloister" })).toBeVisible();
});

test("a bad option is named, and the rest opens @main", async ({ page }) => {
  await page.goto("#/rithmomachia?victory=corpore-25&position=<b>nowhere&opponent=human");
  await expectBoard(page);
  await expect(page.getByText("could never reach the victory “corpore-25”")).toBeVisible();
  await expect(page.getByText("The option “position” was left out.")).toBeVisible();
  await button(page, "Dismiss").click();
  await expect(status(page)).toContainText("Even to play");
});

for (const game of ["ludus", "rithmomachia"]) {
  test(`each rule of ${game} is marked with its source, and the way back is to the game`, async ({ page }) => {
    await page.goto(`#/${game}`);
    await choose(page, "Rules and sources");
    await expect(page.locator(".source.ours").first()).toBeVisible();
    await expect(page.locator(".rules li:not(:has(.source))")).toHaveCount(0);
    await button(page, "Back to the game").click();
    await expect(status(page)).toContainText("Your turn");
  });
}

test("Back returns to the reader's place on a long page", async ({ page }) => {
  await page.goto("#/rules/ludus");
  const link = page.getByRole("main").getByRole("link", { name: /Rithmomachia/ });
  await link.click();
  await expect(page.getByRole("heading", { level: 1, name: /Rithmomachia/ })).toBeInViewport();
  await page.goBack();
  await expect(link).toBeInViewport();
});
