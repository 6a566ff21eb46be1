import { readFile } from "node:fs/promises";
import { NEXT_VERSION, writeNextVersion } from "./support/built.js";
import { crawl } from "./support/crawl.js";
import { BOARDS, expect, expectAccessible, expectBoard, faults, test } from "./support/index.js";
import { centre } from "./support/touch.js";

const kiosk = (address, seconds = 30) => `${address}${address.includes("?") ? "&" : "?"}kiosk=${seconds}`;
const button = (page, name) => page.getByRole("button", { name }).first();
const warning = (page) => page.getByText("Are you still there?");
const invitation = (page) => button(page, "Tap to play");
const turnsShown = (page) => page.locator("[data-ply], .latest li");
const stored = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));

/** Opens a kiosk whose clock only the test moves. */
async function open(page, address) {
  await page.clock.install();
  // This clock's ids exceed the 32 bits of a real one's, so wasm could not cancel a frame by them.
  await page.addInitScript(() => {
    const [request, cancel, ids] = [requestAnimationFrame, cancelAnimationFrame, []];
    globalThis.requestAnimationFrame = (draw) => ids.push(request(draw));
    globalThis.cancelAnimationFrame = (id) => cancel(ids[id - 1]);
  });
  await page.goto(address);
  await expect(page.locator("[data-kiosk] main")).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await page.keyboard.press("Shift");
}

const wait = (page, seconds) => page.clock.runFor(seconds * 1000);

async function leave(page) {
  await wait(page, 41);
  await expect(page.locator("main.curtain")).toBeVisible();
}

test("no link or button on any page leads out", async ({ page, context }) => {
  test.slow();
  const outside = [];
  context.on("page", (tab) => outside.push(tab.url()));
  for (const event of ["download", "dialog", "filechooser"]) page.on(event, () => outside.push(event));
  await page.goto(kiosk("#/", 3600));
  await expect(page.getByRole("link", { name: /of Virtue/ })).toHaveCount(2);
  const { exits, sections, pressed } = await page.evaluate(crawl, [
    [kiosk(BOARDS.square, 3600), "Throw the dice", "Options"],
    [kiosk("#/rithmomachia?opponent=1&side=odd", 3600), "Options", "Resign", "Resign", "Options"],
    [kiosk("#/", 3600)],
  ]);
  test.info().annotations.push({ type: "pressed", description: String(pressed) });
  expect([...exits, ...outside]).toEqual([]);
  expect(sections).toEqual(expect.arrayContaining(["games", "history", "learn", "ludus", "numbers", "odds", "rithmomachia", "rules"]));
  expect(sections.filter((section) => ["embed", "open", "print", "counts"].includes(section))).toEqual([]);
});

test("pages= limits what any link or button leads to", async ({ page }) => {
  const address = kiosk("#/?pages=ludus", 3600);
  await page.goto(address);
  await expect(page.getByRole("link", { name: /of Virtue/ })).toHaveCount(2);
  expect(await page.evaluate(crawl, [[address]])).toMatchObject({ exits: [], sections: ["", "ludus", "rules"] });
});

test("a link opens no tab or menu, however it is pressed", async ({ page, context }) => {
  await page.goto(kiosk("#/"));
  const link = page.getByRole("link", { name: /Battle of Numbers/ });
  for (const type of ["contextmenu", "dragstart", "drop"]) {
    expect(await link.evaluate((link, type) => link.dispatchEvent(new Event(type, { bubbles: true, cancelable: true })), type)).toBe(false);
  }
  await link.click({ button: "middle" });
  await link.click({ modifiers: ["ControlOrMeta"] });
  await expectBoard(page);
  expect(context.pages()).toHaveLength(1);
  expect(page.url()).toMatch(/#\/\?kiosk=30$/);
});

for (const [width, height] of [[1920, 1080], [1080, 1920], [768, 1024]]) {
  test(`at ${width}×${height} the controls are large, labelled and low, and nothing needs a keyboard`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [board, address] of Object.entries(BOARDS)) {
      await page.goto(kiosk(address, 3600));
      await expectBoard(page, board);
      for (const name of ["Home", "How to play", "Options", "Deutsch"]) {
        const control = page.locator("a, button").filter({ hasText: name, visible: true });
        const [box, words] = [await control.boundingBox(), await control.getByText(name).boundingBox()];
        expect([name, box.height >= 48, box.y > height * 0.8, box.y + box.height <= height, words.width > 30]).toEqual([name, true, true, true, true]);
      }
      await button(page, "New game").click();
      await page.getByText("More options").click();
      await expect(page.getByRole("textbox")).toHaveCount(0);
    }
  });
}

