import { expect, expectAccessible, test } from "./support/index.js";
import { SIZES, button, choose, square, status } from "./support/play.js";

test.use({ viewport: SIZES.phone, hasTouch: true });

const inDanger = (page) => page.locator("[data-danger]").evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());

test("a newcomer is led to a capture and an escape, and home offers the game again @main @quick", async ({ page }) => {
  await page.goto("#/");
  await page.getByRole("link", { name: /Begin the battle/ }).click();
  for (const [prompt, touch] of [["Touch your 5", "d11"], ["makes 20", "d10"], ["touch the enemy", "d5"], ["Touch your 30", "c12"]]) {
    await expect(page.locator(".prompt")).toContainText(prompt);
    await square(page, touch).click();
  }
  await expect(status(page)).toContainText("The enemy’s 6 takes your 30 from c6");
  await expect(page.getByRole("grid")).toContainText("6 × 5 = 30");
  await expect(square(page, "c12")).toHaveAttribute("aria-label", "c12, Odd triangle 30, In danger");
  await expectAccessible(page);
  await square(page, "c15").click();
  await expect(page.locator(".prompt")).toContainText("Well done");

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "Go on with Rithmomachia, after 4 turns" }).click();
  await expect(square(page, "c15")).toHaveAttribute("aria-label", /triangle 30/);
});

test("a destination that exposes the piece is marked, and the key's switch puts the marks away", async ({ page }) => {
  await page.goto("#/rithmomachia?opponent=human&position=C6d5,C2a1/C3d9,C5h16/-/-/even");
  await square(page, "d5").tap();
  await expect.poll(() => inDanger(page)).toEqual(["d5", "d6"]);
  await button(page, "Key to the marks").tap();
  await expectAccessible(page);
  await button(page, "Coach").tap();
  await expect.poll(() => inDanger(page)).toEqual([]);
});

test("two captures are shown one after the other, and again on request", async ({ page }) => {
  await page.goto("#/rithmomachia?opponent=human&rules=modern&position=C8c7/T56d2,T16d9,T64d15/-/-/even");
  await square(page, "c7").tap();
  await square(page, "d8").tap();
  const banner = page.locator(".banner");
  await expect(banner).toHaveText("8 × 7 = 56");
  await expect(banner).toHaveText("8 × 2 = 16");
  await button(page, "Show again").tap();
  await expect(banner).toHaveText("8 × 7 = 56");
});

test("New game brings fair terms with a rule set, warns of a forced loss, and seats two face to face", async ({ page }) => {
  await page.goto("#/rithmomachia");
  await button(page, "Options").tap();
  await expect(page.locator(".menu > *")).toHaveCount(13);
  await button(page, "Close").tap();
  await choose(page, "New game");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Even is much the weaker side");
  await button(dialog, "Modern").tap();
  await expect(dialog.locator(".warning")).toHaveCount(0);
  await dialog.getByLabel("Pieces", { exact: true }).fill("2");
  await expect(dialog).toContainText("Even can win by force");
  await button(dialog, "Use fair terms").tap();
  await dialog.getByLabel("Opponent").selectOption("human");
  await dialog.getByLabel("You sit").selectOption({ label: "Face to face" });
  await button(dialog, "Start the game").tap();

  await square(page, "c4").tap();
  await square(page, "b5").tap();
  const far = page.locator('[data-seat="odd"]');
  await expect(far).toContainText("Odd to play");
  await expect(far.locator("> div")).toHaveCSS("rotate", "180deg");
  await expect(page.locator(".stage .piece.odd").first()).toHaveCSS("rotate", "180deg");
  await expect(button(far, "Hint")).toBeVisible();
  await expect(far).toContainText("Bodies: take");
  for (const [side, rotation] of [["Odd", "180deg"], ["Even", "none"]]) {
    await button(page.locator(`[data-seat="${side.toLowerCase()}"]`), "Options").tap();
    await button(dialog, "Resign").tap();
    await expect(dialog).toContainText(`Does ${side} give up`);
    await expect(dialog).toHaveCSS("rotate", rotation);
    await button(dialog, "Keep playing").tap();
  }
  await expectAccessible(page);
});
