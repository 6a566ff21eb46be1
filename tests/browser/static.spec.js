// The pages that need no script, and the links to the parts of a page.

import { readdirSync } from "node:fs";
import { publish } from "../../scripts/site/publish.js";
import { built } from "./support/built.js";
import { expect, expectAccessible, expectBoard, test } from "./support/index.js";
import { measure } from "./support/measure.js";
import { deadEnds, headOf, staticPages } from "./support/site.js";

const pages = staticPages(built);
const LANGUAGES = readdirSync("static/lang");
const link = (page, name) => page.getByRole("link", { name, exact: true }).first();

test.use({ hosting: { base: "/a/b/" } });

test("every language has every page, each with its own title and description, and nothing that needs a script", () => {
  const folders = (language) => [...pages.keys()].filter((folder) => folder.startsWith(`${language}/`)).map((folder) => folder.slice(3));
  const main = ["", "rules/ludus/", "rules/rithmomachia/", "rules/rithmomachia/fulke/", "history/", "virtues/pax/", "odds/table/", "numbers/", "teach/means/", "about/"];
  expect(folders("en")).toEqual(expect.arrayContaining(main));
  for (const language of LANGUAGES) {
    expect(folders(language)).toEqual(folders("en"));
    const heads = folders(language).map((folder) => headOf(pages.get(`${language}/${folder}`)));
    for (const key of ["title", "description"]) expect(new Set(heads.map((head) => head[key])).size).toBe(heads.length);
    expect(heads.filter((head) => head.canonical || !built.has(head["og:image"].replace(/^(\.\.\/)+/, "")))).toEqual([]);
  }
  expect([...pages].filter(([, html]) => /<(script|button|select|input|textarea)| style=/.test(html)).map(([folder]) => folder)).toEqual([]);
  expect(deadEnds(built)).toEqual([]);
  expect(headOf(built.get("index.html")).title).toContain("Rithmomachia");
  expect(built.has("sitemap.xml")).toBe(false);
});

test("given its address, the site has canonical links, alternates and a sitemap", async () => {
  const site = await publish(built, { address: "https://example.org/R&D" });
  const root = "https://example.org/R&D/";
  expect(headOf(site.get("de/rules/rithmomachia/index.html"))).toMatchObject({
    canonical: `${root}de/rules/rithmomachia/`,
    "x-default": `${root}en/rules/rithmomachia/`,
    "og:image": `${root}screenshots/battle-wide.jpg`,
    ...Object.fromEntries(LANGUAGES.map((language) => [language, `${root}${language}/rules/rithmomachia/`])),
  });
  expect(headOf(site.get("index.html")).canonical).toBe(root);
  const listed = [...String(site.get("sitemap.xml")).matchAll(/<loc>https:\/\/example\.org\/R&amp;D\/(.*?)<\/loc>/g)].map(([, folder]) => folder);
  expect(listed.sort()).toEqual(["", ...pages.keys()].sort());
  await expect(publish(built, { address: "ftp://example.org" })).rejects.toThrow(/“ftp:..example.org” must begin with https/);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false, colorScheme: "dark" });

  test("a reader goes from the app's address to the rules, in their language and colours", async ({ page, site }) => {
    await page.goto("./");
    await link(page, "Deutsch").click();
    await link(page, "Die Regeln: Rithmomachia").click();
    await expect(page).toHaveURL(`${site.url}de/rules/rithmomachia/`);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(18, 21, 31)");
    await expect(page.locator("figure")).toHaveCount(5);
    await page.locator('.contents [href="#capturing"]').click();
    await expect(page.locator("#rule-meeting")).toBeInViewport();
    await link(page, "Français").click();
    await expect(page.locator("h1")).toHaveText("Les règles de Rithmomachia");
    await link(page, "À propos").click();
    await link(page, "Modifications (en anglais)").evaluate((own) => own.removeAttribute("target"));
    await link(page, "Modifications (en anglais)").click();
    await expect(page.locator("h1")).toHaveText("Changelog");
  });
});

test("a lesson plan leads to the link for pupils", async ({ page }) => {
  await page.goto("en/teach/means/");
  await link(page, "One link for your pupils").click();
  await expect(page.getByRole("textbox", { name: "One link for your pupils" })).toHaveValue(/#\/class\/means/);
});

test("a set's rules lead to a game under them, in the same language @main", async ({ page }) => {
  await page.goto("es/rules/rithmomachia/fulke/");
  await link(page, "Jugar a Rithmomachia").click();
  await expectBoard(page);
  await expect(page).toHaveURL(/#\/rithmomachia\?rules=fulke&lang=es$/);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

for (const [language, width, colorScheme] of [["de", 320, "dark"], ["en", 1280, "light"]]) {
  test(`at ${width} px no text is cut, and axe finds nothing in the ${colorScheme} colours`, async ({ page }) => {
    await page.setViewportSize({ width, height: 700 });
    await page.emulateMedia({ colorScheme });
    await page.addInitScript(() => (window.settled = () => document.fonts.ready));
    for (const folder of [...pages.keys()].filter((own) => own.startsWith(`${language}/`) && !/virtues\/(?!$|karitas|symb)|\/(renai|modern|means)/.test(own))) {
      await page.goto(folder);
      await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
      expect(await page.evaluate(measure, { width, names: [] }), folder).toEqual([]);
      await expectAccessible(page);
    }
  });
}

test.describe("in the app", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "allow" });

  test("a rule's link is copied, and opens at that rule", async ({ page, context, site }) => {
    await page.goto("#/rules/rithmomachia/modern?theme=dark");
    await page.locator("#rule-modern-siege").getByRole("link", { name: "Copy the link to this rule" }).click();
    await expect(page.getByText("Link copied.")).toBeInViewport();
    const url = await page.evaluate(() => navigator.clipboard.readText());
    expect(url).toBe(`${site.url}#/rules/rithmomachia/modern?at=rule-modern-siege`);
    const other = await context.newPage();
    await other.goto(url);
    await expect(other.locator("#rule-modern-siege p").first()).toBeInViewport();
    await link(other, "The rules of Ludus Regularis").click();
    await expect(other).toHaveURL(/#\/rules\/ludus$/);
  });

  test("the contents lead to a section, and Back returns", async ({ page }) => {
    await page.goto("#/history");
    await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Sources" }).click();
    await expect(page.locator("#sources")).toBeFocused();
    await expect(page.locator("#sources h2")).toBeInViewport();
    await page.reload();
    await expect(page.locator("#sources h2")).toBeInViewport();
    await page.goBack();
    await expect(page.locator("h1")).toBeInViewport();
  });

  test("neither a board nor the offline copy fetches any of it", async ({ page, site }) => {
    await page.goto("#/rithmomachia");
    await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    expect(site.requests.filter((path) => /\/b\/\w\w\/|static\.css|press|\/kit\/|changelog/.test(path))).toEqual([]);
  });
});
