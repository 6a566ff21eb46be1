import { expect, expectAccessible, expectBoard, test } from "./support/index.js";
import { SIZES, button, choose, keyboard, makeTurn, pointer, saves, square, status, type, vectorGame } from "./support/play.js";

const TWO = "#/rithmomachia?position=start&opponent=human&coach=0";

for (const [size, viewport] of Object.entries(SIZES)) {
  test.describe(`on a ${size}`, () => {
    test.use({ viewport, hasTouch: size === "phone" });

    for (const by of ["pointer", "keyboard"]) {
      const everywhere = size === "desktop" && by === "pointer" ? " @main" : "";
      const isWhole = size === "phone" && by === "pointer";
      test(`${isWhole ? "a whole game, with its ransom and its triumph," : "a game's ransom and its triumph"} by ${by}${everywhere}`, async ({ page }) => {
        test.slow();
        const { addressAfter, turns, result } = vectorGame("yield", "triumph");
        const [input, ransom] = [by === "keyboard" ? keyboard(page) : pointer(page, size === "phone"), turns.indexOf("yield")];
        for (const [from, to] of isWhole ? [[0, turns.length]] : [[ransom - 3, ransom + 2], [turns.length - 4, turns.length]]) {
          await page.goto(addressAfter(from));
          await expect(page).toHaveURL(/#\/rithmomachia/);
          for (const turn of turns.slice(from, to)) await makeTurn(page, input, turn);
        }
        await expect(status(page)).toContainText(new RegExp(`${result} wins`, "i"));
        await expect(page.getByRole("group", { name: "A triumph" })).toContainText(/arithmetic|geometric|harmonic/);
        const record = (await saves(page)).find((own) => own.includes("triumph"));
        expect(record.split("\n\n")[1].split(/\s+/).filter((word) => /^[a-z]/.test(word))).toEqual(turns);
        await input.press("Play again");
        await expect(status(page)).toContainText("Even to play");
      });
    }

    test("a ransom is a choice between two pictured losses", async ({ page }) => {
      await page.goto(`${TWO}&position=S289a1,C36h1,P91b2/C5b8/-/-/odd`);
      await makeTurn(page, pointer(page), "xb2=h1");
      await expect(page.getByRole("group", { name: /Your pyramid is attacked/ }).locator("button svg")).toHaveCount(2);
      await expectAccessible(page);
      await button(page, "Pay the 36").click();
      await expect(page.getByRole("img", { name: "Prisoners: circle 36" })).toBeVisible();
      await expect(status(page)).toContainText("Even to play");
    });
  });
}

test("a dragged piece captures, and the board shows the arithmetic @main @quick", async ({ page }) => {
  await page.goto(`${TWO}&position=S45g2,C2a1/C5g13/-/-/odd`);
  await square(page, "g2").click();
  await expect(status(page)).toContainText("The 5 needs 9 empty squares between, not 10");
  await square(page, "g13").hover();
  await page.mouse.down();
  const { x, y, width } = await square(page, "g12").boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2, { steps: 4 });
  await page.mouse.up();
  await button(page, "Take the 45").click();
  await expect(page.getByRole("grid")).toContainText("5 × 9 = 45");
  await expect(status(page)).toContainText("Odd took the 45 by assault");
});

test("turns are listed, stepped through, undone and redone @main", async ({ page }) => {
  await page.goto(TWO);
  await type(page, "f4-f5 F13–F12 f5-f6");
  await expect(page.locator("[data-ply]")).toHaveText(["f4–f5", "f13–f12", "f5–f6"]);
  await expect(page.locator('[data-ply="2"]')).toHaveAccessibleName("2 Odd circle 9, f13–f12");
  await button(page, "One step back").click();
  await expect(status(page)).toHaveText("Looking back: 2 of 3.");
  await expect(square(page, "f5")).toHaveAttribute("aria-label", "f5, Even circle 2");
  await button(page, "Undo").first().click();
  await expect(page.locator("[data-ply]")).toHaveCount(2);
  await button(page, "Redo").click();
  await expect(square(page, "f6")).toHaveAttribute("aria-label", "f6, Even circle 2");
});

test("a long list of turns opens at the latest", async ({ page }) => {
  const { addressAfter } = vectorGame("yield", "triumph");
  await page.setViewportSize(SIZES.phone);
  await page.goto(addressAfter(20));
  await button(page, "Turns").click();
  await expect(page.locator('[data-ply="20"]')).toBeInViewport();
});

test("players resign, or agree a draw", async ({ page }) => {
  await page.goto(TWO);
  await choose(page, "Resign");
  await button(page, "Resign").click();
  await expect(status(page)).toHaveText("Even resigned. Odd wins.");
  await button(page, "Play again").click();
  await choose(page, "Offer a draw");
  await button(page, "Accept the draw").click();
  await expect(status(page)).toHaveText("A draw, by agreement.");
});

test("players choose a victory and its figures, and one out of reach is refused", async ({ page }) => {
  await page.goto(TWO);
  await choose(page, "New game");
  await page.getByLabel("Pieces", { exact: true }).fill("25");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("corpore-25");
  await expect(button(page, "Start the game")).toBeDisabled();
  await page.getByRole("combobox", { name: "Win by" }).selectOption({ label: "Points and digits" });
  await page.getByLabel("Points", { exact: true }).fill("100");
  await button(page, "Start the game").click();
  await expect(page.getByRole("main")).toContainText("capture 100 points with exactly 8 digits");
});

test("under a proper victory a panel tells what each progression lacks", async ({ page }) => {
  await page.goto(`${TWO}&victory=magna`);
  await expectBoard(page);
  await page.getByRole("button", { name: /Take the \d+ on/ }).first().click();
  expect(await page.getByRole("gridcell", { name: /Marked/ }).count()).toBe(3);
});
