// Walks every screen in every language at several sizes. It fails on text that is cut or lies on something else, on a page
// that scrolls sideways, and on whatever axe finds.

import { readdirSync } from "node:fs";
import { expect, violations } from "./support/index.js";
import { test } from "./support/live.js";
import { measure } from "./support/measure.js";
import { reach, watchForQuiet } from "./support/reach.js";
import { BOARD_SCREENS, CLASS_SCREENS, MENUS, NAMES, OPTIONS, OTHER_DIALOGS, PAGES } from "./support/screens.js";

/** A board has a layout for each kind of window. Dialogs and pages of text only flow. */
const BOARD_SIZES = ["1280x800", "1024x768", "740x340", "568x320", "390x664", "375x553", "320x480"];
const DIALOG_SIZES = ["1280x800", "740x340", "390x664", "320x568"];
const PAGE_SIZES = ["1280x800", "320x568"];

/** Axe is slow and reads no language, so three walks share its work: each has a theme, and the widest or the narrowest size. */
const AUDITS = {
  en: { theme: "light", width: Math.max },
  de: { theme: "dark", width: Math.min },
  fr: { theme: "contrast", width: Math.min, only: [...Object.keys(BOARD_SCREENS).filter((name) => /start|triumph/.test(name)), ...PAGES.slice(0, 8)] },
};

test.use({ reducedMotion: "reduce", screenshot: "off" });

/** Runs in the page, before the app. */
function prepare({ language, theme }) {
  localStorage.setItem("cloister:preferences:1", `#/?lang=${language}&theme=${theme ?? "auto"}`);
  // Only axe looks, and painting would take most of the time.
  window.veil = new CSSStyleSheet();
  window.veil.replaceSync("body, dialog, ::backdrop { opacity: 0 !important; }");
  // Of the words in drawings, only a battle's coordinates are measured, and each new size would set them all again.
  const plain = new CSSStyleSheet();
  plain.replaceSync("svg text:not(.battlefield .plate *), .bay > a > svg > * { display: none; }");
  document.adoptedStyleSheets = [window.veil, plain];
}

for (const language of readdirSync("static/lang")) {
  const audit = AUDITS[language];
  test(`in ${language}, no text is cut or covered on any screen${audit ? `, and axe finds nothing in the ${audit.theme} theme` : ""}`, async ({ page }) => {
    test.setTimeout(600_000);
    const [faults, session] = [[], await page.context().newCDPSession(page)];
    async function check(screen, steps, sizes) {
      const obstacle = await page.evaluate(reach, steps);
      if (obstacle) return faults.push(`${screen} cannot be reached: ${obstacle}`);
      for (const size of sizes) {
        const [width, height] = size.split("x").map(Number);
        // Unlike `setViewportSize`, this leaves the browser's own window alone, and so costs half as much.
        await session.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
        const found = await page.evaluate(measure, { width, names: NAMES });
        if (width === audit?.width(...sizes.map((own) => parseInt(own))) && (audit.only?.includes(screen) ?? true)) {
          await page.evaluate(() => (window.veil.disabled = true));
          // A preview is another page. A dialog's own scrolling may leave a button half under its foot.
          found.push(...(await violations(page, false)).filter((fault) => !(sizes === DIALOG_SIZES && /partially obscured/.test(fault))));
          await page.evaluate(() => (window.veil.disabled = false));
        }
        faults.push(...found.map((fault) => `${screen} at ${size}: ${fault}`));
      }
      // The next screen begins at this size, which saves a resize.
      sizes.reverse();
    }

    await page.addInitScript(watchForQuiet);
    await page.addInitScript(prepare, { language, theme: audit?.theme });
    await page.goto("#/nowhere");
    await expect(page.locator("html")).toHaveAttribute("lang", language);

    for (const [screen, steps] of Object.entries(BOARD_SCREENS)) await check(screen, steps, BOARD_SIZES);
    for (const [screen, steps] of Object.entries(CLASS_SCREENS)) await check(screen, steps, PAGE_SIZES);
    for (const [screen, steps] of Object.entries(OTHER_DIALOGS)) await check(screen, steps, DIALOG_SIZES);
    for (const [game, address] of Object.entries(MENUS)) {
      await check(`the menu of ${game}`, [address, OPTIONS], DIALOG_SIZES);
      // These do not open a dialog.
      const others = ["eye", "flip", "equal", "expand"].map((icon) => `[href="#icon-${icon}"]`);
      const items = await page
        .locator(`.menu > button:not(:has(${others}))`)
        .evaluateAll((buttons) => buttons.map((button) => [button.textContent, button.querySelector("use").getAttribute("href")]));
      expect(items.length).toBeGreaterThan(5);
      for (const [name, icon] of items) {
        await check(`“${name}” of ${game}`, [address, OPTIONS, `.menu > button:has([href="${icon}"])`], DIALOG_SIZES);
      }
    }
    for (const address of PAGES) await check(address, [address], PAGE_SIZES);
    expect(faults).toEqual([]);
  });
}
