// What our two relays allow and keep, and what a page asks of a hosted one.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdir, utimes } from "node:fs/promises";
import { join as joinPath } from "node:path";
import { Aedes } from "aedes";
import mqtt from "mqtt";
import { createWebSocketStream, WebSocket, WebSocketServer } from "ws";
import { expect, test as plain } from "./support/index.js";
import { expectTurns, join, openRoom, test } from "./support/live.js";
import { button, choose, status, type } from "./support/play.js";

const BATTLE = "#/rithmomachia?position=start&opponent=live";
const ROOM = "a".repeat(22);
const TURN = `cloister/${ROOM}/all/0`;
const DAYS_30 = 30 * 24 * 60 * 60;

test.use({ screenshot: "off" });

/** Does something as a client. A relay may refuse by an error, by hanging up or in silence. */
async function asClient(url, options, deed, listeningMs = 300) {
  const client = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options });
  const heard = new Map();
  client.on("message", (topic, _, packet) => heard.set(topic, packet)).on("error", () => {});
  await Promise.race([deed(client).catch(() => {}), new Promise((resolve) => client.once("close", resolve))]);
  await new Promise((resolve) => setTimeout(resolve, listeningMs));
  client.end(true);
  return heard;
}

const post = (url, options, payload, properties) => asClient(url, options, (client) => client.publishAsync(TURN, payload, { qos: 1, retain: true, properties }));
const list = (url, options, filter, listeningMs) => asClient(url, options, (client) => client.subscribeAsync(filter), listeningMs);
const turnOn = async (url, listeningMs) => String((await list(url, { username: ROOM }, TURN, listeningMs)).get(TURN)?.payload);

for (const broker of ["Aedes", "Mosquitto"]) {
  test.describe(broker, () => {
    test.use({ broker });

    test("a stranger can neither list nor delete a room, no large packet is kept, and a turn outlasts a restart", async ({ relay }) => {
      await post(relay.url, { username: ROOM }, "turn");
      for (const username of [undefined, "b".repeat(22), "+", "#"]) {
        for (const filter of ["#", "cloister/+/all/+", TURN, "$SYS/#"]) expect((await list(relay.url, { username }, filter)).size).toBe(0);
        await post(relay.url, { username }, "");
      }
      for (const size of [16_385, 2_000_000]) await post(relay.url, { username: ROOM }, Buffer.alloc(size));
      expect(await turnOn(relay.url)).toBe("turn");
      await post(relay.url, { username: ROOM }, "x".repeat(16_384));
      await relay.stop();
      await relay.start();
      expect(await turnOn(relay.url, 1500)).toHaveLength(16_384);
    });

    test("friends who are never there together play on after a restart", async ({ page, stranger, relay }) => {
      const link = await openRoom(page, `${BATTLE}&side=odd`);
      const friend = await join(await stranger(link));
      await page.goto("#/");
      await type(friend, "f4-f5");
      await expect(status(friend)).toContainText("is away");
      await friend.close();
      await relay.stop();
      await relay.start();
      await page.goto(link);
      await expectTurns([page], 1);
    });
  });
}

test.describe("Mosquitto", () => {
  test.use({ broker: "Mosquitto" });

  test("a page asks that its room expire in 30 days, and the broker honours an expiry through a restart", async ({ page, stranger, relay }) => {
    await expect(button(await stranger(await openRoom(page, BATTLE)), /^Join/)).toBeVisible();
    await page.goto("#/");
    const sent = [];
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload.toString("latin1"))));
    await page.getByRole("link", { name: "Your live game" }).click();
    await expect.poll(() => sent.join("")).toMatch(/cloister\/[\w-]{22}\//);
    const [, username] = /cloister\/([\w-]{22})\//.exec(sent.join(""));
    const [kept] = (await list(relay.url, { username, protocolVersion: 5 }, `cloister/${username}/all/+`)).values();
    expect(kept.properties.messageExpiryInterval / DAYS_30).toBeCloseTo(1, 3);

    await post(relay.url, { username: ROOM, protocolVersion: 5 }, "turn", { messageExpiryInterval: 4 });
    await relay.stop();
    await relay.start();
    expect(await turnOn(relay.url)).toBe("turn");
    await expect.poll(() => turnOn(relay.url)).toBe("undefined");
  });
});

test("our own relay drops a room after 30 days, and hangs up early on an endless packet", async ({ relay }) => {
  await post(relay.url, { username: ROOM }, "turn");
  await relay.stop();
  const then = Date.now() / 1000 - DAYS_30 - 60;
  await utimes(joinPath(relay.folder, (await readdir(relay.folder))[0]), then, then);
  await relay.start();
  expect([await turnOn(relay.url), await readdir(relay.folder)]).toEqual(["undefined", []]);

  const socket = new WebSocket(relay.url, "mqtt").on("error", () => {});
  await once(socket, "open");
  socket.send(Buffer.from([0x30, 0xff, 0xff, 0xff, 0x2f])); // A PUBLISH of 100 MB.
  for (let count = 0; count < 10; count++) socket.send(randomBytes(100_000));
  await once(socket, "close");
});

/** A broker that asks for a login. It notes the most that was used. */
async function hostedBroker(server) {
  const [retained, times, usage] = [new Map(), new Map(), { mostASecond: 0, mostRetained: 0 }];
  const broker = await Aedes.createBroker({
    authenticate: (_, username, password, done) => done(null, username === "school" && String(password) === "pass word"),
    authorizePublish(client, { topic, payload, retain }, done) {
      times.set(client, [...(times.get(client) ?? []).filter((then) => Date.now() - then < 1000), Date.now()]);
      if (retain) retained[payload.length ? "set" : "delete"](topic);
      usage.mostASecond = Math.max(usage.mostASecond, times.get(client).length);
      usage.mostRetained = Math.max(usage.mostRetained, retained.size);
      done(null);
    },
  });
  const sockets = new WebSocketServer({ server, path: "/hosted" });
  sockets.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
  return { retained, usage, stop: () => [sockets.clients.forEach((own) => own.terminate()), broker.close()] };
}

plain("a hosted broker is given the edition's login, and a game keeps within its quotas and leaves nothing", async ({ page, site, browser }) => {
  const { retained, usage, stop } = await hostedBroker(site.server);
  const edition = (password) => JSON.stringify({ relay: "/hosted", "relay-username": "school", "relay-password": password });
  site.pages["/cloister.json"] = edition("wrong");
  const link = await openRoom(page, BATTLE);
  await expect(page.getByRole("dialog")).toContainText("The server refuses this site.");
  site.pages["/cloister.json"] = edition("pass word");
  await page.reload();
  const friend = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-GB" });
  await friend.goto(link);
  await join(friend);
  for (const [index, turn] of ["f4-f5", "f13-f12", "e4-e5", "e13-e12"].entries()) {
    await expectTurns([page, friend], index);
    await type(index % 2 ? friend : page, turn);
  }
  await choose(page, "Resign");
  await button(page.getByRole("dialog"), "Resign").click();
  await expect(button(friend, "Rematch")).toBeVisible();
  await expect.poll(() => retained.size).toBe(0);
  expect(usage.mostRetained).toBe(1);
  expect(usage.mostASecond).toBeLessThanOrEqual(10);
  await Promise.all([friend.close(), page.close()]);
  stop();
});
