// The still picture that stands in until the wasm runs.

import { Readable } from "node:stream";
import { notFound } from "../../scripts/site/server.js";
import { BOARDS, expect, expectAccessible, expectBoard, test } from "./support/index.js";
import { SIZES, button } from "./support/play.js";

const poster = (view) => view.locator("[data-poster]");
const expectStarted = (view) => expect(view.locator("[data-poster], #boot")).toHaveCount(0);

/** Sends half of the page's wasm, and the rest once the result is called. */
function holdWasm(site) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  async function* halves(body) {
    yield body.subarray(0, body.length >> 1);
    yield await released.then(() => body.subarray(body.length >> 1));
  }
  site.fault = (path, reply) => (path.endsWith("page_bg.wasm") ? { ...reply, body: Readable.from(halves(reply.body)) } : reply);
  return release;
}

/** Where the large parts lie, and on what paper. */
const look = (view) =>
  view.locator("body").evaluate(async (body) => {
    await document.fonts.ready;
    const parts = [...body.querySelectorAll(".plate, .bay, .masthead, .primary, .tray, .player, footer")];
    const place = (part) => Object.values(part.getBoundingClientRect().toJSON()).map(Math.round);
    return { paper: getComputedStyle(body).backgroundColor, parts: parts.map((part) => [part.getAttribute("class"), part.textContent, ...place(part)]) };
  });

async function expectNoJump(view, release) {
  await expect(poster(view)).toBeVisible();
  await expect(view.locator("html")).not.toHaveAttribute("data-neutral");
  await expect(view.locator("[data-board], [data-square], [role=status]").or(view.getByRole("button")).or(view.getByRole("textbox"))).toHaveCount(0);
  const before = await look(view);
  expect(before.parts.length).toBeGreaterThan(2);
  release();
  await expectStarted(view);
  expect(await look(view)).toEqual(before);
}

for (const [name, address] of Object.entries({ home: "#/", ...BOARDS })) {
  const withOptions = (options) => `${address}${address.includes("?") ? "&" : "?"}${options}`;

  test(`the ${name} poster is accessible, and the app takes over without a jump${name === "battle" ? " @main" : ""}`, async ({ page, site }) => {
    const release = holdWasm(site);
    await page.goto(address, { waitUntil: "commit" });
    await expect(poster(page)).toBeVisible();
    await expectAccessible(page);
    await expectNoJump(page, release);
  });

  test(`so it does from the ${name} poster on a dark German phone`, async ({ page, site }) => {
    const release = holdWasm(site);
    await page.setViewportSize(SIZES.phone);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(withOptions("lang=de"), { waitUntil: "commit" });
    await expect(poster(page)).toHaveAttribute("lang", "de");
    await expectNoJump(page, release);
  });

  test(`and from the ${name} poster in a frame`, async ({ page, site, hostPage }) => {
    const release = holdWasm(site);
    await hostPage(`<iframe src="${site.url}${withOptions("embed=1")}" width="800" height="450" allow="fullscreen"></iframe>`);
    await expectNoJump(page.frameLocator("iframe"), release);
  });
}

test("it shows how far the download has come, and follows the window's size", async ({ page, site }) => {
  const release = holdWasm(site);
  await page.goto(BOARDS.battle, { waitUntil: "commit" });
  await expect.poll(() => poster(page).getByRole("progressbar").evaluate((bar) => bar.value)).toBeCloseTo(0.5, 1);
  await page.setViewportSize(SIZES.phone);
  await expect(poster(page).locator(".tall")).toBeVisible();
  await expectNoJump(page, release);
});

test("the home page's links work meanwhile, with the address's options, and so does Back", async ({ page, site }) => {
  const release = holdWasm(site);
  await page.goto("#/?theme=dark", { waitUntil: "commit" });
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.locator("#boot").getByRole("progressbar")).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: /Spin/ }).click();
  await expect(poster(page).locator(".round")).toBeVisible();
  release();
  await expectBoard(page, "round");
  await expect(page).toHaveURL(/mode=pointer&theme=dark/);
  await page.goBack();
  await expect(page.locator("#app h1")).toHaveText("Cloister");
});

