// The second part of the page's wasm, which draws the pages that come after the boards.

import { AGAINST_COMPUTER, BOARDS, expect, expectBoard, expectComputerReplies, faults, test } from "./support/index.js";

const LATER = /later_bg\.wasm$/;
const HISTORY = "#/history";
const expectDrawn = (page) => expect(page.locator("main h2").first()).toBeVisible();

test.use({ serviceWorkers: "block" });

test.describe("without it", () => {
  test.beforeEach(({ site }) => void (site.fault = faults.missing(LATER)));
  test.afterEach(({ site }) => expect(site.requests.join()).not.toContain("later_bg"));

  test("games are played, saved and listed, and the first pages open", async ({ page }) => {
    await page.goto(AGAINST_COMPUTER);
    await expectComputerReplies(page);
    for (const address of ["#/", "#/games", "#/open", "#/nowhere"]) {
      await page.goto(address);
      await page.reload();
      await expect(page.locator("#app h1")).toBeVisible();
    }
  });

  for (const [board, address] of Object.entries(BOARDS)) {
    test(`all that the menu of the ${board} board offers works`, async ({ page }) => {
      await page.setViewportSize({ width: 390, height: 844 });
      await page.goto(address);
      await expectBoard(page, board);
      if (board === "battle") for (const square of ["f4", "f5"]) await page.locator(`[data-square="${square}"]`).click();
      else await page.getByRole("button", { name: /^(Throw|Spin)/ }).click();
      const buttons = page.getByRole("dialog").getByRole("button").filter({ hasText: /\w/, hasNotText: "Full screen", visible: true });
      const openMenu = async () => {
        await page.reload();
        await page.getByRole("button", { name: "Options" }).click();
        await expect(buttons.first()).toBeVisible();
      };
      await openMenu();
      expect(await buttons.count()).toBeGreaterThan(4);
      for (let index = 0; index < (await buttons.count()); index++) {
        await buttons.nth(index).dispatchEvent("click");
        await expect(page.locator("#boot")).toHaveCount(0);
        await openMenu();
      }
    });
  }
});

test("a later page waits for it, and it is fetched once @main", async ({ page, site }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.fault = (path, reply) => (LATER.test(path) ? released.then(() => reply) : reply);
  await page.goto(HISTORY);
  await expect.poll(() => site.requests.join()).toContain("history.ftl");
  await expect(page.locator(".waiting")).toBeAttached();
  release();
  await expectDrawn(page);
  await page.goto("#/editor");
  await expectBoard(page);
  expect(site.requests.filter((path) => LATER.test(path))).toHaveLength(1);
});

for (const [what, fault] of Object.entries({ missing: faults.missing, "cut short": faults.cutShort })) {
  test(`if it is ${what}, a later page says so and Try again recovers`, async ({ page, site, problems }) => {
    problems.allow(/404/);
    site.fault = fault(LATER);
    await page.goto(HISTORY);
    const retry = page.getByRole("button", { name: "Try again" });
    await expect(retry).toBeVisible();
    site.fault = undefined;
    await retry.click();
    await expectDrawn(page);
  });
}
