// What the measures share: a slow phone, the builds to compare, and statistics.

/**
 * Opens a tab on a 1.6 Mbit/s, 150 ms link, with the processor slowed four times.
 * @param {import("@playwright/test").BrowserContext} context
 */
export async function slowPage(context) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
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
