// What the measures share: a slow phone, the builds to compare, and statistics.

/** How many times the processor is slowed. */
export const SLOWDOWN = Number(process.env.CLOISTER_SLOWDOWN ?? 4);

export const LINKS = { slow: { bits: 1_600_000, latency: 150 }, fast: { bits: 9_000_000, latency: 60 } };

/**
 * Opens a tab on a link, with the processor slowed.
 * @param {import("@playwright/test").BrowserContext} context
 */
export async function slowPage(context, { bits, latency } = LINKS.slow) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency, downloadThroughput: bits / 8, uploadThroughput: 750_000 / 8 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}

/**
 * Runs in the page before its own scripts, and defines `whenDrawn`. That calls back at the end of the next frame that
 * leaves nothing undrawn, for Yew may put off the rest of a drawing with a timeout of 0.
 */
export function watchDrawing() {
  const wait = setTimeout;
  let putOff = 0;
  /** @type {(wake: () => void, ms?: number) => unknown} */
  const counted = (wake, ms) => (ms === 0 && ++putOff ? wait(() => (putOff--, wake())) : wait(wake, ms));
  /** @param {() => void} then */
  function whenDrawn(then) {
    requestAnimationFrame(() => {
      if (putOff > 0) return whenDrawn(then);
      console.timeStamp("drawn");
      // A task posted from an animation frame runs once that frame is painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = then;
      port2.postMessage(null);
    });
  }
  Object.assign(globalThis, { setTimeout: counted, whenDrawn });
}

/**
 * @param {number[]} values
 * @param {number} percent 50 for the median.
 */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

/**
 * The builds to measure, each with what follows the names of its rows.
 * @param {string} url
 * @param {string} [baseline]
 */
export const buildsOf = (url, baseline) => [{ url, suffix: "" }, ...(baseline ? [{ url: baseline, suffix: " (baseline)" }] : [])];

/** A table that prints each row as it comes, for a measure takes minutes. */
export function table() {
  /** @type {Record<string, object>} */
  const rows = {};
  /** @type {(name: string, row: object) => void} */
  const add = (name, row) => {
    rows[name] = row;
    console.log(`${name}: ${Object.entries(row).map((cell) => cell.join(" ")).join("; ")}`);
  };
  return { rows, add };
}

/** `CLOISTER_ROWS="battle, phone"` measures only the rows whose names match. */
export const ROWS = new RegExp(process.env.CLOISTER_ROWS ?? "");
