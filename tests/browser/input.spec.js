// Real people tap twice, hold keys, drag, and rest a second finger on the glass.

import { expect, expectBoard, test } from "./support/index.js";
import { SIZES, button, choose, saves, square, status, type } from "./support/play.js";
import { centre, doubleTap, drag } from "./support/touch.js";

test.use({ hasTouch: true, reducedMotion: "reduce" });

const battle = (position) => `#/rithmomachia?opponent=human&position=${position}`;
const written = async (page) => ((await saves(page))[0] ?? "").split("\n\n")[1]?.split(/\s+/).filter((word) => /\w$/.test(word)) ?? [];

test("a double tap throws once, on the button and on the needle @quick", async ({ page }) => {
  await page.setViewportSize(SIZES.phone);
  await page.goto("#/ludus?players=3&seed=5&mode=pointer");
  await doubleTap(page, button(page, "Spin the needle"));
  await expect(status(page)).toContainText("Player 2 to spin");
  await doubleTap(page, page.locator("svg[data-board]"));
  await expect(status(page)).toContainText("Player 3 to spin");
  expect(await written(page)).toHaveLength(2);
});

test("a held Enter throws once, and Ctrl+Z takes that back", async ({ page }) => {
  await page.goto("#/ludus?players=3&seed=5");
  await button(page, "Throw the dice").focus();
  for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await written(page)).toHaveLength(1);
  await page.keyboard.press("Control+z");
  await expect.poll(() => written(page)).toHaveLength(0);
});

test("a double tap on a capture does not play the next player's", async ({ page }) => {
  await page.goto(battle("C8a1,C2h1,T9f12/T16a4,C3f16,C5h16/-/-/even"));
  await doubleTap(page, button(page, "Take the 16"));
  await expect(status(page)).toContainText("Odd to play");
  expect(await written(page)).toEqual(["xa4"]);
});

test("a double tap deletes once, and that can be undone", async ({ page }) => {
  await page.goto(battle("start"));
  await type(page, "f4-f5");
  await choose(page, "Saved games");
  await doubleTap(page, button(page, "Delete"));
  await expect(page.getByRole("listitem")).toContainText("Deleted.");
  expect(await saves(page)).toHaveLength(0);
  await button(page, "Undo").press("Enter");
  await expect.poll(() => written(page)).toEqual(["f4-f5"]);
});

test("a piece is dragged to its square, and from there onto its victim", async ({ page }) => {
  await page.goto(battle("C8b1,C2h1/T16a4,C3f16,C5h16/-/-/even"));
  await expectBoard(page);
  await drag(page, square(page, "b1"), square(page, "a1"));
  await drag(page, square(page, "a1"), square(page, "a4"));
  await expect.poll(() => written(page)).toEqual(["b1-a1xa4"]);
});

test("a drag moves one element in each frame", async ({ page }) => {
  await page.goto(`${battle("start")}&coach=1`);
  await expectBoard(page);
  const from = await centre(square(page, "f4"));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 40, from.y);
  await expect(page.locator(".lifted")).toBeAttached();
  await page.evaluate(async () => {
    await new Promise((wake) => setTimeout(wake, 200)); // What lifting it has to say.
    globalThis.changes = [];
    new MutationObserver((records) => globalThis.changes.push(records.map(({ target }) => target.getAttribute("class"))))
      .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  await page.mouse.move(from.x + 240, from.y + 50, { steps: 10 });
  await expect.poll(async () => Math.round((await centre(page.locator(".carried .body"))).x - from.x)).toBeGreaterThan(237);
  expect(await page.evaluate(() => globalThis.changes)).toEqual(Array(10).fill(["carried"]));
});

test("a second finger does not end a drag", async ({ page }) => {
  await page.goto(battle("start"));
  await expectBoard(page);
  const [from, to, other] = await Promise.all(["f4", "f5", "d9"].map((name) => centre(square(page, name))));
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [held, second] = [{ ...to, id: 0 }, { ...other, id: 1 }];
  await touch("touchStart", { ...from, id: 0 });
  await touch("touchMove", held);
  await touch("touchStart", held, second);
  await touch("touchEnd", second);
  await touch("touchEnd");
  await expect.poll(() => written(page)).toEqual(["f4-f5"]);
});

test("the field for turns keeps the focus when a keyboard shrinks the window", async ({ page }) => {
  await page.goto(battle("start"));
  const field = page.getByRole("textbox", { name: "Type a turn" });
  await field.fill("f4-");
  await page.setViewportSize({ width: 1024, height: 400 });
  await expect(page.locator(".shell.low")).toBeVisible();
  await expect(field).toBeInViewport({ ratio: 1 });
  await page.keyboard.type("f5\n");
  await expect.poll(() => written(page)).toEqual(["f4-f5"]);
});

test("a pinch leaves a gallery screen at its own size", async ({ page }) => {
  await page.goto("#/?kiosk=90");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.synthesizePinchGesture", { x: 600, y: 100, scaleFactor: 3, gestureSourceType: "touch" });
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});
