// Every browser test imports from here. Its `test` serves the site on a port of its own, so `page.goto("#/ludus")`
// works, and fails on a console error, a page error, a policy violation or a request to another origin.

import { readFileSync } from "node:fs";
import { test as plain, expect } from "@playwright/test";
import { noteTaps, pace } from "./pace.js";
import { serve } from "./server.js";

export { expect };
export { DIST, faults, serve } from "./server.js";

export const test = plain.extend({
  /** Options for `serve`: `test.use({ hosting: { base: "/a/b/" } })`. */
  hosting: [{}, { option: true }],

  async site({ hosting }, use) {
    const site = await serve(hosting);
    await use(site);
    site.stop();
  },

  async page({ page }, use) {
    pace(page);
    await use(page);
  },

  baseURL: ({ site }, use) => use(site.url),

  /** A test that provokes an error names it: `problems.allow(/404/)`. */
  problems: [
    async ({ context, site }, use) => {
      const found = [];
      // A browser reports the 404 by which a host says that it has no edition of its own.
      const allowed = [/Failed to load resource.*\/cloister\.json\)$/];
      const origins = [site.origin];
      async function watch(context) {
        context.on("console", (message) => {
          if (message.type() === "error") found.push(`console: ${message.text()} (${message.location().url})`);
        });
        context.on("weberror", (error) => found.push(`uncaught: ${error.error().stack || error.error()}`));
        context.on("request", (request) => {
          const { protocol, origin } = new URL(request.url());
          if (protocol.startsWith("http") && !origins.includes(origin)) found.push(`other origin: ${request.url()}`);
        });
        await context.addInitScript(noteTaps);
        await context.addInitScript(() =>
          addEventListener("securitypolicyviolation", (event) =>
            console.error(`Content Security Policy: ${event.violatedDirective} blocked ${event.blockedURI}`),
          ),
        );
      }
      await watch(context);
      const soFar = () => found.filter((problem) => !allowed.some((pattern) => pattern.test(problem)));
      await use({ allow: (pattern) => allowed.push(pattern), allowOrigin: (origin) => origins.push(origin), soFar, watch });
      expect(soFar()).toEqual([]);
    },
    { auto: true },
  ],

  /** `await hostPage(html)` opens someone else's page, on another site, with `html` as its body. */
  async hostPage({ page, problems }, use) {
    const host = await serve();
    problems.allowOrigin(host.otherSite);
    host.pages["/favicon.ico"] = "";
    await use((body) => {
      host.pages["/"] = `<!doctype html><html lang="en"><title>Host</title><body>${body}</body></html>`;
      return page.goto(host.otherSite);
    });
    host.stop();
  },
});

const AXE = `${readFileSync("node_modules/axe-core/axe.min.js")}; axe.configure({ allowedOrigins: ["<unsafe_all_origins>"] })`;

/** What axe finds against WCAG 2.2 AA or its best practices, in the page and its frames. */
export async function violations(page, iframes = true) {
  for (const frame of page.frames()) if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(AXE);
  return page.evaluate(async (iframes) => {
    // Words that are still fading in would lack contrast.
    const fading = [...document.querySelectorAll(".dialog, .card")].flatMap((box) => box.getAnimations());
    await Promise.allSettled(fading.map((animation) => animation.finished));
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    // A figure's preview is a picture on white, but axe takes its ground from the page under the dialog.
    const { violations } = await window.axe.run({ exclude: ".on-paper" }, { runOnly, iframes, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
  }, iframes);
}

export const expectAccessible = async (page) => expect(await violations(page)).toEqual([]);

/** The address of each board, by its `data-board`. */
export const BOARDS = { square: "#/ludus", round: "#/ludus?mode=pointer", battle: "#/rithmomachia" };

/** A game in which the computer answers the first turn. */
export const AGAINST_COMPUTER = "#/rithmomachia?opponent=1&position=start";

/** In a page or frame at `AGAINST_COMPUTER`, plays a turn and waits for the reply. */
export async function expectComputerReplies(view, turn = "f4-f5") {
  const field = view.getByRole("textbox", { name: "Type a turn" });
  await field.fill(turn);
  await field.press("Enter");
  await expect(view.locator('[data-ply="2"]')).toBeAttached();
}

/** Waits until the app has drawn a board, and the loading notice has gone. */
export async function expectBoard(view, board = "battle") {
  await expect(view.locator(`svg[data-board="${board}"]`)).toBeVisible();
  await expect(view.locator("#boot")).toHaveCount(0);
}
