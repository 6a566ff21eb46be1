// A site that names a relay, and further people with browsers of their own.

import { startMosquitto } from "../../../scripts/site/mosquitto.js";
import { attachRelay, RELAY_PATH } from "../../../scripts/site/relay.js";
import { STRICT_POLICY } from "../../../scripts/site/server.js";
import { expect, test as plain } from "./index.js";
import { button } from "./play.js";

export const test = plain.extend({
  broker: ["Aedes", { option: true }],

  /** `relay.stop()`, and `relay.start()`, after which it has forgotten everything. */
  relay: [
    async ({ site, broker, problems }, use) => {
      let running;
      const start = async () => (running = await (broker === "Aedes" ? attachRelay(site.server) : startMosquitto(running?.port)));
      const { url } = await start();
      site.pages["/cloister.json"] = JSON.stringify({ relay: url ?? RELAY_PATH });
      if (url) site.policy = `${STRICT_POLICY}; connect-src 'self' ${url}`;
      await use({
        start,
        stop() {
          problems.allow(/WebSocket|ws:\/\//);
          return running.stop();
        },
      });
      await running.stop();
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
