// Figures to take away. Each file is opened in a page of its own, which has none of our styles.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/index.js";
import { button, choose } from "./support/play.js";

async function download(page, format) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, `Download ${format}`).click()]);
  expect(file.suggestedFilename()).toMatch(new RegExp(`\\.${format.toLowerCase()}$`));
  return readFileSync(await file.path());
}

/** Both files, and how they look when they are drawn small. */
async function figure(page) {
  const [svg, png] = [await download(page, "SVG"), await download(page, "PNG")];
  expect(String(svg)).not.toMatch(/<(use|style|script|image|foreignObject)|class=|var\(|url\(/);
  const blank = await page.context().newPage();
  const looks = await blank.evaluate(async ([svg, png]) => {
    async function pixels(type, bytes) {
      const image = Object.assign(new Image(), { src: `data:image/${type};base64,${bytes}` });
      await image.decode();
      const large = Object.assign(document.createElement("canvas"), { width: 1200, height: 1200 });
      large.getContext("2d").drawImage(image, 0, 0, 1200, 1200);
      const pen = Object.assign(new OffscreenCanvas(60, 60).getContext("2d"), { imageSmoothingQuality: "high" });
      pen.drawImage(large, 0, 0, 60, 60);
      return [...pen.getImageData(0, 0, 60, 60).data];
    }
    const [drawn, painted] = [await pixels("svg+xml", svg), await pixels("png", png)];
    const words = new DOMParser().parseFromString(new TextDecoder().decode(Uint8Array.from(atob(svg), (letter) => letter.charCodeAt(0))), "image/svg+xml");
    return {
      difference: drawn.reduce((sum, value, at) => sum + Math.abs(value - painted[at]), 0) / drawn.length,
      isGrey: painted.every((value, at) => at % 4 !== 0 || Math.abs(value - painted[at + 2]) < 8),
      lightness: painted.reduce((sum, value) => sum + value) / painted.length,
      words: [...words.querySelectorAll("text")].map((text) => text.textContent),
    };
  }, [svg.toString("base64"), png.toString("base64")]);
  await blank.close();
  expect(looks.difference, "the PNG shows what the SVG does").toBeLessThan(4);
  expect(looks.lightness, "it lies on white").toBeGreaterThan(170);
  return looks;
}

test("a position is saved whole in colour, and cropped in black and white, whatever the theme", async ({ page }) => {
  await page.goto("#/study?example=hunt&turn=9&theme=dark");
  await button(page, "Figure").click();
  await expectAccessible(page);
  const whole = await figure(page);
  expect(whole.words).toEqual(expect.arrayContaining(["289", "361", expect.stringMatching(/^4.×.4.=.16$/), "After turn 9: Even played e7–f7×a12"]));
  expect(whole.isGrey).toBe(false);

  await page.getByLabel("Caption").fill("<b>Fig. 1</b> & more");
  await page.keyboard.press("Escape");
  await button(page, "Figure").click();
  for (const name of ["Cropped", "Black and white"]) await button(page, name).click();
  const cropped = await figure(page);
  expect(cropped.words).toEqual(expect.arrayContaining(["190", "h", expect.stringMatching(/^4.×.4.=.16$/), "<b>Fig. 1</b> & more"]));
  expect([cropped.isGrey, cropped.words.includes("289"), cropped.words.includes("361")]).toEqual([true, false, false]);
});

for (const mode of ["letters", "pointer"]) {
  test(`the board for ${mode} is saved with every name, even from a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto(`#/ludus?mode=${mode}`);
    await choose(page, "Figure");
    expect((await figure(page)).words).toEqual(expect.arrayContaining(["Karitas", "Perseverantia", "Humilitas"]));
  });
}

test("a chart is saved with its scale and its caption, but not on a gallery screen", async ({ page }) => {
  await page.goto("#/odds/points");
  await button(page, "Figure").click();
  await expectAccessible(page);
  expect((await figure(page)).words).toEqual(expect.arrayContaining(["3.0%", "Benignitas", expect.stringContaining("Chance in one turn")]));
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goto("#/odds/points?kiosk=60");
  await expect(page.locator(".chart")).toBeVisible();
  await expect(button(page, "Figure")).toHaveCount(0);
});
