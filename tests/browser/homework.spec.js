// Homework by link and in a frame: setting it, doing it, and checking the receipts.

import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { doLesson, doPrediction, downloaded, expectSolved, TASKS } from "./support/homework.js";
import { expect, expectAccessible, test } from "./support/index.js";
import { button, SIZES } from "./support/play.js";

test.use({ reducedMotion: "reduce", viewport: SIZES.phone });

test("a teacher sets homework, a pupil does it, and the receipt makes a table @main", async ({ page }) => {
  await page.goto("#/teach");
  await page.getByRole("link", { name: "Set homework" }).click();
  await page.getByLabel("Title").fill("Class 7b");
  await page.getByText("Add a prediction").click();
  await button(page, /^Prediction: Points/).click();
  await page.getByText("Add lessons").click();
  await button(page, /^Assault$/).first().click();
  await button(page, "Move up: Lesson: Assault").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/#\/homework\?id=\w{8}&tasks=assault,predict-points&title=Class(\+|%20)7b&v=2$/);

  await page.goto(link);
  await page.getByLabel("Your full name").fill("=1+1 <b>Ada</b>");
  await doLesson(page);
  await doPrediction(page);
  await page.reload();
  await expectSolved(page, 1);
  await button(page, "Hand in what I have").click();
  const receipt = await page.getByRole("textbox", { name: "Receipt" }).inputValue();

  await page.goto("#/teach/receipts");
  await page.getByRole("textbox").fill(`Dear Sir,\n> ${receipt}\nBen\n${receipt.split("\n")[1].slice(0, 50)}`);
  await expect(page.locator("tbody tr > *")).toHaveText(["=1+1 <b>Ada</b>", "1/2", "1/4 1 try, 1 hint", "1/1 1 try, 0 hints"]);
  await expect(page.locator(".faults")).toContainText("Line 6: Ben: This receipt is damaged");
});

test("every screen is accessible, and receipts travel as files", async ({ page }) => {
  await page.goto(`#/teach/homework?${TASKS}`);
  await page.getByText("Add a worksheet").click();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Try it as a pupil" }).click();
  await page.getByLabel("Your full name").fill("Zoë");
  await expectAccessible(page);
  await doLesson(page);
  await doPrediction(page);
  await expectAccessible(page);
  const receipt = await downloaded(page, "Download");

  await page.goto(`#/teach/receipts?${TASKS}`);
  await page.getByLabel("Add files").setInputFiles([receipt, receipt]);
  await expect(page.locator(".faults")).toContainText("counts once");
  await page.reload();
  await expectAccessible(page);
  expect(readFileSync(await downloaded(page, "Download as CSV"), "utf8")).toContain('\n"Zoë",2,2,100,100,2,1,100,1,0\n');
});

test("a worksheet marks itself by the teacher's answers for that pupil, and links to none", async ({ page }) => {
  await page.goto("#/teach/ludus/answers");
  await page.getByText("Different figures for each pupil").click();
  await page.getByLabel("Pupils’ names").fill("Ben Jonson\nLovelace, Ada");
  const key = page.locator(".worksheet", { hasText: "Answers for Lovelace" }).locator(".answer").first().locator("b");
  await expect(key).toHaveCount(2);
  const [throws, outcomes] = await key.allTextContents();

  await page.goto("#/homework?tasks=worksheet-ludus");
  await button(page, "Start").click();
  await page.getByLabel("Your full name").fill("Ada Lovelace");
  await page.keyboard.press("Enter");
  const question = page.locator(".exercises > li").first();
  await question.getByLabel("Possible throws").fill(throws);
  await question.getByLabel("Outcomes").fill("3");
  await page.keyboard.press("Enter");
  await expect(question.locator(".problem")).toHaveText(/^Too low\. Count those with three equal/);
  await expectAccessible(page);
  await question.getByLabel("Outcomes").fill(outcomes);
  await button(question, "Check").click();
  await page.reload();
  await expect(question).toContainText("Right");
  await expect(page.getByRole("link")).toHaveText(["About"]);
  await page.getByRole("link").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("About");
  await expect(page.getByRole("link", { name: "Teach" })).toHaveCount(0);
});

test("the QR code holds the link @quick", async ({ page }) => {
  await page.goto(`#/teach/homework?${TASKS}+%C3%A9`);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "QR code").click();
  const picture = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { data, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return { data: pen.getImageData(0, 0, image.width, image.height).data, width: image.width, height: image.height };
  }, [...picture]);
  expect(jsQR(data, width, height)?.data).toBe(link);
});

test("a frame tells its host of each task and of the end, but no name", async ({ page, hostPage }) => {
  await page.goto(`#/teach/homework?${TASKS}`);
  await button(page, "Embed").click();
  const code = await page.locator("textarea").inputValue();
  await hostPage(`<script>heard = []; addEventListener("message", ({ data }) => heard.push(data));</script>${code}`);
  const frame = page.locator("iframe").contentFrame();
  await frame.getByLabel("Your full name").fill("Ada");
  await doLesson(frame);
  await doPrediction(frame);
  const envelope = { source: "cloister", version: 1, slot: "" };
  await expect.poll(() => page.evaluate(() => window.heard.filter(({ type }) => ["task", "done"].includes(type)))).toEqual([
    { ...envelope, type: "task", id: "assault-1", tries: 2, hints: 1 },
    { ...envelope, type: "task", id: "predict-points", tries: 1, hints: 0 },
    { ...envelope, type: "done", solved: 2, of: 2 },
  ]);
  expect(await page.evaluate(() => JSON.stringify(window.heard))).not.toContain("Ada");
});

test("a name is changed by typing over it", async ({ page }) => {
  await page.goto(`#/homework?${TASKS}`);
  await page.getByLabel("Your full name").fill("Ada");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Not you?" }).click();
  await expect(page.getByLabel("Your full name")).toBeFocused();
  await page.keyboard.type("Ben");
  await expect(page.getByLabel("Your full name")).toHaveValue("Ben");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, homework is done offline", async ({ page, site }) => {
    await page.goto(`#/homework?${TASKS}`);
    await page.getByLabel("Your full name").fill("Ada");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();
    await page.reload();
    await doLesson(page);
    await doPrediction(page);
    await expect(page.getByRole("textbox", { name: "Receipt" })).toHaveValue(/^Ada\n\[cloister2:/);
  });
});
