// Live play between browsers, through the embedded broker and through Mosquitto.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { DIST, expect, expectAccessible, expectBoard, test as plain } from "./support/index.js";
import { expectTurns, join, openRoom, takeLink, test } from "./support/live.js";
import { button, choose, SIZES, status, type } from "./support/play.js";

const BATTLE = "#/rithmomachia?position=start&opponent=live";
const PHONE = { viewport: SIZES.phone };

// Playwright pictures each stranger's page as it closes, and in Firefox adds a style that the policy blocks.
test.use({ screenshot: "off" });

for (const broker of ["Aedes", "Mosquitto"]) {
  test.describe(broker, () => {
    test.use({ broker });

    test(`a friend joins, plays, takes back, resigns and plays again, and a visitor watches ${broker === "Aedes" ? "@main" : ""}`, async ({ page, stranger }) => {
      const link = await openRoom(page, BATTLE);
      await page.getByRole("textbox", { name: "Your name" }).fill("<i>Hild</i>");
      const friend = await stranger(link);
      await expect(friend.getByRole("dialog")).toContainText("<i>Hild</i> invites you to Rithmomachia");
      await join(friend, "Odo");
      await expect(page).toHaveTitle(/Your turn/);
      await expect(page.locator(".tray.far")).toContainText(/Odo.*here/);
      await type(page, "f4-f5");
      await expect(friend).toHaveTitle(/Your turn/);
      await expect(page).not.toHaveTitle(/Your turn/);

      const watcher = await stranger(link);
      await expect(status(watcher)).toContainText("You are watching.");
      await button(page, "Undo").first().click();
      await button(friend, "Allow it").click();
      await expectTurns([page, friend, watcher], 0);
      await choose(friend, "Resign");
      await button(friend.getByRole("dialog"), "Resign").click();
      for (const player of [page, friend]) await button(player, "Rematch").click();
      await expect(friend).toHaveTitle(/Your turn/);
      await expect(button(friend, "Rematch")).toHaveCount(0);
      await type(friend, "e4-e5");
      await expectTurns([page, watcher], 1);
      await friend.close();
      await expect(page.locator(".tray.far")).toContainText("away");
    });

    test("a friend joins with the opener away, and no turn is lost to a reload, a second tab or a relay that forgets", async ({ page, stranger, relay }) => {
      const link = await openRoom(page, BATTLE);
      const friend = await stranger(link);
      await expect(button(friend, /^Join/)).toBeVisible();
      await page.goto("#/");
      await join(friend, "Odo");
      await expect(status(friend)).toContainText("is away");
      await page.getByRole("link", { name: "Your live game" }).click();
      await expect(page).toHaveTitle(/Your turn/);

      await relay.stop();
      await expect(status(page)).toContainText("No connection");
      await type(page, "f4-f5");
      await expect(status(page)).toContainText("Your turn is not sent yet.");
      await page.goto("#/games");
      await expect(page.locator(".games li")).toContainText(/Odo.* · live.*not sent yet/s);
      await page.getByRole("link", { name: "Continue" }).click();
      await page.reload();
      await expectTurns([page], 1);
      await relay.start({ forgets: true });
      await expectTurns([friend], 1);

      const second = await friend.context().newPage();
      await second.goto(link);
      await expectTurns([second], 1);
      await type(second, "f13-f12");
      await expectTurns([page, friend, second], 2);
    });
  });
}

test("a turn goes by link while the relay is down, and the game is live again afterwards", async ({ page, stranger, relay }) => {
  const friend = await join(await stranger(await openRoom(page, BATTLE), PHONE), "Odo");
  await expect(page).toHaveTitle(/Your turn/);
  await relay.stop();
  await type(page, "f4-f5");
  const link = await takeLink(page, "Send by link", "Link with your turn");
  await friend.goto(link);
  await expect(friend).toHaveTitle(/Your turn/);
  await expect(friend).not.toHaveURL(/turns=/);
  await relay.start();
  await choose(friend, "Resign");
  await button(friend.getByRole("dialog"), "Resign").click();
  await expect(button(page, "Rematch")).toBeVisible();
});

test("a seat moves by its private link, and a lost one is given back with one tap", async ({ page, stranger }) => {
  const link = await openRoom(page, BATTLE);
  const friend = await join(await stranger(link, PHONE), "Odo");
  await choose(friend, "Players and link");
  await button(friend, "Continue on another device").click();
  await expect(friend.getByRole("img", { name: /QR code/ })).toBeVisible();
  await expectAccessible(friend);
  const laptop = await stranger(await friend.getByRole("textbox", { name: "Your private link" }).inputValue());
  await expect(laptop).toHaveURL(link);
  await type(page, "f4-f5");
  await expect(laptop).toHaveTitle(/Your turn/);

  const lost = await stranger(link, PHONE);
  await button(lost, "Get my seat back").click();
  await button(lost, "Odo").click();
  await expect(page.getByRole("alert")).toContainText("asks to play as Odo");
  await expectAccessible(page);
  await button(page, "Allow it").click();
  await expect(lost).toHaveTitle(/Your turn/);
  await button(laptop, "Block it").click();
  await expect(status(lost)).toContainText("watching");
});

