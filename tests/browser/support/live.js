// A site that names a relay, and further people with browsers of their own.

import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { startMosquitto } from "../../../scripts/site/mosquitto.js";
import { attachRelay, RELAY_PATH } from "../../../scripts/site/relay.js";
import { STRICT_POLICY } from "../../../scripts/site/server.js";
import { expect, test as plain } from "./index.js";
import { button } from "./play.js";

export const test = plain.extend({
  broker: ["Aedes", { option: true }],

  /** `relay.stop()`, then `relay.start()` as it was, or `relay.start({ forgets: true })`. */
  relay: [
    async ({ site, broker, problems }, use) => {
      const folder = await mkdtemp(joinPath(tmpdir(), "cloister-"));
      let running;
      async function start({ forgets } = {}) {
        if (forgets) await rm(folder, { recursive: true }).then(() => mkdir(folder));
        return (running = await (broker === "Aedes" ? attachRelay(site.server, folder) : startMosquitto(folder, running?.port)));
      }
      const { url } = await start();
      site.pages["/cloister.json"] = JSON.stringify({ relay: url ?? RELAY_PATH });
      if (url) site.policy = `${STRICT_POLICY}; connect-src 'self' ${url}`;
      await use({
        url: url ?? `ws://127.0.0.1:${site.server.address().port}${RELAY_PATH}`,
        folder,
        start,
        stop() {
          problems.allow(/WebSocket|ws:\/\//);
          return running.stop();
        },
      });
      await running.stop();
      await rm(folder, { recursive: true });
    },
    { auto: true },
  ],

  /** `await stranger(link)` opens a page on another device. */
  async stranger({ browser, problems }, use) {
    const contexts = [];
    await use(async (link, options) => {
      contexts.push(await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-GB", ...options }));
      await problems.watch(contexts.at(-1));
      const page = await contexts.at(-1).newPage();
      await page.goto(link);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Opens a room, and returns its link. */
export async function openRoom(page, address) {
  await page.goto(address);
  return page.getByRole("textbox", { name: "Invitation link" }).inputValue();
}

export async function join(page, name) {
  if (name) await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, /^Join/).click();
  await expect(button(page, /^Join/)).toHaveCount(0);
  return page;
}

export async function expectTurns(pages, count) {
  for (const page of pages) await expect(page.locator("[data-ply]")).toHaveCount(count);
}

/** Presses a button in the room's dialog that hands over a link, and returns that. */
export async function takeLink(page, label, field) {
  await button(page, label).click();
  const link = await page.getByRole("textbox", { name: field }).inputValue();
  await button(page, "Done").click();
  return link;
}
