// A finger on the screen, as Chromium's input pipeline meets it: unlike a dispatched event, it can scroll.

const STEPS = 12;

async function painted() {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Touches one point of the page, slides to another and lifts. */
export async function stroke(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  // Touches go to the frame that was last painted at that point, and a frame on another site paints in its own time.
  for (const frame of page.frames()) await frame.evaluate(painted);
  await touch("touchStart", from);
  for (let step = 1; step <= STEPS; step++) {
    await touch("touchMove", { x: from.x + ((to.x - from.x) * step) / STEPS, y: from.y + ((to.y - from.y) * step) / STEPS });
  }
  await touch("touchEnd");
  await session.detach();
}

export const drag = async (page, from, to) => stroke(page, await centre(from), await centre(to));

/** Two taps 150 ms apart. Each carries its time, so a slow machine cannot draw them out. */
export async function doubleTap(page, target) {
  await target.waitFor();
  const [session, point] = [await page.context().newCDPSession(page), await centre(target)];
  await page.waitForTimeout(500);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, timestamp });
    }
    await page.evaluate(painted);
  }
  await session.detach();
}
