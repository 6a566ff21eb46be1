import { built, loadFonts, loadTexts, NEXT_MARK, NEXT_VERSION, texts, VERSION, writeNextVersion } from "./support/built.js";
import { AGAINST_COMPUTER, BOARDS, DIST, expect, expectBoard, expectComputerReplies, faults, test } from "./support/index.js";

test.use({ serviceWorkers: "allow" });

const updateButton = (page) => page.getByRole("button", { name: "Update now" });
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Visits a copy of the site, and waits until its own service worker has taken charge. */
async function install(page, url) {
  await page.goto(url + AGAINST_COMPUTER);
  await expectBoard(page);
  const worker = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(worker).toBe(`${url}sw.js`);
}

/** A fresh load, even of an address that differs only in its fragment. */
async function revisit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

async function deployNext(site, base = "/") {
  site.mounts[base] = await writeNextVersion(test.info().outputPath("next"));
}

/** Looks for an update, and returns what became of it: "installed", or "redundant" if it was refused. */
const tryUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const next = registration.installing ?? registration.waiting;
    while (next?.state === "installing") await new Promise((wake) => next.addEventListener("statechange", wake));
    return next?.state ?? "redundant";
  });

async function takeUpdate(page) {
  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  await expectBoard(page);
}

/** The page, its words and its engine all belong to this version. */
async function expectVersion(page, version) {
  await expectBoard(page);
  expect(await page.locator("script[defer]").getAttribute("src")).toContain(version);
  expect((await page.evaluate(() => cloister.text("lang/en.ftl"))).includes(NEXT_MARK)).toBe(version === NEXT_VERSION);
  await page.evaluate(() => cloister.ask("?"));
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining(version)]);
}

