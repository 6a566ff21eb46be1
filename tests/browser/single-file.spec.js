import { copyFile, readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { built, loadFonts, loadTexts, texts } from "./support/built.js";
import { AGAINST_COMPUTER, BOARDS, DIST, expect, expectBoard, expectComputerReplies, test } from "./support/index.js";

// The file is one inline script, so it is not for hosts that forbid those.
test.use({ hosting: { policy: "" } });

/** The file by itself in a folder, under another name. */
async function savedCopy() {
  const path = test.info().outputPath("our games (1).html");
  await copyFile(`${DIST}/cloister.html`, path);
  return pathToFileURL(path).href;
}

const sandbox = (src) => `<iframe sandbox="allow-scripts" src="${src}" width="1200" height="740"></iframe>`;

for (const [board, address] of Object.entries(BOARDS)) {
  test(`it shows the ${board} board from a disk`, async ({ page }) => {
    await page.goto((await savedCopy()) + address);
    await expectBoard(page, board);
  });
}

test("the computer replies from a disk, in a worker @main", async ({ page }) => {
  await page.goto((await savedCopy()) + AGAINST_COMPUTER);
  await expectComputerReplies(page);
  expect(page.workers()).toHaveLength(1);
});

test("it holds every language and font, and asks for nothing", async ({ page, site }) => {
  await page.goto(`cloister.html${AGAINST_COMPUTER}`);
  await expectComputerReplies(page);
  expect(await page.evaluate(() => cloister.singleFile)).toBe(true);
  expect(await loadTexts(page)).toEqual(texts);
  expect(await loadFonts(page)).toEqual(["loaded"]);
  expect(site.requests).toEqual(["/cloister.html"]);
});

test("the computer replies in a sandbox", async ({ page, site, hostPage }) => {
  await hostPage(sandbox(`${site.url}cloister.html${AGAINST_COMPUTER}`));
  await expectComputerReplies(page.frameLocator("iframe"));
});

test("it runs where a platform pastes it into a sandbox, with no address of its own", async ({ page, hostPage }) => {
  const source = String(built.get("cloister.html")).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  await hostPage(`<iframe sandbox="allow-scripts" srcdoc="${source}" width="1200" height="740"></iframe>`);
  const view = page.frameLocator("iframe");
  await view.getByRole("link", { name: /Battle of Numbers/ }).click();
  await expectComputerReplies(view, "d11-d10xd5");
  await expect(view.getByText("Not saved")).toBeVisible();
});

test("it sets up a gallery screen that needs no network @main", async ({ page }) => {
  await page.goto(`${await savedCopy()}#/embed`);
  await page.getByRole("button", { name: "On a gallery screen" }).click();
  await expectBoard(page.frameLocator("iframe"));
  const address = await page.getByRole("textbox", { name: "Address for the screen" }).inputValue();
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.locator('[data-kiosk] svg[data-board="battle"]')).toBeVisible();
});

test.describe("it stands in for index.html", () => {
  test.beforeEach(({ problems }) => problems.allow(/CORS policy|ERR_FAILED|"file" is not supported/));

  test("opened from a disk", async ({ page }) => {
    await page.goto(pathToFileURL(`${DIST}/index.html`).href + AGAINST_COMPUTER, { waitUntil: "commit" });
    await expectComputerReplies(page);
  });

  test("in a sandbox that may fetch nothing", async ({ page, site, hostPage }) => {
    await hostPage(sandbox(site.url + AGAINST_COMPUTER));
    await expectComputerReplies(page.frameLocator("iframe"));
  });
});

test("About gives its changelog, with no site beside it", async ({ page }) => {
  await page.goto(`${await savedCopy()}#/about`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Changelog" }).click()]);
  expect(await readFile(await download.path(), "utf8")).toBe(await readFile("CHANGELOG.md", "utf8"));
});