test("a table is gathered, started and played on without its opener", async ({ page, stranger }) => {
  const link = await openRoom(page, "#/ludus?opponent=live&mode=pointer&ending=noon-2");
  const [odo, ada] = [await join(await stranger(link, PHONE), "Odo"), await join(await stranger(link, PHONE), "Ada")];
  await expect(page.locator(".roster li")).toHaveCount(3);
  await expectAccessible(page);
  await button(page, "Start the game").click();
  await expectBoard(ada, "round");
  await button(page, /^Spin/).click();
  await expect(odo).toHaveTitle(/Your turn/);
  await page.goto("#/");
  for (const player of [odo, ada]) await button(player, /^Spin/).click();
  await button(ada, "Let the computer play").click();
  for (const player of [odo, ada]) await button(player, /^Spin/).click();
  const result = await odo.locator(".crown h2").textContent();
  await button(ada, "Play again").click();
  await expect(button(odo, "Go to the new game")).toBeVisible();
  await page.goto(link);
  await expect(page.locator(".crown h2")).toHaveText(result);
});

test("a class throws on screen and with real dice, and the teacher pauses, downloads and clears", async ({ page, stranger }) => {
  await page.goto("#/teach/ludus");
  await page.getByRole("link", { name: "Throw together" }).click();
  const link = await page.getByRole("textbox", { name: "Invitation link" }).inputValue();
  await expect(page.getByRole("img", { name: /QR code/ })).toBeVisible();
  const [first, second] = [await join(await stranger(link, PHONE)), await join(await stranger(link, PHONE))];
  for (let count = 0; count < 3; count++) await button(first, /^Throw/).click();
  await button(second, "Use real dice").click();
  await second.getByRole("textbox").fill("6 6 6");
  await second.getByRole("textbox").press("Enter");
  await expect(second.getByText("Humilitas")).toBeVisible();
  await expect(page.locator(".count")).toHaveText("2 pupils are here. 4 throws so far.");
  await page.goto("#/teach/ludus");
  await page.getByRole("link", { name: "Throw together" }).click();
  await expect(page.locator(".count")).toHaveText("2 pupils are here. 4 throws so far.");
  for (const view of [page, first]) await expectAccessible(view);

  await button(page, "Pause").click();
  await expect(button(first, /^Throw/)).toBeDisabled();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the throws").click()]);
  expect((await readFile(await download.path(), "utf8")).trim().split(/\r?\n/).slice(4)).toEqual(["2,6,6,6,18,Humilitas,1"]);
  await button(page, "Clear").click();
  await button(page.getByRole("dialog"), "Clear").click();
  await expect(status(first)).toContainText("Your throws: 0.");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("New game offers a live friend, whose client is fetched only then, and a gallery never connects", async ({ page, site }) => {
    const sockets = [];
    page.on("websocket", (socket) => sockets.push(socket.url()));
    await page.goto(`${BATTLE}&kiosk=600`);
    await expectBoard(page);
    await page.goto("#/rithmomachia?position=start");
    await choose(page, "New game");
    await page.getByLabel("Opponent").selectOption("live");
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect([...sockets, ...site.requests.filter((path) => path.endsWith("mqtt.js"))]).toEqual([]);
    await button(page, "Start the game").click();
    await expect(page.getByRole("textbox", { name: "Invitation link" })).toHaveValue(/#\/live\?room=1\./);
    await expectAccessible(page);
    await expect.poll(() => sockets).toHaveLength(2); // MQTT 5, then 3.1.1.
  });
});

test("a damaged invitation, and one of a later version, say so", async ({ page }) => {
  const link = await openRoom(page, BATTLE);
  await page.goto(link.slice(0, -9));
  await expect(status(page)).toContainText("incomplete or damaged");
  await page.goto(link.replace("room=1", "room=2"));
  await expect(status(page)).toContainText("needs version 2");
});

plain("with no relay, live play is not offered and nothing is asked for", async ({ page, site }) => {
  await page.goto(BATTLE);
  await expect(page.getByText("Live play is not offered here.")).toBeVisible();
  await choose(page, "New game");
  await expect(page.getByLabel("Opponent")).toHaveValue("friend");
  await expect(page.locator('option[value="live"]')).toHaveCount(0);
  expect(site.requests.filter((path) => /mqtt|relay/.test(path))).toEqual([]);
});

plain("scripts/serve is a relay too, and a class throws through it over plain http", async ({ playwright, launchOptions }, { outputDir }) => {
  const env = { ...process.env, CLOISTER_ROOMS: outputDir, CLOISTER_DIST: DIST, PORT: "0" };
  const server = spawn("node", ["scripts/site/serve.js"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const [, port] = /:(\d+)\//.exec(await once(server.stdout, "data"));
  // Under a name that is not localhost the page is no secure context, and has no `crypto.subtle`.
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--host-resolver-rules=MAP classroom.test 127.0.0.1", "--no-proxy-server"] });
  try {
    const [teacher, pupil] = [await browser.newPage({ baseURL: undefined }), await browser.newPage({ baseURL: undefined })];
    await pupil.goto(await openRoom(teacher, `http://classroom.test:${port}/#/live/class`));
    expect(await pupil.evaluate(() => [location.hostname, crypto.subtle])).toEqual(["classroom.test", undefined]);
    await button(await join(pupil), /^Throw/).click();
    await expect(teacher.locator(".count")).toContainText("1 throw so far");
  } finally {
    await browser.close();
    server.kill();
  }
});
