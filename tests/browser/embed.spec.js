import { BOARDS, expect, expectAccessible, expectBoard, test } from "./support/index.js";
import { centre, drag, stroke } from "./support/touch.js";

const ALLOW = 'allow="fullscreen; clipboard-write"';
const FILLER = '<div style="height: 2000px"></div>';
const LISTENER = `<script>heard = []; addEventListener("message", ({ data }) => heard.push(data));</script>`;
const TWO_PLAYERS = "#/rithmomachia?position=start&opponent=human";

const embedded = (address) => `${address}${address.includes("?") ? "&" : "?"}embed=1`;
const iframe = (site, address, [width, height] = [800, 450], attributes = ALLOW) =>
  `<iframe title="Game" src="${site.url}${embedded(address)}" width="${width}" height="${height}" frameborder="0" ${attributes}></iframe>`;
const frame = (page, index = 0) => page.locator("iframe").nth(index).contentFrame();
const button = (view, name) => view.getByRole("button", { name }).first();
const square = (view, name) => view.locator(`[data-square="${name}"]`);
const heard = (page, type) => page.evaluate((type) => window.heard.filter((message) => message.type === type), type);
const expectPiece = (view, name) => expect(square(view, name)).toHaveAttribute("aria-label", /\d+, /);
const expectEmpty = (view, name) => expect(square(view, name)).toHaveAttribute("aria-label", name);

async function move(view, from, to) {
  await square(view, from).click();
  await square(view, to).click();
  await expectPiece(view, to);
}

async function choose(view, name) {
  await button(view, "Options").click();
  const menu = view.getByRole("dialog");
  await menu.getByRole("button", { name }).or(menu.getByRole("link", { name })).click();
}

