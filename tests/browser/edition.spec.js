// A host's own edition: `cloister.json` beside `index.html`.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { fileReply } from "../../scripts/site/server.js";
import { BOARDS, DIST, expect, expectAccessible, expectBoard, faults, test } from "./support/index.js";
import { button } from "./support/play.js";

test.use({ serviceWorkers: "allow" });

const FIXTURE = "tests/fixtures/edition-1";
const [TITLE, ACCENT] = ["Games of the Abbey", "rgb(0, 105, 78)"];
const JSON_PATH = /\/cloister\.json$/;

/** Puts the fixture beside the site, with some of its files changed. */
function publish(site, changed = {}) {
  site.fault = async (path, reply) => {
    if (reply.status === 200) return reply;
    const name = path.slice(new URL(site.url).pathname.length);
    return name in changed ? { status: 200, headers: {}, body: changed[name] } : fileReply(FIXTURE, name);
  };
}

const heading = (view) => view.locator("#app h1");
const expectPicture = (picture) => expect.poll(() => picture.evaluate((own) => own.naturalWidth).catch(() => 0)).toBeGreaterThan(0);
const isKept = (page, path) => page.evaluate(async (path) => Boolean(navigator.serviceWorker.controller && (await caches.match(path))), path);

async function save(page, name, as) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await download.saveAs(test.info().outputPath(as));
  return test.info().outputPath(as);
}

async function expectEdition(page, url) {
  await page.goto(`${url}#/`);
  await expect(heading(page)).toHaveText(TITLE);
  await expectPicture(page.locator("img.logo"));
  await page.goto(`${url}#/history?lang=nl`);
  await expect(page.locator("figcaption", { hasText: "MS 1, f. 2r" })).toContainText("Een blad met een bord");
  await expectPicture(page.getByAltText("A grid of squares"));
}

test.describe("in a folder of a site", () => {
  test.use({ hosting: { base: "/a/b/" } });

  test("it is drawn under the strict policy, follows a change, and works offline", async ({ page, site, problems }) => {
    publish(site, { "cloister.json": '{ "title": "Before" }' });
    await page.goto("#/");
    await expect(heading(page)).toHaveText("Before");
    await expect.poll(() => isKept(page, "cloister.json")).toBe(true);
    publish(site);
    await page.reload();
    await expect(page).toHaveTitle(TITLE);
    await expect(page.getByText("Shown by the <b>Example</b> Museum {2026}")).toBeVisible();
    await expect(page.getByText("Do battle")).toBeVisible();
    await expect.poll(() => page.evaluate(async () => (await caches.match("cloister.json")).text())).toContain(TITLE);

    problems.allow(/Failed to load resource/);
    site.stop();
    await page.reload();
    await expectEdition(page, site.url);
    await expectAccessible(page);
  });
});

test("a frame on another site has its colours and its language @main", async ({ page, site, hostPage }) => {
  publish(site);
  await hostPage(`<iframe title="Game" src="${site.url}${BOARDS.square}?embed=1&lang=nl" width="1200" height="700"></iframe>`);
  const frame = page.locator("iframe").contentFrame();
  await expect(button(frame, "Zo speel je")).toBeVisible();
  await expect(button(frame, "Throw the dice")).toHaveCSS("background-color", ACCENT);
});

