// A site of the host's own: from **Download your site**, or from the build's `edition/` folder.

import { readFile } from "node:fs/promises";
import { unzipSync } from "fflate";
import { readFolder, writeFolder } from "../../scripts/site/files.js";
import { publish } from "../../scripts/site/publish.js";
import { built } from "./support/built.js";
import { AGAINST_COMPUTER, expect, expectBoard, expectComputerReplies, faults, serve, test } from "./support/index.js";
import { button } from "./support/play.js";
import { deadEnds, headOf, sizeOf, staticPages } from "./support/site.js";

const FIXTURE = "tests/fixtures/edition-1";
const TITLE = 'Games & "<b>Numbers</b>" $&';
const ACCENT = "rgb(0, 105, 78)";

test.use({ serviceWorkers: "allow" });

async function downloadSite(page, name = "Download your site") {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 80_000 }), button(page, name).click()]);
  const files = unzipSync(await readFile(await download.path()));
  return new Map(Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes)]));
}

async function host(files, problems) {
  const root = test.info().outputPath("unzipped");
  await writeFolder(root, files);
  const own = await serve({ root, base: "/museum/games/" });
  problems.allowOrigin(own.origin);
  return own;
}

/** Runs in the page: the colours of a picture, as `r,g,b`. */
async function coloursOf(url) {
  const bitmap = await createImageBitmap(await (await fetch(url)).blob());
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  context.drawImage(bitmap, 0, 0);
  const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
  return [...new Set(Array.from({ length: data.length / 4 }, (_, pixel) => String(data.subarray(4 * pixel, 4 * pixel + 3))))];
}

test("a curator's site bears their name from the first picture on, and plays offline on a plain host", async ({ page, problems }) => {
  test.slow();
  await page.goto("#/embed");
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await button(page, "Make your own edition").click();
  const typed = { "Title of the edition": TITLE, Tagline: "Play as the monks did", "Introductory label": "Room 4 shows two games.\n\nTry both.", Contact: "Write to desk@example.org, not javascript://x.y/alert(1)", "Your site’s address": "example.org/games/index.html", Accent: "#00694e" };
  for (const [name, text] of Object.entries(typed)) await page.getByRole("textbox", { name: new RegExp(`^${name}`) }).fill(text);
  const logo = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><path d="M0 0h20v10H0z" fill="#123456"/></svg>');
  await page.getByLabel("Choose a logo").setInputFiles({ name: "our logo #1.svg", mimeType: "image/svg+xml", buffer: logo });
  await expect(button(page, "Remove")).toBeVisible();
  const files = await downloadSite(page);

  expect([...built.keys()].filter((path) => !files.has(path))).toEqual([]);
  expect(deadEnds(files)).toEqual([]);
  const preview = { "og:title": TITLE, description: typed.Tagline, "og:image": "https://example.org/games/icons/edition-preview.png" };
  expect(headOf(files.get("index.html"))).toMatchObject({ title: TITLE, canonical: "https://example.org/games/", ...preview });
  expect(headOf(files.get("en/rules/ludus/index.html")).title).toBe(`The rules of Ludus Regularis · ${TITLE}`);
  expect(sizeOf(files.get("icons/edition-preview.png"))).toEqual([1200, 630]);
  const { name, icons } = JSON.parse(files.get("manifest.json"));
  expect([name, JSON.parse(files.get("gallery.json")).name]).toEqual([TITLE, TITLE]);
  expect(icons.map(({ src }) => sizeOf(files.get(src)).join("x"))).toEqual(icons.map(({ sizes }) => sizes));

  const own = await host(files, problems);
  own.fault = faults.stalled(/page_bg\.wasm/);
  await page.goto(own.url, { waitUntil: "commit" });
  await expect(page.locator("[data-poster] h1")).toHaveText(TITLE);
  await expect(page.locator("[data-poster] .logo")).toBeVisible();
  await expect(page.locator("[data-poster] .bay .caps").first()).toHaveCSS("color", ACCENT);
  own.fault = undefined;
  await page.goto(`${own.url}en/accessibility/`);
  await expect(page.locator(".contact a")).toHaveAttribute("href", "mailto:desk@example.org");
  await expect(page.locator(".primary")).toHaveCSS("background-color", ACCENT);
  expect(await page.evaluate(coloursOf, `${own.url}${icons[0].src}`)).toContain("18,52,86");

  await page.goto(own.url);
  await expect(page.locator("#app .masthead")).toHaveText(`${TITLE}${typed.Tagline}`);
  await expect(page.locator(".introduction p")).toHaveText(["Room 4 shows two games.", "Try both."]);
  await expect.poll(() => page.evaluate(async () => Boolean(navigator.serviceWorker.controller && (await caches.match("cloister.json"))))).toBe(true);
  problems.allow(/Failed to load resource/);
  own.stop();
  await page.goto("about:blank");
  await page.goto(own.url + AGAINST_COMPUTER);
  await expectBoard(page);
  await expectComputerReplies(page);
  await expect(page).toHaveTitle(`Rithmomachia · ${TITLE}`);
});