test.describe("left alone", () => {
  test.use({ hasTouch: true });

  test("it warns, and the touch that answers presses nothing", async ({ page }) => {
    await open(page, kiosk(BOARDS.square));
    const { x, y } = await button(page, /^Throw/).boundingBox();
    await wait(page, 29);
    await expect(warning(page)).toHaveCount(0);
    await wait(page, 2);
    await expect(page.getByText("in 9 seconds")).toBeVisible();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(warning(page)).toHaveCount(0);
    await wait(page, 29);
    await expect(warning(page)).toHaveCount(0);
    await expect(turnsShown(page)).toHaveCount(0);
    await page.touchscreen.tap(x + 20, y + 20);
    await wait(page, 1);
    await expect(turnsShown(page)).toHaveCount(1);
  });

  test("it warns over a dialog, which is still there afterwards", async ({ page }) => {
    await open(page, kiosk(BOARDS.battle));
    await button(page, "How to play").click();
    await wait(page, 31);
    await warning(page).tap();
    await expect(warning(page)).toHaveCount(0);
    await expect(page.getByRole("dialog", { name: "How to play" })).toBeVisible();
    await leave(page);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("it forgets the visitor's games and language, and spares what was stored outside", async ({ page }) => {
    await page.goto("#/ludus?names=Curator%0AKeeper");
    await button(page, /^Throw/).click();
    const before = await stored(page);
    expect(before).toContain("Curator");
    await page.goto("about:blank");

    await open(page, kiosk("#/"));
    await page.getByRole("link", { name: /Dice of Virtue/ }).click();
    await button(page, /^Throw/).click();
    await wait(page, 1);
    await expect(turnsShown(page)).toHaveCount(1);
    await button(page, "Options").click();
    await page.getByLabel("Colours").selectOption("dark");
    await page.getByRole("dialog").getByRole("button", { name: "Deutsch" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");

    await leave(page);
    await invitation(page).tap();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
    await page.getByRole("link", { name: "Saved games" }).click();
    await expect(page.getByRole("heading", { name: "Saved games" })).toBeVisible();
    await expect(page.locator(".games > li")).toHaveCount(0);
    expect(await stored(page)).toBe(before);
    expect(await page.evaluate(() => [location.hash, history.state])).toEqual(["#/?kiosk=30", null]);
  });

  test("it forgets how far the visitor came in a lesson", async ({ page }) => {
    await open(page, kiosk("#/learn/moving"));
    const square = (name) => page.locator(`[data-square="${name}"]`);
    const solved = page.getByRole("button", { name: /, done/ });
    for (const name of ["d6", "d7"]) await square(name).click();
    await expect(solved).toHaveCount(1);
    await leave(page);
    await invitation(page).tap();
    await expect(square("d6")).toHaveAttribute("aria-label", /8/);
    await expect(solved).toHaveCount(0);
    expect(await stored(page)).toBe("[]");
  });

  test("it shows each board in turn", async ({ page }) => {
    await open(page, kiosk("#/"));
    for (const board of ["square", "battle", "round"]) {
      await leave(page);
      await expectBoard(page, board);
      await page.keyboard.press("Enter");
      await expect(page.getByRole("heading", { name: "The Dice of Virtue" })).toBeVisible();
    }
  });

  for (const [board, address] of Object.entries(BOARDS)) {
    test(`the ${board} board plays itself until a touch, which starts a new game`, async ({ page }) => {
      await page.goto(kiosk(address, 2));
      const turns = turnsShown(page);
      await expect(invitation(page)).toBeVisible();
      await expectBoard(page, board);
      await expect.poll(() => turns.count()).toBeGreaterThanOrEqual(2);
      if (board === "square") await expectAccessible(page);
      await page.touchscreen.tap(683, 400);
      await expect(invitation(page)).toHaveCount(0);
      expect(await turns.count()).toBe(0);
    });
  }
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("an update waits for the visitor to leave, then arrives by itself", async ({ page, site }) => {
    await open(page, kiosk(BOARDS.square));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.mounts["/"] = await writeNextVersion(test.info().outputPath("next"));
    await page.evaluate(() => new Promise((ready) => (cloister.onUpdate(ready), dispatchEvent(new Event("online")))));
    await wait(page, 35);
    await expect(warning(page)).toBeVisible();
    await expect(page.getByText("new version")).toHaveCount(0);
    await page.clock.resume();
    await expect(page.locator("script[defer]")).toHaveAttribute("src", new RegExp(NEXT_VERSION));
    await expect(page.locator('[data-kiosk] svg[data-board="square"]')).toBeVisible();
  });
});

test("a screen that could not start tries again by itself", async ({ page, site, problems }) => {
  problems.allow(/Failed to load resource/);
  site.fault = faults.missing(/page_bg\.wasm$/);
  await page.clock.install();
  await page.goto(kiosk(BOARDS.round));
  await expect(page.locator("#boot-download")).toBeVisible();
  site.fault = undefined;
  await page.clock.fastForward(31_000);
  await expectBoard(page, "round");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 1920, height: 1080 } });

  test("a double tap on the invitation presses nothing that appears under it", async ({ page }) => {
    await open(page, kiosk("#/"));
    const place = await centre(button(page, "Deutsch"));
    await leave(page);
    await page.clock.resume();
    const [session, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
    for (const timestamp of [start, start + 0.15]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [place], timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await expect(invitation(page)).toHaveCount(0);
    }
    await page.waitForTimeout(500);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("with counts=1 staff read and download the totals, and visitors cannot", async ({ page }) => {
  await open(page, `${kiosk(BOARDS.square)}&counts=1`);
  await button(page, "Throw").click();
  await wait(page, 20);
  await page.keyboard.press("Shift");
  await leave(page);
  await invitation(page).click();
  await page.clock.resume();
  await page.goto(kiosk("#/counts"));
  await expect(page.getByText("The totals are for staff.")).toBeVisible();
  await page.goto("#/counts");
  await expect(page.locator(".lead")).toContainText(": 2. Average length: 0.2 min");
  await expect(page.getByRole("row", { name: "The Dice of Virtue" })).toHaveText(/Virtue1$/);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download as CSV").click()]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/^\ufeffday,visits,seconds,.*\n\d{4}-\d\d-\d\d,2,20,/);
});
