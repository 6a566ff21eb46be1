// Runs first in a SCORM 1.2 package. It opens the assignment, and gives the app the platform's record.
// With no platform in reach, the app keeps the work in the browser and offers a receipt.

/** @typedef {{ work: string, score: number, isComplete: boolean }} Result */

const RETRY_MS = 15_000;

/**
 * The standard's search: this window and its parents, then the opener of each and its parents.
 * @param {Window | null} start
 * @returns {ScormApi | undefined}
 */
function findApi(start, openers = 3) {
  /** @type {Window[]} */
  const chain = [];
  for (let view = start; view && chain.at(-1) !== view; view = view.parent) chain.push(view);
  for (const view of chain) {
    try {
      if (view.API) return view.API;
    } catch {
      // It is on another origin, but a window beyond it may not be.
    }
  }
  return openers > 0 ? chain.map((view) => findApi(view.opener, openers - 1)).find(Boolean) : undefined;
}

/**
 * Platforms answer "true" or true, and some throw.
 * @param {() => unknown} call
 */
function succeeds(call) {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * Work that the platform has not taken waits in this browser, if it can, for the next launch.
 * @param {string} key
 */
const outbox = (key) => ({
  /** @returns {{ over: string, work: string } | undefined} */
  read() {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "");
    } catch {
      return undefined;
    }
  },
  /** @param {{ over: string, work: string }} [unsent] */
  write(unsent) {
    succeeds(() => (unsent ? localStorage.setItem(key, JSON.stringify(unsent)) : localStorage.removeItem(key)));
  },
});

/**
 * @param {ScormApi} api
 * @param {string} id The assignment's.
 * @returns {Platform}
 */
function connect(api, id) {
  const get = (/** @type {string} */ name) => String(api.LMSGetValue(`cmi.${name}`) ?? "");
  const [began, student, status] = [performance.now(), get("core.student_id"), get("core.lesson_status")];
  const isLooking = ["review", "browse"].includes(get("core.lesson_mode"));
  const waiting = outbox(`cloister:homework:1:${id}:unsent:${student}`);
  let saved = get("suspend_data");
  /** @type {Result | undefined} */
  let latest;
  let [isSent, isFinished] = [true, false];

  function commit() {
    if (isLooking || isFinished) return isLooking;
    const isNew = ["", "not attempted"].includes(status);
    const values = {
      ...(isNew && { "core.lesson_status": "incomplete" }),
      ...(latest && {
        suspend_data: latest.work,
        "core.score.min": "0",
        "core.score.max": "100",
        "core.score.raw": String(latest.score),
        "core.lesson_status": latest.isComplete ? "completed" : "incomplete",
      }),
      "core.session_time": timespan(performance.now() - began),
      "core.exit": "suspend",
    };
    const refused = Object.entries(values).filter(([name, value]) => !succeeds(() => api.LMSSetValue(`cmi.${name}`, value)));
    // The standard lets a platform do without the limits of a score.
    isSent = succeeds(() => api.LMSCommit("")) && refused.every(([name]) => /\.(min|max)$/.test(name));
    if (latest && isSent) saved = latest.work;
    if (latest) waiting.write(isSent ? undefined : { over: saved, work: latest.work });
    return isSent;
  }

  commit();
  setInterval(() => isSent || commit(), RETRY_MS);
  // A phone may close a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && commit());
  window.addEventListener("pagehide", ({ persisted }) => {
    commit();
    if (!persisted && !isFinished) isFinished = succeeds(() => api.LMSFinish(""));
  });

  // Unsent work is ignored if another device has changed the platform's record since.
  const unsent = waiting.read();
  return {
    name: get("core.student_name") || student,
    work: unsent?.over === saved ? unsent.work : saved,
    report(work, score, isComplete) {
      if (isSent && work === latest?.work) return true;
      this.work = work;
      latest = { work, score, isComplete };
      return commit();
    },
  };
}

const { id = "", address = "" } = document.currentScript?.dataset ?? {};
// After a reload, the address already names the task that was open.
if (!location.hash.startsWith("#/homework?")) history.replaceState(null, "", new URL(address, location.href));
const api = findApi(window);
// After a reload the platform may refuse to begin, because it still has the session open.
if (api && (succeeds(() => api.LMSInitialize("")) || succeeds(() => Boolean(api.LMSGetValue("cmi.core.student_id"))))) {
  globalThis.cloisterPlatform = connect(api, id);
}

export {};