test("the manifest makes an installable app, with pictures of the sizes it states", async ({ page, context, site }) => {
  await install(page, site.url);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons, screenshots } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map(({ sizes, purpose = "any" }) => `${sizes} ${purpose}`)).toEqual(["192x192 any", "512x512 any", "512x512 maskable"]);
  expect(new Set(screenshots.map((screenshot) => screenshot.form_factor))).toEqual(new Set(["wide", "narrow"]));
  expect(site.requests.join()).not.toMatch(/screenshots|cloister\.html|posters\/home/);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test("a gallery that is added to a home screen keeps its options, and any other page starts at home", async ({ page, context, site }) => {
  const session = await context.newCDPSession(page);
  const start = async () => (await session.send("Page.getAppManifest")).manifest.startUrl;
  for (const [address, kept] of [["#/ludus?kiosk=90&lang=de", /#\/ludus\?kiosk=90&lang=de$/], ["?kiosk=90#/ludus", /kiosk=90/], ["#/ludus?seed=1", /\d\/$/]]) {
    await revisit(page, site.url + address);
    await expectBoard(page, "square");
    expect(await start()).toMatch(kept);
  }
});

test.describe("the host's policy", () => {
  for (const [name, value] of [["x-frame-options", "DENY"], ["content-security-policy", "frame-ancestors 'none'"]]) {
    test(`${name} is obeyed as it now stands, and as it last stood when offline`, async ({ page, site, problems }) => {
      problems.allow(/X-Frame-Options|frame-ancestors/);
      site.pages["/host.html"] = `<!doctype html><link rel="icon" href="data:,"><iframe src="./${BOARDS.battle}" width="900" height="700"></iframe>`;
      const forbidden = faults.header(/\/(index\.html)?$/, name, value);
      site.fault = forbidden;
      await install(page, site.url);

      site.fault = undefined;
      await page.goto("host.html");
      await expectBoard(page.frameLocator("iframe"));

      site.fault = forbidden;
      await page.reload();
      expect(await page.locator("iframe").evaluate((frame) => frame.contentDocument)).toBeNull();

      site.stop();
      expect((await page.goto(site.url)).headers()[name]).toBe(value);
    });
  }

  test("is not waited for when the host hangs", async ({ page, site }) => {
    await install(page, site.url);
    site.fault = faults.stalled(/./);
    await page.reload();
    await expectBoard(page);
  });
});

test.describe("after one visit, with the server stopped", () => {
  test.use({ hosting: { base: "/a/b/" } });

  test("every board, language and font is there, and the computer replies @main", async ({ page, site }) => {
    await install(page, site.url);
    await expect(updateButton(page)).toHaveCount(0);
    site.stop();
    for (const [board, address] of Object.entries(BOARDS)) {
      await revisit(page, site.url + address);
      await expectBoard(page, board);
    }
    await revisit(page, `${site.url}index.html?from=a-newsletter${AGAINST_COMPUTER}`);
    await expectComputerReplies(page);
    expect(await loadTexts(page)).toEqual(texts);
    expect(await loadFonts(page)).toEqual(["loaded"]);
  });

  test("every page opens", async ({ page, site }) => {
    await install(page, site.url);
    site.stop();
    await revisit(page, site.url);
    const links = page.getByRole("navigation", { name: "More to explore" }).getByRole("link");
    await expect(links).not.toHaveCount(0);
    for (const address of [...(await links.evaluateAll((all) => all.map((link) => link.hash))), "#/rules/ludus"]) {
      await revisit(page, site.url + address);
      await expect(page.getByRole("heading", { level: 1 }).and(page.locator("#app *"))).not.toHaveText(/Loading…|did not load|No such page/);
    }
  });

  const redirect = (path, reply) => (path.endsWith("index.html") ? { status: 308, headers: { location: "./" }, body: "" } : reply);
  for (const [host, fault] of [
    ["adds a newline to each text", faults.newline(/\.(js|css|html|txt)$/)],
    ["redirects index.html", redirect],
  ]) {
    test(`it runs from a host that ${host}`, async ({ page, site }) => {
      site.fault = fault;
      await install(page, site.url);
      site.stop();
      await page.reload();
      await expectVersion(page, VERSION);
    });
  }
});

test.describe("an update", () => {
  test("is offered, not forced, and is then taken whole", async ({ page, site }) => {
    await install(page, site.url);
    await deployNext(site);
    await page.reload();
    await expect(updateButton(page)).toBeVisible();
    await expectVersion(page, VERSION);
    site.stop();
    await takeUpdate(page);
    await expectVersion(page, NEXT_VERSION);
    await expect(updateButton(page)).toHaveCount(0);
    expect(await cacheNames(page)).toEqual([expect.stringContaining(NEXT_VERSION)]);
  });

  test("stays out of the way in mid-game, and is offered once the game is over", async ({ page, site }) => {
    await install(page, site.url);
    await expectComputerReplies(page);
    await deployNext(site);
    expect(await tryUpdate(page)).toBe("installed");
    await page.getByRole("button", { name: "Options" }).click();
    await expect(updateButton(page)).toHaveCount(1);
    await expect(page.getByRole("dialog").getByRole("button", { name: "Update now" })).toBeVisible();
    for (let press = 0; press < 2; press++) await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expectVersion(page, VERSION);
    await takeUpdate(page);
    await expectVersion(page, NEXT_VERSION);
    await expect(page.locator('[data-ply="2"]')).toBeAttached();
  });

  test("that is ignored is there at the next visit", async ({ page, site }) => {
    await install(page, site.url);
    await deployNext(site);
    expect(await tryUpdate(page)).toBe("installed");
    await expect(async () => {
      await page.goto("about:blank");
      await page.waitForTimeout(500); // The new version takes over once no page uses the old.
      await page.goto(site.url + BOARDS.battle);
      expect(await page.locator("script[defer]").getAttribute("src")).toContain(NEXT_VERSION);
    }).toPass();
    await expectVersion(page, NEXT_VERSION);
  });

  test("is found by a page that stays open", async ({ page, site }) => {
    await page.clock.install();
    await install(page, site.url);
    await deployNext(site);
    await page.clock.fastForward("16:00");
    await expect(updateButton(page)).toBeVisible();
  });

  test("is whole although the browser may keep every old file for a year", async ({ page, site }) => {
    site.fault = faults.header(/./, "cache-control", "max-age=31536000");
    await install(page, site.url);
    await deployNext(site);
    expect(await tryUpdate(page)).toBe("installed");
    await takeUpdate(page);
    await expectVersion(page, NEXT_VERSION);
  });

  const oldPage = (pattern) => (path, reply) => (pattern.test(path) ? { ...reply, body: built.get("index.html") } : reply);
  for (const [what, fault] of [
    ["a file is missing", faults.missing(/engine_bg\.wasm$/)],
    ["a file is cut short", faults.cutShort(/en\.ftl/)],
    ["the page is cut short", faults.cutShort(/index\.html$/)],
    ["the page is still the old one", oldPage(/index\.html$/)],
    ["the host sends its home page for a missing file", oldPage(/worker\.js$/)],
  ]) {
    test(`leaves the old version working while ${what}`, async ({ page, site }) => {
      await install(page, site.url);
      await deployNext(site);
      site.fault = fault;
      expect(await tryUpdate(page)).toBe("redundant");
      await page.reload();
      await expectVersion(page, VERSION);
      await expect(updateButton(page)).toHaveCount(0);

      site.fault = undefined;
      await expect.poll(() => tryUpdate(page)).toBe("installed");
      await takeUpdate(page);
      await expectVersion(page, NEXT_VERSION);
    });
  }

  test("taken in one tab leaves another with its own version", async ({ page, context, site }) => {
    await install(page, site.url);
    const other = await context.newPage();
    await install(other, site.url);
    await deployNext(site);
    expect(await tryUpdate(page)).toBe("installed");
    await takeUpdate(page);
    await expectVersion(other, VERSION);
    await takeUpdate(other);
    await expectVersion(other, NEXT_VERSION);
  });
});

test.describe("on a shared origin", () => {
  test("an update spares another site's cache, and a second copy in a sub-folder", async ({ page, context, site }) => {
    site.mounts["/copy/"] = DIST;
    site.pages["/neighbour.html"] = '<!doctype html><link rel="icon" href="data:,"><h1>Neighbour</h1>';
    await page.goto("neighbour.html");
    await page.evaluate(async () => (await caches.open("neighbour")).put("/theirs", new Response("kept")));
    await install(page, site.url);
    const copy = await context.newPage();
    await install(copy, `${site.url}copy/`);
    await expect(updateButton(copy)).toHaveCount(0);

    await deployNext(site);
    expect(await tryUpdate(page)).toBe("installed");
    await takeUpdate(page);
    await expectVersion(page, NEXT_VERSION);
    await page.goto("neighbour.html");
    await expect(page.getByRole("heading")).toHaveText("Neighbour");
    expect(await page.evaluate(async () => (await caches.match("/theirs")).text())).toBe("kept");

    site.stop();
    await copy.reload();
    await expectVersion(copy, VERSION);
  });

  test("the site fills its cache again after another has cleared it", async ({ page, site }) => {
    await install(page, site.url);
    const kept = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length);
    const whole = await kept();
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await page.reload();
    await expect.poll(kept).toBe(whole);
    site.stop();
    await page.reload();
    await expectVersion(page, VERSION);
  });
});
