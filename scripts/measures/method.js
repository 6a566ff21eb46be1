// What the measures share: a slow phone, and statistics.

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