test("a link that is pressed as the app takes over is still followed @main", async ({ page, site }) => {
  const release = holdWasm(site);
  await page.goto("#/", { waitUntil: "commit" });
  await page.getByRole("link", { name: /Spin/ }).hover();
  await page.mouse.down();
  release();
  await expectStarted(page);
  await page.mouse.up();
  await expectBoard(page, "round");
});

test("in a frame they add nothing to the host's history", async ({ page, site, hostPage }) => {
  holdWasm(site);
  await hostPage(`<iframe src="${site.url}#/" width="1000" height="700"></iframe>`);
  const [frame, entries] = [page.frameLocator("iframe"), await page.evaluate(() => history.length)];
  await frame.getByRole("link", { name: /Throw/ }).click();
  await expect(poster(frame).locator(".square")).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("the reader keeps their place and the keyboard its link", async ({ page, site }) => {
  const release = holdWasm(site);
  await page.setViewportSize({ width: 320, height: 480 });
  await page.goto("#/", { waitUntil: "commit" });
  await page.getByRole("link", { name: "History" }).focus();
  await expectNoJump(page, release);
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(page.getByRole("link", { name: "History" })).toBeFocused();
});

test("it gives way to the notice if the download fails", async ({ page, site, problems }) => {
  problems.allow(/404/);
  let fail;
  const failed = new Promise((resolve) => (fail = resolve));
  site.fault = (path, reply) => (path.endsWith(".wasm") ? failed.then(notFound) : reply);
  await page.goto(BOARDS.square, { waitUntil: "commit" });
  await expect(poster(page)).toBeVisible();
  fail();
  await expect(button(page, "Reload")).toBeVisible();
  await expect(poster(page)).toHaveCount(0);
});

test("it leaves out what an option or a saved game may make untrue", async ({ page, site }) => {
  const release = holdWasm(site);
  const seen = () => Promise.all([".plate", ".stage .piece", ".tray"].map((part) => poster(page).locator(part).first().isVisible()));
  await page.goto(`${BOARDS.battle}?opponent=human`, { waitUntil: "commit" });
  await expect.poll(seen).toEqual([true, true, false]);
  await page.goto(`${BOARDS.battle}?position=forward`, { waitUntil: "commit" });
  await expect.poll(seen).toEqual([true, false, false]);
  release();
  await page.goto(BOARDS.square);
  await button(page, "Throw").click();
  holdWasm(site);
  await page.goto("about:blank");
  await page.goto(site.url + BOARDS.square, { waitUntil: "commit" });
  await expect(poster(page)).toHaveAttribute("data-poster", "empty");
});

test("a host's edition never shows our name or colours first, however late its file comes", async ({ page, site }) => {
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  const body = JSON.stringify({ title: "Ours", colours: { accent: "#00694e", paper: "#fff" } });
  site.fault = (path, reply) => (path.endsWith("cloister.json") ? answered.then(() => ({ status: 200, headers: {}, body })) : reply);
  await page.addInitScript(() => {
    globalThis.shown = new Set();
    (function watch() {
      if (/cloister/i.test(document.title + document.body?.innerText)) globalThis.shown.add("our name");
      for (const element of document.querySelectorAll("body, .caps, h1")) {
        const { color, backgroundColor } = getComputedStyle(element);
        if (/181, 42, 18|244, 236, 217/.test(color + backgroundColor)) globalThis.shown.add("our colours");
      }
      requestAnimationFrame(watch);
    })();
  });
  await Promise.all([page.waitForEvent("requestfinished", (request) => request.url().endsWith(".wasm")), page.goto("#/")]);
  await expect(poster(page).getByRole("link", { name: /Throw/ })).toBeVisible();
  await page.waitForTimeout(1000); // The app has started, and waits.
  answer();
  await expect(page.locator("#app h1")).toHaveText("Ours");
  expect(await page.evaluate(() => [...globalThis.shown])).toEqual([]);
});

test("the home page's poster shares its arches among all sizes and languages", async ({ page, site }) => {
  const release = holdWasm(site);
  await page.goto("#/", { waitUntil: "commit" });
  await expect(poster(page).locator("svg[data-art]")).toHaveCount(3);
  release();
});
