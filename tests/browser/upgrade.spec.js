// Whoever has the last release open, installed or hanging in a gallery gets this build, and loses nothing.

import { readFile } from "node:fs/promises";
import { unzipSync } from "fflate";
import { writeFolder } from "../../scripts/site/files.js";
import { VERSION } from "./support/built.js";
import { AGAINST_COMPUTER, BOARDS, DIST, expect, expectBoard, expectComputerReplies, test } from "./support/index.js";
import { button, choose, saves, status, type } from "./support/play.js";

test.use({ serviceWorkers: "allow" });

const RELEASED = unzipSync(await readFile("tests/fixtures/site-e99aea4.zip"));

const version = (page) => expect(page.locator("script[defer]"));
const THIS_BUILD = ["src", new RegExp(VERSION)];
const stored = (page) => page.evaluate(() => Object.entries(localStorage).sort());

async function install(page, site, address) {
  site.mounts["/"] = test.info().outputPath("released");
  await writeFolder(site.mounts["/"], new Map(Object.entries(RELEASED)));
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await version(page).not.toHaveAttribute(...THIS_BUILD);
}

async function deploy(page, site) {
  site.mounts["/"] = DIST;
  await page.evaluate(() => new Promise((ready) => (cloister.onUpdate(ready), dispatchEvent(new Event("online")))));
}

test("an open tab takes the update in mid-game, and another plays on until it does", async ({ page, context, site }) => {
  await install(page, site, "#/rithmomachia?opponent=human");
  await type(page, "f4-f5 f13-f12");
  const other = await context.newPage();
  await other.goto(site.url + BOARDS.square);
  await expectBoard(other, "square");
  await deploy(page, site);
  const before = await stored(page);
  await Promise.all([page.waitForEvent("load"), choose(page, "Update now")]);
  await version(page).toHaveAttribute(...THIS_BUILD);
  await expect(page.locator("[data-ply]")).toHaveCount(2);
  expect(await stored(page)).toEqual(before);

  // It has yet to fetch the parts of its wasm that the host no longer has.
  await other.goto(site.url + AGAINST_COMPUTER);
  await expectComputerReplies(other);
  await version(other).not.toHaveAttribute(...THIS_BUILD);
  await Promise.all([other.waitForEvent("load"), choose(other, "Update now")]);
  await version(other).toHaveAttribute(...THIS_BUILD);
  await expect(other.locator("[data-ply]")).toHaveCount(2);
  expect(await saves(other)).toHaveLength(2);
});

test("an installed copy is this build at its next start, offline, with its game, language and edition", async ({ page, site, problems }) => {
  site.pages["/cloister.json"] = '{ "title": "Games of the Abbey" }';
  await install(page, site, `${BOARDS.square}?players=2&seed=5`);
  await button(page, "Throw").click();
  await button(page, "Options").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("de");
  await expect(status(page)).toContainText("Spieler 2");
  const [address, before] = [page.url().replace("&lang=de", ""), await stored(page)];
  await deploy(page, site);
  problems.allow(/Failed to load resource/);
  site.stop();
  await expect(async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(500); // The new version takes over once no page uses the old.
    await page.goto(address);
    expect(await page.locator("script[defer]").getAttribute("src")).toContain(VERSION);
  }).toPass();
  await expect(status(page)).toContainText("Spieler 2");
  await expect(page).toHaveTitle(/Games of the Abbey/);
  expect(await stored(page)).toEqual(before);
});

test("a gallery screen takes it by itself, and keeps its options", async ({ page, site }) => {
  await install(page, site, `${BOARDS.round}&kiosk=1&lang=fr`);
  const address = page.url();
  site.mounts["/"] = DIST;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await version(page).toHaveAttribute(...THIS_BUILD);
  await expect(page.locator('[data-kiosk][lang=fr] svg[data-board="round"]')).toBeVisible();
  expect(page.url()).toBe(address);
});
