// A test is quicker than any person, and the page takes a second press within 300 ms for a slip of the finger.
// So a test's press waits, in real time, whenever it could be taken for one. The page's clocks are left alone.

import { setTimeout as sleep } from "node:timers/promises";

const SOON_MS = 320;
const GUARDED_KEYS = ["Enter", "Space", " "];

/** A worker runs one test at a time. */
const last = { tap: 0, key: 0 };
const paced = new WeakSet();

const remaining = (since) => since + SOON_MS - Date.now();

/** Runs in the page, before the app. */
export const noteTaps = () => addEventListener("click", ({ clientX, clientY }) => (globalThis.lastTap = [clientX, clientY]), true);

/** Runs in the page. A control that must first be scrolled to may end up anywhere. */
function isClearOfLastTap(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const [centre, [lastX, lastY]] = [[x + width / 2, y + height / 2], globalThis.lastTap ?? [Infinity, Infinity]];
  return control.contains(document.elementFromPoint(...centre)) && Math.max(Math.abs(centre[0] - lastX), Math.abs(centre[1] - lastY)) > 22;
}

async function tapping(press, locator) {
  if (remaining(last.tap) > 0 && !(await locator?.evaluate(isClearOfLastTap))) await sleep(Math.max(0, remaining(last.tap)));
  await press();
  last.tap = Date.now();
}

async function keying(press, key) {
  const isGuarded = GUARDED_KEYS.includes(key);
  if (isGuarded) await sleep(Math.max(0, remaining(last.key)));
  await press();
  last.key = isGuarded ? Date.now() : 0;
}

function wrap(owner, names, around) {
  const methods = Object.getPrototypeOf(owner);
  for (const name of names) {
    const original = methods[name];
    if (paced.has(original)) continue;
    methods[name] = function (...given) {
      return around(() => original.apply(this, given), this, given[0]);
    };
    paced.add(methods[name]);
  }
}

/** Paces the presses of every page in this worker. */
export function pace(page) {
  const locator = page.locator("html");
  wrap(locator, ["click", "tap", "check", "uncheck"], (press, own, options) => tapping(press, options?.position ? undefined : own));
  wrap(page.touchscreen, ["tap"], (press) => tapping(press));
  wrap(locator, ["press"], (press, _, key) => keying(press, key));
  wrap(locator, ["fill"], (fill) => keying(fill));
  wrap(page.keyboard, ["press"], (press, _, key) => keying(press, key));
}
