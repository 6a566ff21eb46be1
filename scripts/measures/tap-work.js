// The short form of `taps`, to tune with: the processor time that a tap takes on the page's thread, by kind of work.
// It comes from a trace at full speed, so other programs on the machine hardly change it.

import { BOARDS, openGame, SIZES } from "./games.js";
import { buildsOf, percentile, table } from "./method.js";

const TAPS = 8;
/** Trace events by kind. Whatever else the thread does is "other". */
const KINDS = {
  script: ["EventDispatch", "FunctionCall", "RunMicrotasks"],
  style: ["UpdateLayoutTree"],
  layout: ["Layout"],
  paint: ["PrePaint", "Paint", "Layerize", "Commit"],
};

/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur: number, tdur: number, args: any }} TraceEvent */

/**
 * Microseconds by kind. An event inside another, such as a layout that a script forces, counts for its own kind.
 * @param {TraceEvent[]} events Whole tasks, in order.
 */
function byKind(events) {
  /** @type {Record<string, number>} */
  const sums = { all: 0, script: 0, style: 0, layout: 0, paint: 0, other: 0 };
  /** @type {{ kind: string, end: number }[]} */
  let open = [];
  for (const { name, ts, dur, tdur } of events) {
    open = open.filter(({ end }) => end > ts);
    const outer = open.at(-1)?.kind;
    const kind = Object.entries(KINDS).find(([, names]) => names.includes(name))?.[0] ?? outer ?? "other";
    sums[kind] += tdur;
    if (outer) sums[outer] -= tdur;
    else sums.all += tdur;
    open.push({ kind, end: ts + dur });
  }
  return sums;
}

/**
 * Each tap's work, from the task with its click to the frame that ends its drawing.
 * @param {TraceEvent[]} trace
 */
function tapsIn(trace) {
  const events = trace.sort((a, b) => a.ts - b.ts || b.dur - a.dur).filter(({ tdur }) => tdur);
  return events
    .filter(({ name, args }) => name === "EventDispatch" && args.data.type === "click")
    .map((click) => {
      const own = events.filter(({ pid, tid }) => pid === click.pid && tid === click.tid);
      const drawn = trace.find(({ name, pid, ts }) => name === "TimeStamp" && pid === click.pid && ts > click.ts) ?? click;
      const [first, last] = [click, drawn].map((event) => own.find(({ ts, dur }) => ts + dur > event.ts) ?? event);
      return byKind(own.filter(({ ts }) => ts >= first.ts && ts < last.ts + last.dur));
    });
}

/** @type {import("./main.js").Measure} */
export async function tapWork(browser, url, baseline) {
  const { rows, add } = table();
  for (const [name, board] of Object.entries(BOARDS)) {
    for (const [size, viewport] of Object.entries(SIZES)) {
      for (const build of buildsOf(url, baseline)) {
        const { page, tap } = await openGame(browser, build.url, { board, viewport, turns: 0 });
        await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
        await tap(TAPS);
        const taps = tapsIn(JSON.parse(String(await browser.stopTracing())).traceEvents);
        const median = (/** @type {string} */ kind) => Math.round(percentile(taps.map((tap) => tap[kind]), 50) / 100) / 10;
        add(`${name}, ${size}${build.suffix}`, Object.fromEntries(Object.keys(taps[0]).map((kind) => [`${kind}, ms`, median(kind)])));
        await page.close();
      }
    }
  }
  return rows;
}
