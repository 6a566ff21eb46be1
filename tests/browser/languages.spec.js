import { readFileSync } from "node:fs";
import { expect, expectBoard, faults, test } from "./support/index.js";
import { button, status } from "./support/play.js";

const message = (code, id) => readFileSync(`static/lang/${code}/play.ftl`, "utf8").match(new RegExp(`^${id} = (.*)`, "m"))[1];

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("German is the default, and no other language is fetched", async ({ page, site }) => {
    await page.goto("#/ludus?ending=all");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(page.getByRole("main")).toContainText(/1\.\d00 Würfe/);
    expect(JSON.stringify(site.requests)).not.toMatch(/lang\/(en|fr|pt|es)/);
    await button(page, message("de", "options")).click();
    await expect(page.getByText(message("de", "model-translated"))).toBeVisible();
  });

  test("the menu overrides it, for good, and lang= overrides the menu", async ({ page }) => {
    await page.goto("#/rithmomachia?coach=0");
    await button(page, message("de", "options")).click();
    await page.getByRole("combobox", { name: message("de", "language") }).selectOption("fr");
    await expect(status(page)).toContainText(message("fr", "prompt-choose"));
    await page.reload();
    await expect(status(page)).toContainText(message("fr", "prompt-choose"));
    await page.goto("#/rithmomachia?coach=0&lang=es");
    await expect(status(page)).toContainText(message("es", "prompt-choose"));
  });
});

test.describe("when another language's messages are late", () => {
  test("a lesson keeps its words until they are here", async ({ page, site }) => {
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    site.fault = (path, reply) => (path.includes("/de.ftl") ? arrival.then(() => reply) : reply);
    await page.goto("#/learn/moving");
    await button(page, "Options").click();
    await page.getByRole("combobox", { name: "Language" }).selectOption("de");
    await page.keyboard.press("Escape");
    await expect(page.getByText(/Lesson 1 of \d+/)).toBeVisible();
    arrive();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });

  test("or never come, English stands in, and says so", async ({ page, site, problems }) => {
    problems.allow(/404/);
    site.fault = faults.missing(/\/de\.ftl/);
    await page.goto("#/ludus?lang=de");
    await expectBoard(page, "square");
    await expect(page.getByRole("alert").first()).toContainText("Deutsch");
    await expect(button(page, "Throw")).toBeVisible();
  });
});
