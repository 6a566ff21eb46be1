import { readdirSync, readFileSync } from "node:fs";
import { replyLine, requestJson } from "../../scripts/site/protocol.js";
import { built } from "./support/built.js";
import { AGAINST_COMPUTER, BOARDS, expect, expectAccessible, expectBoard, expectComputerReplies, faults, test } from "./support/index.js";

const FAILED_REQUEST = /Failed to load resource/;

async function expectPlays(page, address = "") {
  await page.goto(address + AGAINST_COMPUTER);
  await expectComputerReplies(page);
}

test.describe("the site runs", () => {
  test.use({ serviceWorkers: "allow" });

  for (const [board, address] of Object.entries(BOARDS)) {
    test(`the ${board} board under a strict policy @main`, async ({ page }) => {
      const response = await page.goto(address);
      expect(response.headers()["content-security-policy"]).toContain("default-src 'self'");
      await expectBoard(page, board);
    });
  }

  test.describe("from a sub-path", () => {
    test.use({ hosting: { base: "/a/b/" } });
    for (const file of ["", "index.html", "?from=a-newsletter"]) {
      test(`as /a/b/${file}`, async ({ page, site }) => {
        await expectPlays(page, file);
        expect(page.workers()).toHaveLength(1);
        expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(site.url);
        expect(site.requests.filter((path) => !path.startsWith("/a/b/"))).toEqual([]);
      });
    }
  });

  test("with wasm served under the wrong type @main", async ({ page, site }) => {
    site.fault = faults.header(/\.wasm$/, "content-type", "application/octet-stream");
    await expectPlays(page);
  });

  test("from a host that serves only well-known extensions, as IIS does", async ({ page, site }) => {
    const UNKNOWN = /(?<!\/|\.(css|html|jpg|js|json|png|svg|txt|wasm|woff2))$/;
    expect([...built.keys()].filter((path) => UNKNOWN.test(path))).toEqual([]);
    site.fault = faults.missing(UNKNOWN);
    await page.goto("#/learn/moving?lang=de");
    await expectBoard(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  });

  test("with a newline added to each script and style sheet", async ({ page, site }) => {
    site.fault = faults.newline(/\.(js|css)$/);
    await expectPlays(page);
  });

  test("where storage and service workers throw, and says that it is not saved", async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
      Object.defineProperty(navigator, "serviceWorker", { get });
    });
    await expectPlays(page);
    await expect(page.getByText("Not saved")).toBeVisible();
  });

  test("in a frame on another origin", async ({ page, site, hostPage }) => {
    await hostPage(`<iframe src="${site.url}${AGAINST_COMPUTER}" width="1200" height="740"></iframe>`);
    await expectComputerReplies(page.frameLocator("iframe"));
  });

  test("in a frame on another site, whose storage is its own", async ({ page, site, hostPage }) => {
    await page.goto("#/");
    await page.evaluate(() => localStorage.setItem("outside", "1"));
    await hostPage(`<iframe src="${site.url}${BOARDS.battle}" width="1200" height="740"></iframe>`);
    await expectBoard(page.frameLocator("iframe"));
    expect(await page.frameLocator("iframe").locator("html").evaluate(() => localStorage.getItem("outside"))).toBeNull();
  });

  test("in a sandbox, from a host that lets any origin fetch", async ({ page, site, hostPage }) => {
    site.fault = faults.header(/./, "access-control-allow-origin", "*");
    await hostPage(`<iframe sandbox="allow-scripts" src="${site.url}${AGAINST_COMPUTER}" width="1200" height="740"></iframe>`);
    await expectComputerReplies(page.frameLocator("iframe"));
    expect(site.requests).not.toContain("/cloister.html");
  });
});

test("every SVG tag keeps its capitals, and so is drawn", async ({ page }) => {
  for (const address of ["#/", ...Object.values(BOARDS)]) {
    await page.goto(address);
    await expect(page.locator("main svg").first()).toBeVisible();
    const unknown = (all) => all.filter((one) => one.constructor === SVGElement || !(one instanceof SVGElement)).map((one) => one.tagName);
    expect(await page.locator("svg *").evaluateAll(unknown)).toEqual([]);
  }
});

