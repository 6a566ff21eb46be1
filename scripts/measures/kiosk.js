// What a gallery screen holds in memory as visitors come and go.

const VISITORS = 500;
const BETWEEN_READINGS = 100;

/** Runs in the page before its own scripts. Keeps hold of the wasm's memory and of the kiosk's clock. */
function instrument() {
  const { instantiate } = WebAssembly;
  const { setInterval } = window;
  Object.assign(WebAssembly, {
    async instantiate(/** @type {WebAssembly.Module} */ module, /** @type {WebAssembly.Imports} */ imports) {
      const instance = await instantiate(module, imports);
      Object.assign(window, { memory: instance.exports.memory });
      return instance;
    },
  });
  Object.assign(window, {
    setInterval: (/** @type {() => void} */ tick, /** @type {number} */ ms) =>
      ms === 1000 ? Object.assign(window, { tick }) && 0 : setInterval(tick, ms),
  });
}

/**
 * Runs in the page. Each visitor plays on one of the boards and leaves; the screen warns, forgets and shows a game.
 * @param {number} visitors
 */
async function cycles(visitors) {
  const tick = () => /** @type {any} */ (window).tick();
  /** @param {string} selector */
  async function shown(selector) {
    while (!document.querySelector(selector)) await new Promise((wake) => setTimeout(wake, 5));
    await new Promise(requestAnimationFrame);
    return /** @type {Element} */ (document.querySelector(selector));
  }
  /** @param {string} selector */
  const press = async (selector) => (await shown(selector)).dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

  for (let visitor = 0; visitor < visitors; visitor++) {
    await press(`.bay:nth-child(${(visitor % 3) + 1}) > a`);
    if ((await shown("[data-board]")).matches('[data-board="battle"]')) {
      await press('[data-square="b11"]');
      await press('[data-square="b10"]');
      await shown('[data-ply="2"]');
    } else {
      await press(".primary");
    }
    tick();
    await shown(".curtain");
    tick();
    await press("[data-attract]");
    await shown(".bay");
  }
}

/** @type {import("./main.js").Measure} */
export async function kiosk(browser, url) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-GB", reducedMotion: "reduce" });
  await context.addInitScript(instrument);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await page.goto(`${url}#/?kiosk=1`);

  /** @type {Record<string, object>} */
  const rows = {};
  for (let visitor = BETWEEN_READINGS; visitor <= VISITORS; visitor += BETWEEN_READINGS) {
    await page.evaluate(cycles, BETWEEN_READINGS);
    await page.waitForTimeout(2000); // The last sound dies away.
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    rows[`after ${visitor} visitors`] = {
      "wasm memory, KB": Math.round((await page.evaluate("memory.buffer.byteLength")) / 1000),
      "script heap, KB": Math.round((await session.send("Runtime.getHeapUsage")).usedSize / 1000),
      "DOM nodes": nodes,
      listeners: jsEventListeners,
      workers: page.workers().length,
    };
  }
  await context.close();
  return rows;
}
