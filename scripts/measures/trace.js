// The processor time that each tap in a trace takes on the page's thread, by kind of work.

export const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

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
 * Each tap's work, from the task with its press to the frame that follows its release. `motion` is all that the thread
 * does from then until the next press: the animation, and a throw's landing.
 * @param {TraceEvent[]} trace
 * @returns {Record<string, number>[]}
 */
export function tapsIn(trace) {
  const events = trace.sort((a, b) => a.ts - b.ts || b.dur - a.dur).filter(({ tdur }) => tdur);
  const presses = events.filter(({ name, args }) => name === "EventDispatch" && args.data.type === "pointerdown");
  return presses.map((press, index) => {
    const own = events.filter(({ pid, tid }) => pid === press.pid && tid === press.tid);
    const taskOf = (/** @type {TraceEvent} */ event) => own.find(({ ts, dur }) => ts + dur > event.ts) ?? event;
    const next = presses[index + 1] ? taskOf(presses[index + 1]).ts : Infinity;
    const drawn = trace.findLast(({ name, pid, ts }) => name === "TimeStamp" && pid === press.pid && ts > press.ts && ts < next);
    if (!drawn) throw new Error("A tap was not followed by a frame.");
    const [start, end] = [taskOf(press).ts, taskOf(drawn).ts + taskOf(drawn).dur];
    const between = (/** @type {number} */ from, /** @type {number} */ to) => byKind(own.filter(({ ts }) => ts >= from && ts < to));
    return { ...between(start, end), motion: between(end, next).all };
  });
}