test.describe("embed=1", () => {
  for (const [board, address] of Object.entries(BOARDS)) {
    test(`shows the ${board} board, how to play and the sources, without the site`, async ({ page }) => {
      await page.goto(embedded(address));
      await expectBoard(page, board);
      const site = page.locator('footer a:not([href^="#/about"]), a[href^="#/?"], a[href="#/"]');
      await expect(site).toHaveCount(0);
      await button(page, "How to play").click();
      await page.getByRole("link", { name: "Rules and sources" }).click();
      await expect(page.getByRole("heading", { name: "Sources" })).toBeVisible();
      await expect(site).toHaveCount(0);
      await button(page, "Back to the game").click();
      await expectBoard(page, board);
      expect(page.url()).toContain("embed=1");
    });
  }

  test("obeys the other options, and names a bad one", async ({ page, site, hostPage }) => {
    await hostPage(iframe(site, "#/rithmomachia?opponent=1&side=odd&victory=corpore-7&theme=dark&rules=chess") + LISTENER);
    await expect(frame(page).locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(frame(page).getByRole("alert")).toContainText("“chess”");
    await expect(frame(page).locator("main")).toContainText("7 pieces");
    await expect.poll(() => heard(page, "turn")).toMatchObject([{ by: "even" }]);
  });
});

for (const size of [[320, 480], [800, 450]]) {
  test.describe(`in a frame of ${size.join("×")}`, () => {
    for (const [board, address] of Object.entries(BOARDS)) {
      test(`the ${board} board is whole, can be played and fills the screen`, async ({ page, site, hostPage }) => {
        await hostPage(iframe(site, address, size) + LISTENER);
        const view = frame(page);
        await expectBoard(view, board);
        await expect(view.locator("svg[data-board]")).toBeInViewport({ ratio: 0.99 });
        if (board === "battle") {
          expect((await square(view, "f4").boundingBox()).width).toBeGreaterThanOrEqual(23.9);
          await move(view, "b5", "b8");
        } else {
          await expect(button(view, /^(Throw|Spin)/)).toBeInViewport({ ratio: 0.99 });
          await button(view, /^(Throw|Spin)/).click();
        }
        await expect.poll(async () => (await heard(page, "turn")).length, "the computer's reply").toBe(2);
        expect(await view.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual(size);

        await (size[0] > 700 ? button(view, "Full screen").click() : choose(view, "Full screen"));
        await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("IFRAME");
        await choose(view, "Leave full screen");
        await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
      });
    }
  });
}

test.describe("a frame of 300×150", () => {
  test("offers full screen, not a cropped board", async ({ page, site, hostPage }) => {
    await hostPage(iframe(site, BOARDS.battle, [300, 150]));
    await expect(button(frame(page), "Full screen")).toBeInViewport({ ratio: 1 });
    await expect(frame(page).locator("svg[data-board]")).toHaveCount(0);
    await button(frame(page), "Full screen").click();
    await expectBoard(frame(page));
  });

  test("offers a new tab where full screen is forbidden", async ({ page, context, site, hostPage }) => {
    await hostPage(iframe(site, BOARDS.round, [300, 150], ""));
    const [tab] = await Promise.all([context.waitForEvent("page"), button(frame(page), "new tab").click()]);
    await expect(button(frame(page), "Full screen")).toHaveCount(0);
    await expectBoard(tab, "round");
  });
});

test("frames with other terms or another slot each keep their own game @main", async ({ page, site, hostPage }) => {
  const addresses = [`${TWO_PLAYERS}&slot=left`, `${TWO_PLAYERS}&slot=right`, `${TWO_PLAYERS}&slot=right&victory=corpore-7`];
  const files = ["c", "d", "f"];
  const html = addresses.map((address) => iframe(site, address, [400, 600])).join("");
  await hostPage(html);
  for (const [index, file] of files.entries()) await move(frame(page, index), `${file}4`, `${file}5`);
  await page.goto("about:blank");
  await hostPage(html);
  for (const [index, own] of files.entries()) {
    for (const file of files) await (file === own ? expectPiece : expectEmpty)(frame(page, index), `${file}5`);
    await expect(frame(page, index).locator(".notice")).toHaveCount(0);
  }
});

test("two frames alike, with no slot, overwrite nothing", async ({ page, site, hostPage }) => {
  await hostPage(iframe(site, TWO_PLAYERS, [400, 600]).repeat(2));
  await move(frame(page, 0), "f4", "f5");
  await page.reload();
  await move(frame(page, 0), "c13", "c12");
  await move(frame(page, 1), "d13", "d12");
  await expect(frame(page, 1).getByRole("alert")).toContainText("separate game");
  const saves = await frame(page).locator("html").evaluate(() => Object.values(localStorage));
  expect(saves.map((save) => /[cd]13-[cd]12/.exec(save)[0]).sort()).toEqual(["c13-c12", "d13-d12"]);
});

test.describe("the host keeps", () => {
  test("its focus and scroll position while frames far down load and play @main", async ({ page, site, hostPage }) => {
    const playing = ["#/rithmomachia?position=start&opponent=1&side=odd", "#/ludus?computer=1", "#/ludus?mode=pointer&computer=1"];
    await hostPage(`${LISTENER}<input aria-label="Search" autofocus>${FILLER}${playing.map((address) => iframe(site, address, [1100, 700])).join("")}`);
    await expect.poll(async () => new Set((await heard(page, "turn")).map(({ id }) => id)).size).toBe(playing.length);
    expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "INPUT"]);
  });

  test("its scroll position during play, and the focus once it has taken it back", async ({ page, site, hostPage }) => {
    await hostPage(`${LISTENER}${FILLER}<input aria-label="Search">${iframe(site, "#/rithmomachia?position=start&opponent=1", [1100, 700])}${FILLER}`);
    await page.evaluate(() => scrollTo(0, 1980));
    await move(frame(page), "f4", "f5");
    await page.getByRole("textbox").click();
    await expect.poll(async () => (await heard(page, "turn")).length).toBe(2);
    await expect(page.getByRole("textbox")).toBeFocused();
    await choose(frame(page), "Rules and sources");
    await button(frame(page), "Back to the game").click();
    await square(frame(page), "d4").click();
    for (const key of ["ArrowDown", "PageDown", "End", "Space"]) await page.keyboard.press(key);
    expect(await page.evaluate(() => scrollY)).toBe(1980);
  });

  test("its scroll position when a dialog opens in a frame as tall as its text", async ({ page, site, hostPage }) => {
    await hostPage(iframe(site, "#/rules/ludus", [800, 4000]));
    await button(frame(page), "Settings").click();
    await expect(frame(page).getByRole("dialog")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("its Back button after five pages in the frame @main", async ({ page, site, hostPage }) => {
    site.pages["/before.html"] = '<!doctype html><link rel="icon" href="data:,"><h1>Before</h1>';
    await page.goto("before.html");
    await hostPage(iframe(site, "#/", [1100, 700]));
    const [view, length] = [frame(page), await page.evaluate(() => history.length)];
    await view.getByRole("link", { name: /Battle of Numbers/ }).click();
    await move(view, "d11", "d12");
    await choose(view, "Saved games");
    await view.getByRole("link", { name: "Continue" }).click();
    await choose(view, "Rules and sources");
    await view.getByRole("link", { name: /Ludus Regularis/ }).click();
    await expect(view.getByRole("heading", { level: 1 })).toContainText("Ludus Regularis");
    expect(await page.evaluate(() => history.length)).toBe(length);
    // Later, or the page could be gone before it has answered.
    await page.evaluate(() => void setTimeout(() => history.back(), 50));
    await expect(page.getByRole("heading")).toHaveText("Before");
  });
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 420, height: 800 } });
  const scrolled = (page) => page.evaluate(() => scrollY);

  async function open(page, hostPage, html, board) {
    await hostPage(LISTENER + FILLER + html + FILLER);
    await page.evaluate(() => scrollTo(0, 2000));
    await expectBoard(frame(page), board);
    return frame(page);
  }

  test("a drag moves a piece and not the host", async ({ page, site, hostPage }) => {
    const view = await open(page, hostPage, iframe(site, TWO_PLAYERS, [390, 760]), "battle");
    await drag(page, square(view, "f4"), square(view, "f5"));
    await expectPiece(view, "f5");
    expect(await scrolled(page)).toBe(2000);
  });

  test("a flick spins the needle and not the host", async ({ page, site, hostPage }) => {
    const view = await open(page, hostPage, iframe(site, BOARDS.round, [390, 760]), "round");
    const { x, y } = await centre(view.locator("svg[data-board]"));
    await stroke(page, { x, y: y - 95 }, { x: x + 60, y: y - 20 });
    await expect.poll(() => heard(page, "turn")).toContainEqual(expect.objectContaining({ by: "1" }));
    expect(await scrolled(page)).toBe(2000);
  });

  for (const [board, address] of Object.entries(BOARDS)) {
    test(`a swipe that starts elsewhere on the ${board} board scrolls the host`, async ({ page, site, hostPage }) => {
      const view = await open(page, hostPage, iframe(site, address, [390, 760]), board);
      const { x, y } = await centre(view.locator("svg[data-board]"));
      await stroke(page, { x: x + 100, y: y + 20 }, { x: x + 100, y: y - 140 });
      await expect.poll(() => scrolled(page)).toBeGreaterThan(2080);
      expect(await heard(page, "turn")).toEqual([]);
    });
  }
});

