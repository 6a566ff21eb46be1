// A short run in Safari's engine. It relies only on what hosts may rely on: the addresses, a few names, and the saves.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { DIST, serve } from "../browser/support/server.js";
import { launch, until } from "./driver.js";

const AGAINST_COMPUTER = "#/rithmomachia?position=start&opponent=1&lang=en";

let browser, site;
before(async () => (browser = await launch()));
after(() => browser?.quit());
// Each test has its own port, and so its own storage.
beforeEach(async () => (site = await serve()));
afterEach(() => site.stop());

const board = (name) => browser.find(`svg[data-board="${name}"]`);
const type = (turn) => browser.enter(/^Type a turn/, turn);

/** The turns or throws of each saved game. */
async function saves() {
  const texts = await browser.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("cloister:game:")).map((key) => localStorage[key]));
  return texts.map((text) => text.split("\n\n")[1]?.trim().split(/\s+/).filter((word) => !word.endsWith(".")) ?? []);
}

const savedTurns = (count) => until(`a save of ${count} turns`, async () => (await saves()).find((turns) => turns.length >= count));

async function expectComputerReplies() {
  await board("battle");
  await type("f4-f5");
  assert.equal((await savedTurns(2))[0], "f4-f5");
}

for (const [name, mode, button] of [["square", "letters", /^Throw/], ["round", "pointer", /^Spin/]]) {
  test(`the ${name} board takes a turn`, async () => {
    await browser.visit(`${site.url}#/ludus?mode=${mode}&players=2&seed=5&lang=en`);
    await board(name);
    const status = () => browser.evaluate(() => document.querySelector("[role=status]").textContent);
    const before = await status();
    await browser.click("button", button);
    await savedTurns(1);
    await until("the status to change", async () => (await status()) !== before);
  });
}

test("it starts although the style sheet comes after the script", async () => {
  site.fault = (path, reply) => (path.endsWith(".css") ? sleep(1000, reply) : reply);
  await browser.visit(site.url + AGAINST_COMPUTER);
  await board("battle");
});

test("the computer replies", async () => {
  await browser.visit(site.url + AGAINST_COMPUTER);
  await expectComputerReplies();
});

test("a piece is moved by hand, and the game goes on after a reload", async () => {
  await browser.visit(`${site.url}#/rithmomachia?position=start&opponent=human&lang=en`);
  for (const square of ["f4", "f5"]) await browser.click(`[data-square="${square}"]`);
  await savedTurns(1);
  await browser.reload();
  await type("f13-f12");
  await savedTurns(2);
  assert.deepEqual(await saves(), [["f4-f5", "f13-f12"]]);
});

test("the computer replies in a frame on another site", async () => {
  site.pages["/host.html"] = `<!doctype html><iframe src="${site.url}${AGAINST_COMPUTER}&embed=1" width="1200" height="740"></iframe>`;
  await browser.visit(`${site.otherSite}/host.html`);
  await browser.enterFrame();
  await expectComputerReplies();
});

test("the computer replies in the single file, from a disk", async () => {
  await browser.visit(pathToFileURL(`${DIST}/cloister.html`).href + AGAINST_COMPUTER);
  await expectComputerReplies();
});