test.describe("the first visit", () => {
  test("asks for all that a board needs without waiting for the wasm", async ({ page, site }) => {
    site.fault = faults.stalled(/\.(wasm|txt|woff2)$/);
    await page.goto(BOARDS.square, { waitUntil: "commit" });
    const asked = () => site.requests.filter((path) => /^\/assets\/(?!.*(woff2|posters))/.test(path)).map((path) => path.split("/").pop());
    await expect.poll(() => asked().sort()).toEqual(["en.ftl.txt", "hosted.js", "page_bg.wasm", "poster.js", "site.css"]);
  });

  test("fetches nothing twice, and leaves the engine until it is needed", async ({ page, site }) => {
    await page.goto(BOARDS.square);
    await expectBoard(page, "square");
    const assets = site.requests.filter((path) => path.startsWith("/assets/"));
    expect(assets).toEqual([...new Set(assets)]);
    expect(assets.join()).not.toMatch(/engine|worker|mqtt/);
  });

  test("waits for no code or words after that, whatever page or dialog is opened", async ({ page, site }) => {
    await page.goto(BOARDS.square);
    await expectBoard(page, "square");
    site.fault = faults.stalled(/./);
    await page.getByRole("button", { name: "Options" }).click();
    await expect(page.getByRole("dialog")).toContainText("New game");
    for (const [address, part] of [["#/", ".arcade"], ["#/history", ".timeline"], ["#/editor", "[data-board]"], ["#/odds/throws", ".text table, .text svg"]]) {
      await page.goto(address);
      await expect(page.locator(part).first()).toBeVisible();
    }
  });

  test("finds no folder of the building machine in the wasm", () => {
    const binaries = [...built].filter(([path]) => path.endsWith(".wasm"));
    expect(binaries).toHaveLength(3);
    for (const [, bytes] of binaries) expect(/\/(home|root|Users)\/|\.cargo\//.exec(bytes.toString("latin1"))?.[0]).toBeUndefined();
  });
});

test.describe("the engine", () => {
  test("runs on the page's thread where no worker can start", async ({ page, site, problems }) => {
    problems.allow(/worker-src/);
    site.policy += "; worker-src 'none'";
    await expectPlays(page);
    expect(page.workers()).toHaveLength(0);
  });

  test("is refused while it cannot be fetched, and is tried again", async ({ page, site, problems }) => {
    problems.allow(FAILED_REQUEST);
    site.fault = faults.missing(/engine_bg\.wasm$/);
    await page.goto(BOARDS.square);
    await expectBoard(page, "square");
    await expect(page.evaluate(() => cloister.ask("?"))).rejects.toThrow("engine_bg.wasm: HTTP 404");
    site.fault = undefined;
    expect(await page.evaluate(() => cloister.ask("?"))).toEqual(expect.any(String));
  });

  test("answers in order, and a cancel ends only what was asked before it @main", async ({ page }) => {
    await page.goto(BOARDS.square);
    await expectBoard(page, "square");
    const outcomes = await page.evaluate(async () => {
      const outcomes = [];
      const ask = (name) => cloister.ask("?").then(() => outcomes.push(name), (error) => outcomes.push(`${name} ${error.name}`));
      cloister.cancel();
      const whileLoading = ask("a");
      cloister.cancel();
      await Promise.all([whileLoading, ask("b"), ask("c")]);
      const running = [ask("d"), ask("e")];
      await null;
      cloister.cancel();
      await Promise.all([...running, ask("f")]);
      return outcomes;
    });
    expect(outcomes).toEqual(["a AbortError", "b", "c", "d AbortError", "e AbortError", "f"]);
    await expect.poll(() => page.workers().length).toBeLessThanOrEqual(1);
  });

  test("drops a long search when it is cancelled, and starts again with no download", async ({ page, site }) => {
    await page.goto(BOARDS.square);
    await expectBoard(page, "square");
    const analyse = (nodes) => page.evaluate((request) => cloister.ask(request), requestJson(`analyse ${nodes} smith-eaton corpore-4 start`));
    const answer = await analyse(1000);
    expect(replyLine(answer)).toMatch(/ score -?\d+ depth \d+ nodes \d+$/);

    const endless = expect(analyse(1e12)).rejects.toThrow("cancelled");
    await page.evaluate(() => new Promise((wake) => setTimeout(wake, 200)).then(cloister.cancel));
    await endless;
    expect(await analyse(1000)).toBe(answer);
    await expect.poll(() => page.workers().length).toBe(1);
    expect(site.requests.filter((path) => path.endsWith("engine_bg.wasm"))).toHaveLength(1);
  });
});

test.describe("the notice", () => {
  const shown = { useInnerText: true };
  test.use({ serviceWorkers: "allow" });

  test("stands while the app loads, before any service worker", async ({ page, site }) => {
    site.fault = faults.stalled(/page_bg\.wasm$/);
    await page.goto("#/history", { waitUntil: "domcontentloaded" });
    await expect(page.locator("#boot-loading")).toBeVisible();
    await expect(page.getByRole("status")).toHaveCount(0);
    await expectAccessible(page);
    expect(site.requests).not.toContain("/sw.js");
  });

  test.describe("without scripts", () => {
    test.use({ javaScriptEnabled: false });
    test("asks for them", async ({ page }) => {
      await page.goto("");
      await expect(page.locator("noscript p")).toBeVisible();
      await expect(page.locator("#boot-loading")).toBeHidden();
    });
  });

  test("says that there is no WebAssembly", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("");
    await expect(page.getByRole("alert")).toContainText("needs WebAssembly", shown);
  });

  test("says that the host forbids WebAssembly", async ({ page, site, problems }) => {
    problems.allow(/Content Security Policy/);
    site.policy = "default-src 'self'";
    await page.goto("");
    await expect(page.getByRole("alert")).toContainText("blocked here", shown);
  });

  for (const [feature, remove] of Object.entries({
    "a wasm feature": () => (WebAssembly.validate = () => false),
    "container queries": () => (CSS.supports = (what) => what !== "container-type"),
    ":has, as in Firefox 120": () => (CSS.supports = (what) => !what.includes(":has")),
    "lookbehind, as in Safari 16.3": () => {
      const construct = (Original, [source, flags]) => new Original(String(source).replace("(?<=", "(?<?"), flags);
      globalThis.RegExp = new Proxy(RegExp, { construct });
    },
  })) {
    test(`names the oldest browsers to one without ${feature}`, async ({ page }) => {
      await page.addInitScript(remove);
      await page.goto("");
      await expect(page.getByRole("alert")).toContainText(/too old[^]*Edge 105, Firefox 121, Safari 16\.4/, shown);
    });
  }

  for (const [what, fault, words] of [
    ["the wasm is missing", faults.missing(/page_bg\.wasm$/), "could not be downloaded"],
    ["the style sheet is missing", faults.missing(/\.css$/), "could not be downloaded"],
    ["the words are missing", faults.missing(/en\.ftl/), "could not be downloaded"],
    ["the wasm is cut short", faults.cutShort(/page_bg\.wasm$/), "may be damaged"],
  ]) {
    test(`says that ${what}, and reloads`, async ({ page, site, problems }) => {
      problems.allow(FAILED_REQUEST);
      site.fault = fault;
      await page.goto(BOARDS.battle);
      await expect(page.getByRole("alert")).toContainText(words, shown);
      site.fault = undefined;
      await page.getByRole("button", { name: "Reload" }).click();
      await expectBoard(page);
    });
  }

  test("says so when the loader itself never comes", async ({ page, site, problems }) => {
    problems.allow(FAILED_REQUEST);
    site.fault = faults.missing(/hosted\.js$/);
    await page.goto("");
    await expect(page.getByText("the download has failed")).toBeVisible();
  });

  test("returns after a panic, with its message as text", async ({ page }) => {
    await page.goto(BOARDS.battle);
    await expectBoard(page);
    await page.evaluate(() => cloister.fail("<b>out of bounds</b>"));
    await expect(page.getByRole("alert")).toContainText("has stopped", shown);
    await expect(page.getByText("<b>out of bounds</b>")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Reload" }).click();
    await expectBoard(page);
  });

  for (const language of readdirSync("static/lang")) {
    test(`has the words of ${language}/boot.ftl`, async ({ page, site }) => {
      const text = readFileSync(`static/lang/${language}/boot.ftl`, "utf8");
      site.fault = faults.stalled(/page_bg\.wasm$/);
      await page.goto(`#/history?lang=${language}`, { waitUntil: "domcontentloaded" });
      const lines = () => page.locator("[id^=boot-]").evaluateAll((all) => all.map((one) => `${one.id} = ${one.textContent}`).sort());
      await expect.poll(lines).toEqual(text.match(/^boot-.*/gm).sort());
    });
  }
});
