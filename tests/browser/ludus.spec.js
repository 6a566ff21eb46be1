import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectBoard, test } from "./support/index.js";
import { SIZES, button, choose, keyboard, pointer, saves, status } from "./support/play.js";

const PRIMARY = /^(Throw|Spin|See who won|Play again)/;

for (const [size, viewport] of Object.entries(SIZES)) {
  test.describe(`on a ${size}`, () => {
    test.use({ viewport, hasTouch: size === "phone" });

    // Each board meets each size and each kind of input once.
    const inputs = size === "phone" ? ["pointer", "keyboard"] : ["keyboard", "pointer"];
    for (const [board, mode, by] of [["square", "letters", inputs[0]], ["round", "pointer", inputs[1]]]) {
      test(`a whole game on the ${board} board, by ${by}${size === "desktop" ? " @main" : ""}`, async ({ page }) => {
        const input = by === "keyboard" ? keyboard(page) : pointer(page, size === "phone");
        await page.goto(`#/ludus?mode=${mode}&names=Ada,Odo&ending=first-4&seed=1`);
        await expectBoard(page, board);
        await expect(page.getByRole("main")).toContainText(/About \d+ (throws|spins)/);
        while (!(await saves(page)).some((record) => /Result "\d"/.test(record))) await input.press(PRIMARY);
        await expect(status(page)).toContainText(/(Ada|Odo) wins with 4 virtues/);
        await expect(page.getByText(/the losers call (Ada|Odo) master/)).toBeVisible();
        await expect(page.getByText("everyone must practise the virtues")).toBeVisible();
        await expectAccessible(page);
        await input.press("Play again");
        await expect(status(page)).toContainText("Ada to");
      });
    }
  });
}

async function enter(page, written) {
  await page.getByLabel("Or type it").fill(written);
  await page.keyboard.press("Enter");
}

test("real dice are entered, and each throw and the score are explained @main", async ({ page }) => {
  await page.goto("#/ludus?players=1&ending=noon-20");
  await choose(page, "Use real dice");
  const board = page.locator("main");
  for (const [written, ...told] of [
    ["123B", "Peace", "It needed B, C, D or F"],
    ["211B", "Faith", "Won"],
    ["211B", "already hold"],
    ["111G", "Charity", "Throw the cubes again for an A"],
    ["+123", "Won at the second throw", "Karitas counts double"],
    ["666M", "Humility", "Union of 21: counts 2 × 18", "It makes a union with Karitas", "40 points"],
  ]) {
    await enter(page, written);
    for (const words of told) await expect(board).toContainText(words);
  }
  await enter(page, "789");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("“789” is not a throw");
  await page.getByLabel("Or type it").fill("");
  for (const [cube, pips] of ["1", "2", "3"].entries()) await button(page.getByRole("group", { name: `Cube ${cube + 1}` }), pips).click();
  await button(page, "MNPR").click();
  await button(page, /^Enter$/).click();
  await expect(status(page)).toContainText("You won Pax");
});

test("a pasted class list plays itself to the end, and its names stay text", async ({ page }) => {
  const names = Array.from({ length: 30 }, (_, seat) => `<i>Pupil ${seat + 1}`);
  await page.goto("#/ludus");
  await choose(page, "New game");
  await page.getByLabel(/^Names/).fill([...names, "One too many"].join("\n"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("1 to 30 players");
  await page.getByLabel(/^Names/).fill(names.join("\r\n\r\n"));
  await expect(page.getByRole("group", { name: "The computer plays for" }).getByRole("button", { pressed: false })).toHaveCount(30);
  await button(page, "Start the game").click();
  await expect(page.locator(".roll .name")).toHaveText(names);
  await expectAccessible(page);
  await button(page, "Autoplay").click();
  await button(page, "Fastest").click();
  await button(page, "To the end").click();
  await expect(button(page, "Play again")).toBeVisible({ timeout: 60_000 });
  await expect(status(page)).toContainText("<i>Pupil");
});

test("a tap on the needle spins it, and it stops on the virtue drawn", async ({ page }) => {
  await page.goto("#/ludus?mode=pointer&players=2&seed=1");
  await page.locator(".hub").click();
  await expect(status(page)).toContainText("Player 1 won");
  const [needle, sector] = [page.locator(".needle"), page.locator(".current path")];
  const bearing = await sector.evaluate((path) => {
    const { x, y, width, height } = path.getBBox();
    return ((Math.atan2(x + width / 2, -y - height / 2) * 180) / Math.PI + 360) % 360;
  });
  expect(Math.abs(Number((await needle.getAttribute("transform")).match(/[\d.]+/)[0]) - bearing)).toBeLessThan(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a thrower finds and spells a virtue, which then stands by name @main", async ({ page }) => {
    await page.goto("#/ludus?seed=3&players=2");
    await button(page, "Read the dice myself").click();
    await button(page, "Throw").click();
    await button(page, "Lenitas").click();
    await expect(status(page)).toHaveText("Lenitas is 2, 5 and 5. Your cubes show 2, 4 and 6.");
    await expectAccessible(page);
    await button(page, "Paupertas").click();
    await expectAccessible(page);
    for (const letter of "AUEAP") await page.getByRole("button", { name: letter, exact: true, pressed: false }).first().click();
    await expect(status(page)).toContainText("Player 1 won Paupertas.");
    await expect(page.locator(".centre")).toContainText("it would make a union");
    await expect(page.locator(".won-names").first()).toHaveText("Paupertas Poverty");
  });

  test("a gallery's code carries the virtues won to a page that saves them as a picture", async ({ page, site }) => {
    const finish = async (options) => {
      await page.goto(`#/ludus?seed=3&players=1&mode=pips&ending=first-2${options}`);
      for (const name of ["Throw", "Throw", "Keep your virtues"]) await button(page, name).tap();
      await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
    };
    await finish("&kiosk=600");
    await expect(page.getByRole("img", { name: /^Scan this/ })).toBeVisible();
    await expect(button(page, "Save as a picture")).toHaveCount(0);
    await expectAccessible(page);

    await page.goto(`${site.url}#/keepsake?virtues=paupertas,pax`);
    await expect(page.getByRole("listitem")).toHaveText(["PaxPeace", "PaupertasPoverty"]);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a picture").tap()]);
    const picture = readFileSync(await download.path());
    expect([download.suggestedFilename(), picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["virtues.png", "PNG", 1080]);
  });
});
