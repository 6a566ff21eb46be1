import { expect, expectAccessible, test } from "./support/index.js";
import { SIZES, button, square, status } from "./support/play.js";

test.use({ viewport: SIZES.phone, hasTouch: true });

const inDanger = (page) => page.locator("[data-danger]").evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());

test("a newcomer is led to a capture and an escape, and home offers the game again @main @quick", async ({ page }) => {
  await page.goto("#/");
  await page.getByRole("link", { name: /Start the battle/ }).click();
  for (const [prompt, touch] of [["Tap your 5", "d11"], ["makes 20", "d10"], ["Tap the marked 20", "d5"], ["Tap your 30", "c12"]]) {
    await expect(page.locator(".prompt")).toContainText(prompt);
    await square(page, touch).click();
  }
  await expect(status(page)).toContainText("From c6, the enemy’s 6 takes your 30");
  await expect(page.getByRole("grid")).toContainText("6 × 5 = 30");
  await expect(square(page, "c12")).toHaveAttribute("aria-label", "c12, Odd triangle 30, In danger");
  await expectAccessible(page);
  await square(page, "c15").click();
  await expect(page.locator(".prompt")).toContainText("Well done");

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "Continue Rithmomachia, after 4 turns" }).click();
  await expect(square(page, "c15")).toHaveAttribute("aria-label", /triangle 30/);
});

test("a destination that exposes the piece is marked, and the key's switch puts the marks away", async ({ page }) => {
  await page.goto("#/rithmomachia?opponent=human&position=C6d5,C2a1/C3d9,C5h16/-/-/even");
  await square(page, "d5").tap();
  await expect.poll(() => inDanger(page)).toEqual(["d5", "d6"]);
  await button(page, "Coach").tap();
  await expectAccessible(page);
  await button(page, "Off").tap();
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
  await expect(page.locator(".menu > *")).toHaveCount(14);
  await button(page, "Close").tap();
  await button(page, "New game").tap();
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator("[aria-pressed], select").filter({ visible: true })).toHaveCount(4);
  await button(dialog, "The quick modern game").tap();
  await expect(button(dialog, "The quick modern game")).toContainText(/Capture 6 pieces\. About \d min/);
  await expect(dialog.locator(".warning")).toHaveCount(0);
  await dialog.getByText("More options").tap();
  await dialog.getByLabel("Pieces", { exact: true }).fill("2");
  await expect(dialog).toContainText("Even has a sure win");
  await button(dialog, "Make it fair").tap();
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
  await expect(far).toContainText(/Capture 6 pieces.*Modern/);
  for (const [side, rotation] of [["Odd", "180deg"], ["Even", "none"]]) {
    await button(page.locator(`[data-seat="${side.toLowerCase()}"]`), "Options").tap();
    await button(dialog, "Resign").tap();
    await expect(dialog).toContainText(`Does ${side} give up`);
    await expect(dialog).toHaveCSS("rotate", rotation);
    await button(dialog, "Keep playing").tap();
  }
  await expectAccessible(page);
});

test("a capture is left to be found, its prisoner travels to the tray, and the game ends on a card @main", async ({ page }) => {
  await page.goto("#/rithmomachia?coach=find&victory=corpore-1&position=C6c5,C2a1/T30d11,C3h16/-/-/even");
  await expect(status(page)).toHaveText("Your turn. There is a capture to find.");
  await expect(page.getByRole("gridcell", { name: /capture/i })).toHaveCount(0);
  await button(page, "Show me").click();
  await expect(square(page, "c5")).toHaveAccessibleName(/Can capture/);
  await square(page, "c5").click();
  await square(page, "d11").click();

  const prisoner = page.locator(".tray.near .place svg");
  const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2].map((own) => Math.round(own / 4));
  await prisoner.evaluate((piece) => piece.getAnimations().forEach((travel) => (travel.pause(), (travel.currentTime = 0))));
  expect(centre(await prisoner.boundingBox())).toEqual(centre(await square(page, "d11").boundingBox()));
  await prisoner.evaluate((piece) => piece.getAnimations().forEach((travel) => travel.finish()));
  expect(centre(await prisoner.boundingBox())).toEqual(centre(await page.locator(".tray.near .place").boundingBox()));

  const card = page.getByRole("group", { name: "You win." });
  await expect(card).toContainText("Your best capture: the 30 by assault, 6 × 5 = 30.");
  await expect(page.locator(".primary")).toHaveText(["Try level 2"]);
  await expectAccessible(page);
  await button(card, "Dismiss").click();
  await expect(card).toHaveCount(0);
  await expect(button(page, "Try level 2")).toBeVisible();
});

test("the home page is short and offers a friend, and a page of text leads to the others from its top", async ({ page }) => {
  await page.goto("#/");
  await expect(page.locator("#app").locator("a, button")).toHaveCount(13);
  await button(page, "Play a friend").tap();
  await page.getByRole("link", { name: "Two players, one device" }).first().tap();
  await expect(status(page)).toContainText("Even to play");
  await expect(page.locator(".victory")).toContainText("Smith & Eaton");
  await page.goto("#/history");
  await button(page.getByRole("banner"), "Menu").tap();
  await page.getByRole("dialog").getByRole("link", { name: "Embed" }).tap();
  await expect(page).toHaveURL(/#\/embed$/);
});
