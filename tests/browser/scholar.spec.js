// The pages that a historian reads: About, the sets of rules and the history.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/index.js";

test.use({ viewport: { width: 320, height: 568 } });

async function expectReadable(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
}

test("About cites the version and date of CITATION.cff", async ({ page }) => {
  const file = readFileSync("CITATION.cff", "utf8");
  const [version, date] = ["version", "date-released"].map((key) => file.match(`\n${key}: (.+)`)[1]);
  await page.goto("#/about");
  await expect(page.getByText(`Version ${version}, of ${date}`)).toBeVisible();
  await expect(page.getByRole("textbox", { name: "As text" })).toHaveValue(
    `The Cloister project (${date.slice(0, 4)}). Cloister: Ludus Regularis and Rithmomachia. Version ${version}, ${date}. Software.`,
  );
  await expect(page.getByRole("textbox", { name: "As BibTeX" })).toHaveValue(/^@misc\{cloister\d{4},\n {2}author = \{\{The Cloister project\}\},/);
  await expectReadable(page);
});

test("each set of rules has its own page, and all four are compared and measured", async ({ page }) => {
  await page.goto("#/rules/rithmomachia");
  await page.getByRole("link", { name: "Short steps" }).click();
  await expect(page.getByText("it is not one of Lever and Fulke’s three games")).toBeVisible();
  await page.getByRole("link", { name: "Lever & Fulke" }).click();
  await expect(page.locator(".rules li", { hasText: "Prisoners change sides" })).toContainText("The lawe of prisoners");

  await page.getByText("The four sets compared").click();
  await expect(page.getByRole("row", { name: /^Prisoners/ }).getByRole("cell").nth(1)).toHaveText(/Lever & Fulke\s*Change sides/);
  await page.getByText("Length, draws and balance").click();
  await page.getByRole("combobox", { name: "Win by" }).selectOption("magna");
  const turns = readFileSync("src/engine/survey.csv", "utf8").match(/modern,magna,start,.*,(\d+)/)[1];
  await expect(page.getByRole("row", { name: /^Modern/ }).getByRole("cell").first()).toHaveText(turns);
  await expectReadable(page);
});

test("the history marks its drawings as reconstructions", async ({ page }) => {
  await page.goto("#/history");
  await expect(page.locator("figure:not(.timeline) figcaption")).toHaveText(Array(3).fill(/^Reconstruction/));
  for (const figure of await page.locator("figure").all()) await expect(figure).toHaveCSS("stroke", "none");
  await page.getByText("Further reading").click();
  await expectReadable(page);
});
