// How long a teacher waits for the table, from pasting many receipts or choosing their files.

import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { percentile, table } from "./method.js";

const ROUNDS = 3;
const mail = readFileSync("tests/fixtures/homework-2/mail.txt", "utf8");
/** The fixture's first receipt. It has every kind of task. */
const receipt = String(inflateSync(Buffer.from(/\[cloister2:([^:]*)/.exec(mail)?.[1] ?? "", "base64")));

/**
 * Each name draws other worksheets, which must all be worked out.
 * @param {number} number
 */
function message(number) {
  const name = `Pupil ${number}`;
  const own = receipt.replace(/"id":\d+/, `"id":${number}`).replace(/"(name|figures)":"[^"]+"/g, `"$1":"${name}"`);
  const packed = deflateSync(own).toString("base64").replace(/=/g, "");
  return `From: ${name}\nSubject: Homework\n\n${name}\n[cloister2:${packed}:end]\n\nSent from my phone\n`;
}

/**
 * Each gets ready, and gives the act that is timed.
 * @type {Record<string, (page: import("@playwright/test").Page, messages: string[]) => Promise<() => Promise<unknown>>>}
 */
const WAYS = {
  async pasted(page, messages) {
    await page.getByRole("textbox").click();
    await page.evaluate((text) => navigator.clipboard.writeText(text), messages.join("\n"));
    return () => page.keyboard.press("ControlOrMeta+V");
  },
  async files(page, messages) {
    const field = page.locator("input[type=file]");
    await field.evaluate((/** @type {HTMLInputElement} */ field, messages) => {
      const chosen = new DataTransfer();
      messages.forEach((text, number) => chosen.items.add(new File([text], `${number}.txt`)));
      field.files = chosen.files;
    }, messages);
    return () => field.dispatchEvent("change");
  },
};

/** @type {import("./main.js").Measure} */
export async function receipts(browser, url) {
  const { rows, add } = table();
  for (const [way, prepare] of Object.entries(WAYS)) {
    for (const count of [500, 5000, 10_000]) {
      const messages = Array.from({ length: count }, (_, number) => message(number));
      /** @type {number[]} */
      const waits = [];
      while (waits.length < ROUNDS) {
        const page = await browser.newPage({ serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] });
        page.setDefaultTimeout(120_000);
        await page.goto(`${url}#/teach/receipts?lang=en`);
        const act = await prepare(page, messages);
        const start = performance.now();
        await act();
        await page.waitForFunction((count) => document.querySelector("main [role=status] b")?.textContent?.replace(",", "") === count, `${count}`);
        // The frame after next follows the painting of the table.
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        waits.push(performance.now() - start);
        await page.close();
      }
      add(`${count} ${way}`, { KB: Math.round(messages.join("\n").length / 1000), "median ms": Math.round(percentile(waits, 50)) });
    }
  }
  return rows;
}
