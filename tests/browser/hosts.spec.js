// What a host page, a sandbox or a browser's translator does to the product.

import { readFileSync } from "node:fs";
import { expect, expectBoard, faults, test } from "./support/index.js";
import { button, choose, saves, square, status, type } from "./support/play.js";

const TWO = "#/rithmomachia?position=start&opponent=human";
const OBEYS_HEIGHTS = `<script>addEventListener("message", ({ data }) => data.type === "height" && (document.querySelector("iframe").height = data.height));</script>`;
const space = (height) => `<div style="height: ${height}px"></div>`;
const iframe = (url, more = "") => `<iframe title="Game" src="${url}" width="800" height="450" ${more}></iframe>`;
const frame = (page) => page.locator("iframe").contentFrame();

/** Runs in the page. Chrome's translator puts each text into a `<font>`, now and whenever one appears. */
function translate() {
  const replace = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter((text) => !text.parentElement.closest("font, svg, script, [translate=no]"))) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
    }
  };
  replace();
  new MutationObserver(replace).observe(document.body, { childList: true, subtree: true });
}

test("play goes on under a translator, and prose is translated", async ({ page }) => {
  await page.goto("#/ludus?players=2&seed=5");
  await expectBoard(page, "square");
  await page.evaluate(translate);
  for (const next of [2, 1, 2]) {
    await button(page, "Throw the dice").click();
    await expect(status(page)).toContainText(`PLAYER ${next} TO THROW`);
  }
  await choose(page, "Rules and sources");
  await expect(page.locator("main p").first()).toHaveText(/^[^a-z]{20}/);
  await page.goto(TWO);
  await type(page, "f4-f5 f13-f12 f5-f6");
  await expect(status(page)).toContainText("ODD TO PLAY");
});

test("a new tab has the frame's game, on the same side", async ({ page, context, site, hostPage }) => {
  await hostPage(iframe(`${site.url}#/rithmomachia?position=start&opponent=friend&embed=1`));
  for (const name of ["f4", "f5"]) await square(frame(page), name).click();
  const [tab] = await Promise.all([context.waitForEvent("page"), choose(frame(page), "Open in a new tab")]);
  await expect(status(tab)).toContainText("Send your turn");
  await expect(square(tab, "f5")).toHaveAttribute("aria-label", /circle/);
});

test("a sandbox that allows no tab and no download is named as the cause", async ({ page, site, hostPage, problems }) => {
  problems.allow(/Blocked opening/);
  site.fault = faults.header(/./, "access-control-allow-origin", "*");
  await hostPage(iframe(`${site.url}${TWO}&embed=1`, 'sandbox="allow-scripts"'));
  await choose(frame(page), "Open in a new tab");
  await expect(frame(page).getByLabel("blocks new tabs")).toHaveValue(/#\/open\?record=/);
  await button(frame(page), "Close").click();
  await choose(frame(page), "Share this game");
  await expect(frame(page).getByRole("dialog")).toContainText("blocks downloads");
});

test("a dialog opens in the top of a frame, and the host stays still", async ({ page, site, hostPage }) => {
  await hostPage(space(600) + iframe(`${site.url}${TWO}&embed=1`).replace("450", "900") + space(2000));
  await expectBoard(frame(page));
  await button(frame(page), "Options").click();
  await expect(button(frame(page), "Close")).toBeFocused();
  await expect(button(frame(page), "Close")).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a board that is chosen far down a frame comes into view", async ({ page, site, hostPage }) => {
  await hostPage(iframe(`${site.url}#/learn?embed=1`) + space(3000) + OBEYS_HEIGHTS);
  await frame(page).getByRole("link", { name: "The front line" }).click();
  await expect(frame(page).locator("svg[data-board]")).toBeInViewport({ ratio: 0.99 });
});

test("a board asks for no more height than the host's window has", async ({ page, site, hostPage }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await hostPage(iframe(`${site.url}${TWO}&embed=1`).replace("450", "200") + OBEYS_HEIGHTS);
  await expect(page.locator("iframe")).toHaveAttribute("height", "340");
  await expectBoard(frame(page));
});

test("options before the # are honoured, and a choice outlasts Back", async ({ page, site }) => {
  await page.goto(`${site.url}?lang=de&utm_source=x#/`);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.locator('a[href^="#/games"]').click();
  await page.locator("button.settings").click();
  await page.getByRole("dialog").getByRole("combobox").first().selectOption("fr");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await page.goBack();
  await expect(page).toHaveURL(`${site.url}#/?lang=fr`);
});

test("all that is stored is downloaded, cleared and restored", async ({ page }) => {
  await page.goto(TWO);
  await type(page, "f4-f5");
  const before = await saves(page);
  await choose(page, "Saved games");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download all").click()]);
  await button(page, "Clear this device").click();
  await expect.poll(() => saves(page)).toEqual([]);
  const buffer = readFileSync(await download.path());
  await page.getByLabel("Restore from a file").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("listitem")).toContainText("Odd to play");
  expect(await saves(page)).toEqual(before);
});