test("the build takes an edition's folder, and a download from that site can leave all of it behind", async ({ page, problems }) => {
  test.slow();
  const edition = await readFolder(FIXTURE);
  const file = JSON.parse(edition.get("cloister.json"));
  // Paths from the host's root, or with a name of ours, are moved.
  edition.set("icons/icon.svg", edition.get("logo.svg"));
  Object.assign(file, { logo: "icons/icon.svg", messages: { ...file.messages, nl: "/nl.ftl" } });
  edition.set("cloister.json", Buffer.from(JSON.stringify(file)));
  const files = await publish(built, { edition, address: "https://example.org/" });
  expect(deadEnds(files)).toEqual([]);
  expect(files.get("icons/icon.svg")).toEqual(built.get("icons/icon.svg"));
  expect(new Set([...staticPages(files).keys()].map((folder) => folder.split("/")[0]))).toEqual(new Set(file.languages));
  expect(String(files.get("nl/history/index.html"))).toContain("Een blad met een bord");

  const own = await host(files, problems);
  await page.goto(`${own.url}#/history?lang=nl`);
  await expect(page.locator("figcaption", { hasText: "Een blad met een bord" })).toBeVisible();
  await page.goto(`${own.url}#/embed?lang=en`);
  const plain = await downloadSite(page, "Download without this edition");
  own.stop();
  expect([...plain.keys()].sort()).toEqual([...built.keys()].sort());
  expect([...plain].filter(([path, bytes]) => !path.includes("/index.html") && !bytes.equals(built.get(path))).map(([path]) => path)).toEqual([]);
});

test("the build names the line of a faulty edition", async () => {
  const edition = new Map([["cloister.json", Buffer.from('{\n"colours": {\n"accent": "greenish" } }')]]);
  await expect(publish(built, { edition })).rejects.toThrow(/cloister\.json, line 3: Accent: “greenish” is not a colour/);
});

test("a site whose edition is faulty is not handed out as its host's", async ({ page, site }) => {
  site.fault = (path, reply) => (path === "/cloister.json" ? { status: 200, headers: {}, body: '{ "title": ' } : reply);
  await page.goto("#/embed");
  await expect(button(page, "Download without this edition")).toBeVisible();
  await expect(button(page, "Download your site")).toBeDisabled();
});

test("a returning visitor gets the host's name on the same version, whatever the browser has cached", async ({ page, site }) => {
  const named = await publish(built, { edition: new Map([["cloister.json", Buffer.from('{ "title": "Abbey" }')]]) });
  await writeFolder(test.info().outputPath("named"), named);
  const appName = () => page.evaluate(async () => (await (await fetch("manifest.json")).json()).name);
  site.fault = faults.header(/manifest\.json|index\.html/, "cache-control", "max-age=600");
  await page.goto("#/");
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  expect(await appName()).toBe("Cloister");
  site.mounts["/"] = test.info().outputPath("named");
  await page.reload();
  await expect.poll(appName).toBe("Abbey");
});

test("a file that the host lacks is named, and the download can be tried again @main", async ({ page, site, problems }) => {
  problems.allow(/404/);
  site.fault = faults.missing(/NOTICES/);
  await page.goto("#/embed");
  await button(page, "Download your site").click();
  await expect(page.getByText("The site could not be made (NOTICES.txt: HTTP 404)")).toBeVisible();
  site.fault = undefined;
  await button(page, "Download your site").click();
  await expect(page.getByText("Look for cloister-site.zip")).toBeVisible({ timeout: 70_000 });
});

test("the Embed page says when the host does not compress, even from the offline copy", async ({ page, site }) => {
  const warning = page.getByText("without compression");
  await page.goto("#/embed");
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await expect(warning).toHaveCount(0);
  site.server.prependListener("request", (request) => delete request.headers["accept-encoding"]);
  await page.reload();
  await expect(warning).toBeVisible();
});
