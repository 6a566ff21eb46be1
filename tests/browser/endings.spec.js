import { BOARDS, expect, expectBoard, test } from "./support/index.js";
import { button, choose, square, status } from "./support/play.js";

test.use({ serviceWorkers: "allow" });

const SHORT = {
  square: `${BOARDS.square}?ending=first-3&seed=5`,
  round: `${BOARDS.round}&ending=first-3&seed=5`,
  battle: `${BOARDS.battle}?victory=corpore-1&position=C8b1,C2h1/T16a4,C3f16/-/-/even`,
};

for (const [board, address] of Object.entries(SHORT)) {
  test(`the ${board} board is played to its end, offline and in a frame`, async ({ page, site }) => {
    await page.goto("#/");
    await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    site.stop();
    await page.evaluate((src) => {
      document.body.replaceChildren(Object.assign(document.createElement("iframe"), { src, width: 800, height: 450 }));
    }, `${site.url}index.html${address}&embed=1`);
    const view = page.frameLocator("iframe");
    await expectBoard(view, board);
    if (board === "battle") {
      for (const name of ["b1", "a1", "a4"]) await square(view, name).click();
    } else {
      await choose(view, "Autoplay");
      await button(view, "Fastest").click();
      await button(view, "To the end").click();
    }
    await expect(status(view)).toContainText(/ wins?\b/);
    await expect(button(view, "Play again")).toBeVisible();
  });
}
