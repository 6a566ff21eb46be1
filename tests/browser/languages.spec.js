import { readFileSync, readdirSync } from "node:fs";
import { expect, expectBoard, faults, test } from "./support/index.js";
import { SIZES, button, status } from "./support/play.js";

const LANGUAGES = readdirSync("static/lang").filter((code) => code !== "en");
const message = (code, id) => readFileSync(`static/lang/${code}/play.ftl`, "utf8").match(new RegExp(`^${id} = (.*)`, "m"))[1];

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT", serviceWorkers: "block" });

  test("German is the default, and no other language is fetched", async ({ page, site }) => {
    await page.goto("#/ludus?ending=all");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(page.getByRole("main")).toContainText(/1\.\d00 Würfe/);
    expect(JSON.stringify(site.requests)).not.toMatch(/lang\/(fr|pt|es)\//);
    await button(page, message("de", "options")).click();
    await expect(page.getByText(message("de", "model-translated"))).toBeVisible();
  });

  test("the menu overrides it, for good, and lang= overrides the menu", async ({ page }) => {
    await page.goto("#/rithmomachia");
    await button(page, message("de", "options")).click();
    await page.getByRole("combobox", { name: message("de", "language") }).selectOption("fr");
    await expect(status(page)).toContainText(message("fr", "prompt-choose"));
    await page.reload();
    await expect(status(page)).toContainText(message("fr", "prompt-choose"));
    await page.goto("#/rithmomachia?lang=es");
    await expect(status(page)).toContainText(message("es", "prompt-choose"));
  });
});

test.describe("when a page's own messages are late", () => {
  test.use({ serviceWorkers: "block" });

  test("a lesson keeps its words until those of the new language are here", async ({ page, site }) => {
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    await page.goto("#/learn/moving");
    await button(page, "Step 2").click();
    site.fault = (path, reply) => (path.endsWith("de/learn.ftl") ? arrival.then(() => reply) : reply);
    await button(page, "Options").click();
    const first = page.waitForEvent("requestfinished", (request) => request.url().endsWith("de/play.ftl"));
    await page.getByRole("combobox", { name: "Language" }).selectOption("de");
    await first;
    await page.keyboard.press("Escape");
    await expect(page.getByText("Lesson 1 of 12")).toBeVisible();
    arrive();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });

  test("a notice waits for them", async ({ page, site, problems }) => {
    problems.allow(/404/);
    site.fault = faults.missing(/numbers\.ftl$/);
    await page.goto("#/numbers?piece=bishop");
    await expect(button(page, "Try again")).toBeVisible();
    site.fault = undefined;
    await button(page, "Try again").click();
    await expect(page.getByRole("alert").first()).toContainText("No piece is called “bishop”");
  });
});

// A message that is missing or lacks an argument is a console error, which fails any test.
for (const code of LANGUAGES) {
  test(`in ${code}, the pages that the home page leads to fit a phone`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(SIZES.phone);
    const addresses = new Map([["#/", `#/?lang=${code}`]]);
    for (const address of addresses.values()) {
      await page.goto(address);
      await expect(page.locator("main:not(:has(.waiting))")).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(SIZES.phone.width);
      for (const found of await page.locator("a[href^='#/']").evaluateAll((links) => links.map((link) => link.hash))) {
        // One lesson, one puzzle and one virtue stand for the others.
        const kind = found.split("?")[0].replace(/^(#\/(learn|puzzles|virtues)\/).*/, "$1");
        if (!addresses.has(kind)) addresses.set(kind, found);
      }
    }
    expect(addresses.size).toBeGreaterThan(25);
  });

  test(`in ${code}, the options of each board have their words`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const [board, route] of [["square", "ludus?players=3"], ["battle", "rithmomachia?victory=major"]]) {
      await page.goto(`#/${route}&lang=${code}`);
      await expectBoard(page, board);
      for (const sheet of ["new-game", "how-to-play"]) {
        await button(page, message(code, "options")).click();
        await button(page.getByRole("dialog"), message(code, sheet)).click();
        await expect(page.getByRole("dialog", { name: message(code, sheet) })).toBeVisible();
        await page.keyboard.press("Escape");
      }
    }
  });
}