test("a returning visitor does not wait to hear of one, but is shown a new one first if the host is prompt", async ({ page, site }) => {
  await page.goto("#/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.fault = (path, reply) => (JSON_PATH.test(path) ? new Promise(() => {}) : reply);
  await page.reload();
  // A first visit would wait five seconds.
  await expect(heading(page)).toHaveText("Cloister", { timeout: 4000 });

  publish(site, { "cloister.json": '{ "title": "Ours" }' });
  await page.addInitScript(() => {
    // However busy the machine, the host answers before the app starts.
    const { instantiate } = WebAssembly;
    const answered = new Promise((then) => new PerformanceObserver((list) => list.getEntries().some(({ name }) => name.endsWith("cloister.json")) && then()).observe({ type: "resource" }));
    WebAssembly.instantiate = (...given) => answered.then(() => new Promise((wake) => setTimeout(wake, 300))).then(() => instantiate(...given));
    new MutationObserver(() => (globalThis.first ??= document.querySelector("#app h1")?.textContent)).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect.poll(() => page.evaluate(() => globalThis.first)).toBe("Ours");
});

test("one that is withdrawn goes from the screen and the cache", async ({ page, site }) => {
  publish(site);
  await page.goto("#/");
  await expect.poll(() => isKept(page, "logo.svg")).toBe(true);
  site.fault = undefined;
  await page.reload();
  await expect.poll(() => isKept(page, "logo.svg")).toBe(false);
  await expect(heading(page)).toHaveText("Cloister");
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  const page200 = (path, reply) => (JSON_PATH.test(path) ? { status: 200, headers: {}, body: "\n<!DOCTYPE html><p>Not here" } : reply);
  for (const [what, fault] of Object.entries({ "a 404": undefined, "a page of HTML": page200, "no answer": faults.stalled(JSON_PATH) })) {
    test(`${what} means that there is none`, async ({ page, site }) => {
      site.fault = fault;
      await page.goto(BOARDS.battle);
      await expectBoard(page);
      await expect(page).toHaveTitle("Rithmomachia · Cloister");
      expect(site.requests.join()).toMatch(/cloister\.json/);
    });
  }

  test("a faulty one leaves the ordinary edition, and the Embed page names the line", async ({ page, site }) => {
    publish(site, { "cloister.json": '{\n  "title": "Ours",\n  "colours": { "accent": "greenish" }\n}' });
    await page.goto(BOARDS.square);
    await button(page, "Throw the dice").click();
    await expect(page).toHaveTitle("Ludus Regularis · Cloister");
    await page.goto("#/embed");
    await expect(page.getByText("cloister.json, line 3: Accent: “greenish” is not a colour")).toBeVisible();
  });

  test("one that arrives late changes the words, and leaves what is open or typed", async ({ page, site }) => {
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    site.fault = (path, reply) => (JSON_PATH.test(path) ? answered.then(() => ({ status: 200, headers: {}, body: '{ "title": "Late", "relay": "/relay" }' })) : reply);
    await page.goto("#/embed");
    await page.getByText("Size, language and colours").click();
    await page.getByLabel("Title, for screen readers").pressSequentially("Ha");
    answer();
    await expect(page).toHaveTitle(/Late$/);
    await page.keyboard.type("lf");
    await expect(page.getByRole("textbox", { name: "Title, for screen readers" })).toHaveValue("Half");
  });

  test("a picture is found by its name, named if it cannot be shown, and given a ground if it needs one", async ({ page, site }) => {
    const svg = (root) => `<svg ${root} viewBox="0 0 9 9"><path d="M2 2h5v5H2z" style="fill:#000"/></svg>`;
    const objects = ["bare.svg", "cut%20off.png"].map((picture) => ({ picture, description: picture }));
    publish(site, { "cloister.json": JSON.stringify({ logo: "100% #1.svg", objects }), "bare.svg": svg(""), "cut%20off.png": Buffer.from("89504e470d0a1a0a0000", "hex") });
    const others = site.fault;
    const logo = { status: 200, headers: { "content-type": "image/svg+xml" }, body: svg('xmlns="http://www.w3.org/2000/svg"') };
    site.fault = (path, reply) => (path === "/100%25%20%231.svg" ? logo : others(path, reply));
    await page.goto("#/embed?theme=dark");
    await expect(page.locator(".edition .warnings p")).toHaveText([/^bare\.svg is not a picture.*xmlns/, /^cut%20off\.png is not a picture/]);
    await expect(page.locator("img.logo")).toHaveCSS("background-color", "rgb(239, 230, 208)");
  });

  test("a gallery screen offers its languages, and shows its objects while it waits", async ({ page, site }) => {
    publish(site);
    await page.goto("#/?kiosk=1");
    await expectPicture(page.locator(".curtain").getByAltText("A grid of squares"));
    await page.goto("#/?kiosk=90");
    await expect(page.getByRole("group", { name: "Language" }).getByRole("button")).toHaveText(["English", "Nederlands", "Deutsch"]);
  });

  test("the Embed page lists unknown messages, and puts the whole edition into the single file", async ({ page, site }) => {
    publish(site);
    await page.goto("#/embed");
    await expect(page.locator(".edition .problem:visible", { hasText: /./ })).toHaveText([/en\.ftl .* ignored: no-such-message$/]);
    const file = await save(page, "Download cloister.html with your edition", "ours.html");
    await expectEdition(page, pathToFileURL(file).href);
  });
});

/** Fills the form, and returns its preview. */
async function makeEdition(page) {
  await button(page, "Make your own edition").click();
  await page.getByLabel("Title of the edition").fill("Made </script> here");
  await page.getByRole("textbox", { name: "Accent", exact: true }).fill("#ffe");
  await expect(page.getByText("Poor contrast between Accent and Paper")).toBeVisible();
  await page.getByRole("textbox", { name: "Accent", exact: true }).fill("#00694E");
  await page.getByLabel("Choose a logo").setInputFiles(`${FIXTURE}/logo.svg`);
  const preview = page.getByTitle("Preview of your edition").contentFrame();
  await expect(heading(preview)).toHaveText("Made </script> here");
  await expectPicture(preview.locator("img.logo"));
}

test("the form previews a picture from the disk under the strict policy, and makes the files", async ({ page }) => {
  await page.goto("#/embed");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await makeEdition(page);
  await page.getByText("Languages and translations").click();
  await page.getByLabel("Add a .ftl file").setInputFiles(`${FIXTURE}/nl.ftl`);
  await expect(page.getByText("beside index.html: cloister.json, logo.svg, nl.ftl")).toBeVisible();
  await expect.poll(() => page.evaluate(async () => (await globalThis.cloister.draftFiles())?.has("nl.ftl"))).toBe(true);
  await page.reload();
  const zip = unzipSync(await readFile(await save(page, "Download them all (.zip)", "edition.zip")));
  expect(Object.keys(zip)).toEqual(["cloister.json", "logo.svg", "nl.ftl"]);
  expect(Buffer.from(zip["logo.svg"])).toEqual(await readFile(`${FIXTURE}/logo.svg`));
  await page.getByText("Languages and translations").click();
  expect(JSON.parse(await readFile(await save(page, "Download cloister.json", "cloister.json"), "utf8"))).toEqual({
    version: 1,
    title: "Made </script> here",
    logo: "logo.svg",
    colours: { accent: "#00694E" },
    messages: { nl: "nl.ftl" },
  });
  expect(await readFile(await save(page, "Download the English messages", "en.ftl"), "utf8")).toMatch(/^how-to-play = [^]*^embed-heading = /m);
  // The preview has landmarks of its own, and is drawn anew after each change.
  await expect(async () => {
    await page.locator("iframe").evaluateAll((previews) => previews.forEach((preview) => preview.remove()));
    await expectAccessible(page);
  }).toPass();
});

test("the single file makes an edition of itself, from a disk", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${DIST}/cloister.html`)}#/embed`);
  await makeEdition(page);
  await page.goto(pathToFileURL(await save(page, "Download cloister.html with your edition", "ours.html")).href);
  await expect(heading(page)).toHaveText("Made </script> here");
  await expectPicture(page.locator("img.logo"));
});

test("another site cannot give a frame an edition", async ({ page, site, hostPage }) => {
  const name = JSON.stringify({ "cloister.json": `data:text/plain;base64,${btoa('{"title":"Theirs"}')}` });
  await hostPage(`<iframe title="Game" name='${name}' src="${site.url}#/?preview=1" width="800" height="600"></iframe>`);
  const frame = page.locator("iframe").contentFrame();
  await expect(frame.locator("#boot")).toHaveCount(0);
  await expect(heading(frame)).toHaveText("Cloister");
});

test("the longest title and label leave the controls and the ways to play in view", async ({ page, site }) => {
  const words = (length) => "Games of the Abbey. ".repeat(length / 20);
  publish(site, { "cloister.json": JSON.stringify({ title: words(80), logo: "logo.svg" }) });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("#/history");
  await expectPicture(page.locator("img.logo"));
  await expect(button(page, "Settings")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".brand > span")).toBeInViewport({ ratio: 1 });

  publish(site, { "cloister.json": JSON.stringify({ title: TITLE, logo: "logo.svg", introduction: words(1000) }) });
  for (const [width, height, options] of [[1366, 768, ""], [1920, 1080, "?kiosk=90"]]) {
    await page.setViewportSize({ width, height });
    await page.goto("about:blank");
    await page.goto(`#/${options}`);
    await expect(page.locator(".introduction")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("link", { name: "Learn by playing" })).toBeInViewport({ ratio: 1 });
    if (options) expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
});

test("the form scales a camera's photo down to fit", async ({ page }) => {
  await page.goto("#/embed");
  const photo = await page.evaluate(async () => {
    const context = new OffscreenCanvas(2000, 1500).getContext("2d");
    const noise = Uint8ClampedArray.from({ length: 2000 * 1500 * 4 }, (_, at) => (at % 4 === 3 ? 255 : Math.imul(at * at, 2654435761) >>> 24));
    context.putImageData(new ImageData(noise, 2000), 0, 0);
    const file = await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 });
    return new Promise((resolve) => Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result) }).readAsDataURL(file));
  });
  const buffer = Buffer.from(photo.split(",")[1], "base64");
  expect(buffer.length).toBeGreaterThan(2_000_000);
  await button(page, "Make your own edition").click();
  await page.getByLabel("Choose a logo").setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
  await expect(button(page, "Remove")).toBeVisible();
  await expect(page.getByText("It is left out")).toHaveCount(0);
});