test.describe("the host is told", () => {
  const envelope = { source: "cloister", version: 1, slot: "hall" };

  test("that it is ready, its height, each turn and the result, but no name @main", async ({ page, site, hostPage }) => {
    await hostPage(LISTENER + iframe(site, `${TWO_PLAYERS}&even=Hildegard&odd=Gerbert&slot=hall`));
    await move(frame(page), "f4", "f5");
    await choose(frame(page), "Resign");
    await frame(page).getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    const game = { ...envelope, game: "rithmomachia", id: expect.stringMatching(/^[0-9a-f]{12}$/) };
    await expect.poll(() => page.evaluate(() => window.heard)).toEqual([
      { ...envelope, type: "ready" },
      { subject: "lti.frameResize", height: 450 },
      { ...envelope, type: "height", height: 450 },
      { ...game, type: "turn", number: 1, by: "even", turn: "f4-f5" },
      { ...game, type: "result", turns: 1, result: "even" },
    ]);
  });

  test("each throw of Ludus Regularis by seat, and who won", async ({ page, site, hostPage }) => {
    await hostPage(LISTENER + iframe(site, "#/ludus?mode=pips&names=Hildegard%0AGerbert&ending=first-1&slot=hall"));
    await button(frame(page), /^Throw/).click();
    const game = { ...envelope, game: "ludus", id: expect.any(String) };
    await expect.poll(() => heard(page, "result")).toEqual([{ ...game, type: "result", turns: 1, result: "1" }]);
    expect(await heard(page, "turn")).toEqual([{ ...game, type: "turn", number: 1, by: "1", turn: expect.stringMatching(/^[1-6]{3}$/) }]);
    await expect(frame(page).getByRole("status")).toContainText("Hildegard");
    expect(JSON.stringify(await page.evaluate(() => window.heard))).not.toMatch(/Hildegard|Gerbert/);
  });

  for (const address of [BOARDS.battle, "#/rules/ludus", "#/"]) {
    test(`a height for ${address} that, once obeyed, fits and stays`, async ({ page, site, hostPage }) => {
      const obey = `<script>addEventListener("message", ({ data }) => {
        if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
      });</script>`;
      await hostPage(LISTENER + obey + iframe(site, address, [700, 150]));
      const spare = () => frame(page).locator("html").evaluate((root) => root.scrollHeight - innerHeight);
      await expect(page.locator("iframe")).not.toHaveAttribute("height", "150");
      await page.waitForTimeout(1500);
      await expect.poll(spare).toBeLessThanOrEqual(0);
      expect((await heard(page, "height")).length).toBeLessThan(8);
    });
  }

  test("and is not listened to", async ({ page, context, site, hostPage }) => {
    await context.addInitScript(() => {
      const listen = EventTarget.prototype.addEventListener;
      window.listenedFor = [];
      EventTarget.prototype.addEventListener = function (type, ...rest) {
        window.listenedFor.push(type);
        return listen.call(this, type, ...rest);
      };
    });
    await hostPage(iframe(site, TWO_PLAYERS));
    await move(frame(page), "f4", "f5");
    const [types, handler] = await frame(page).locator("html").evaluate(() => [window.listenedFor, window.onmessage]);
    expect(types).toContain("popstate");
    expect(types).not.toContain("message");
    expect(handler).toBeNull();
  });
});

test("where the host forbids the clipboard and downloads, there is text to select", async ({ page, site, hostPage, problems }) => {
  problems.allow(/permissions policy|Download is disallowed/i);
  await hostPage(iframe(site, TWO_PLAYERS, [800, 450], 'sandbox="allow-scripts allow-same-origin"'));
  await move(frame(page), "f4", "f5");
  await choose(frame(page), "Share this game");
  await button(frame(page), "Copy the link").click();
  await expect(frame(page).getByText("Select the text and copy it yourself")).toBeVisible();
  await expect(frame(page).getByRole("textbox", { name: "Link" })).toHaveValue(/#\/open\?record=/);
  await frame(page).getByText("The record as text").click();
  const record = frame(page).getByRole("textbox", { name: "Record" });
  await record.click();
  expect(await record.evaluate((text) => text.value.slice(text.selectionStart, text.selectionEnd))).toMatch(/^\[[^]*f4-f5/);
});

test.describe("the page for curators", () => {
  const code = (page) => page.getByRole("textbox", { name: "Code" });

  test("copies code that shows the chosen game on another site", async ({ page, context, hostPage }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto("#/rithmomachia?opponent=human&victory=corpore-7");
    await choose(page, "Share this game");
    await page.getByText("The record as text").click();
    await page.getByRole("link", { name: "Put on your page" }).click();
    await page.getByText("Size, language and colours").click();
    await page.getByLabel("Colours").selectOption("Dark");
    await page.getByLabel("Title").fill('Abbots & "numbers" <1>');
    await page.getByLabel("Width").fill("800");
    await page.getByLabel("Height").fill("450");
    await expect(page.getByText("works only on this computer")).toBeVisible();
    await expectBoard(frame(page));
    await button(page, "Copy the code").click();
    await expect(page.getByText("Copied.")).toBeVisible();

    await hostPage(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(page.locator("iframe")).toHaveAttribute("title", 'Abbots & "numbers" <1>');
    await expect(page.locator("iframe")).toHaveAttribute("allow", "fullscreen; clipboard-write");
    expect(await page.locator("iframe").boundingBox()).toMatchObject({ width: 800, height: 450 });
    await expect(frame(page).locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(frame(page).locator("main")).toContainText("7 pieces");
    await page.setViewportSize({ width: 390, height: 844 });
    expect((await page.locator("iframe").boundingBox()).width).toBeLessThanOrEqual(390);
  });

  test("keeps its entries through a change of board and a reload", async ({ page }) => {
    await page.goto("#/embed");
    await page.getByLabel("What to show").selectOption("square");
    await page.getByText("The game’s options").click();
    const names = page.getByRole("textbox", { name: /Names/ });
    await names.fill("Ann\nBob");
    await page.getByLabel("The game ends").selectOption("majority");
    await page.getByLabel("What to show").selectOption("round");
    await expect(code(page)).toHaveValue(/mode=pointer.*Ann.*Bob.*ending=majority/);
    const before = await code(page).inputValue();
    await page.reload();
    await expect(code(page)).toHaveValue(before);
    await page.getByText("The game’s options").click();
    await expect(names).toHaveValue(/Ann\nBob/);
  });

  test("previews each choice at once, and adds nothing to the history @main", async ({ page }) => {
    await page.goto("#/embed");
    await expect(frame(page).locator(".prompt")).toContainText("Tap your 5");
    const [length, choice] = [await page.evaluate(() => history.length), page.getByLabel("What to show")];
    for (const [index, board] of [[3, "round"], [1, "battle"]]) {
      await choice.selectOption({ index });
      await expectBoard(frame(page), board);
    }
    expect(await page.evaluate(() => history.length)).toBe(length);
  });

  test("shows a single lesson", async ({ page }) => {
    await page.goto("#/embed");
    await page.getByLabel("What to show").selectOption({ label: "One lesson" });
    await page.getByRole("combobox", { name: /^Lesson/ }).selectOption("siege");
    await expect(code(page)).toHaveValue(/#\/learn\/siege\?embed=1/);
    await expect(frame(page).getByRole("heading", { level: 2 })).toHaveText("Siege");
  });

  test("offers only pages that exist", async ({ page }) => {
    await page.goto("#/embed");
    await expect(code(page)).toBeVisible();
    for (const label of await page.getByLabel("What to show").locator("option").allTextContents()) {
      await page.getByLabel("What to show").selectOption({ label });
      await expect(code(page)).toHaveValue(new RegExp(`title="${label}"`));
      await expect(frame(page).locator("#app h1")).not.toHaveText(/No such page|Loading…/);
      await expect(frame(page).locator(".notice")).toHaveCount(0);
    }
  });

  test("names a bad size, and is accessible", async ({ page }) => {
    await page.goto("#/embed");
    await page.getByText("Size, language and colours").click();
    await page.getByLabel("Height").fill("tall");
    await expect(page.getByText("“tall” is not a whole number from 300")).toBeVisible();
    await expect(code(page)).toHaveCount(0);
    await expect(button(page, "Copy the code")).toHaveCount(0);
    await expectBoard(frame(page));
    // The preview is a page of its own, with its own landmarks.
    await page.locator("iframe").evaluate((preview) => preview.remove());
    await expectAccessible(page);
  });

  test("makes the address of a gallery screen", async ({ page, context, site }) => {
    await page.goto("#/embed");
    await button(page, "On a gallery screen").click();
    await page.getByLabel("What to show").selectOption({ label: "The home page, with three boards" });
    await page.getByText("Waiting time, language and pages").click();
    await page.getByLabel("Seconds without a tap").selectOption("30");
    const address = page.getByRole("textbox", { name: "Address for the screen" });
    await expect(address).toHaveValue(`${site.url}#/?kiosk=30&pages=ludus,rithmomachia,learn,history`);
    await button(page, "Rithmomachia").click();
    await expect(address).toHaveValue(/pages=ludus,learn,history$/);
    const [screen] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "new tab" }).click()]);
    await expect(screen.getByRole("link", { name: /Dice of Virtue/ })).toBeVisible();
    await expect(screen.getByRole("link", { name: /Battle of Numbers/ })).toHaveCount(0);
  });

  test("offers the single file", async ({ page }) => {
    await page.goto("#/embed");
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download cloister.html" }).click()]);
    expect(download.suggestedFilename()).toBe("cloister.html");
    expect(await download.failure()).toBeNull();
  });
});
