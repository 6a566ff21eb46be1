// Runs first in a SCORM 1.2 package. It opens the assignment, and gives the app the platform's record.
// With no platform in reach, the app keeps the work in the browser and offers a receipt.

/** @typedef {{ work: string, score: number, isComplete: boolean }} Report */

/** Too short a time for anyone to get further on another device. */
const FRESH_MS = 5000;
const COMPLETE = ["completed", "passed"];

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
 * @param {ScormApi} api
 * @returns {Platform}
 */
function connect(api) {
  function get(/** @type {string} */ name) {
    let value = "";
    succeeds(() => (value = String(api.LMSGetValue(`cmi.${name}`) ?? "")));
    return value;
  }
  /** @returns {Report} */
  const held = () => ({
    work: get("suspend_data"),
    score: Math.min(100, Math.max(0, Math.ceil(Number(get("core.score.raw")) || 0))),
    isComplete: COMPLETE.includes(get("core.lesson_status")),
  });
  const [began, id, status, first] = [performance.now(), get("core.student_id"), get("core.lesson_status"), held()];
  const isLooking = ["review", "browse"].includes(get("core.lesson_mode")) || get("core.credit") === "no-credit";
  const launched = api.hasLaunchedCloister ? undefined : first;
  succeeds(() => (api.hasLaunchedCloister = true));
  let [taken, lastCommit] = [first, Date.now()];
  /** @type {Report | undefined} */
  let unsent;

  /** @param {Record<string, string>} values */
  function commit(values) {
    const all = { ...values, "core.session_time": timespan(performance.now() - began), "core.exit": "suspend" };
    const refused = Object.entries(all).filter(([name, value]) => !succeeds(() => api.LMSSetValue(`cmi.${name}`, value)));
    lastCommit = Date.now();
    // The standard lets a platform do without the limits of a score. With no network, Moodle still answers true.
    return succeeds(() => api.LMSCommit("")) && navigator.onLine && refused.every(([name]) => /\.(min|max)$/.test(name));
  }

  /** @param {Report} report */
  const valuesOf = ({ work, score, isComplete }) => ({
    suspend_data: work,
    "core.score.min": "0",
    "core.score.max": "100",
    "core.score.raw": String(score),
    "core.lesson_status": status === "passed" ? status : isComplete ? "completed" : "incomplete",
  });

  /** @param {Report} report */
  function send(report) {
    // Moodle sends only what has changed since its last try, even a failed one. So first go back to what it took.
    if (unsent) commit(valuesOf(taken));
    if (commit(valuesOf(report))) [taken, unsent] = [report, undefined];
    else unsent = report;
    return !unsent;
  }

  // At the end of a launch, Moodle takes "not attempted" for "completed", and records nothing thereafter.
  if (["", "not attempted"].includes(status) || (status === "browsed" && !isLooking)) {
    commit({ "core.lesson_status": isLooking ? "browsed" : "incomplete" });
  }
  // A phone may close a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && unsent && send(unsent));
  window.addEventListener("pagehide", ({ persisted }) => {
    if (unsent) send(unsent);
    // A platform may store this page's whole record at the end, so an old one must not end over newer work.
    if (!persisted && (taken.isComplete || Date.now() - lastCommit < FRESH_MS)) {
      succeeds(() => api.LMSSetValue("cmi.core.session_time", timespan(performance.now() - began)));
      succeeds(() => api.LMSFinish(""));
    }
  });

  return {
    enrolment: () => JSON.stringify({ id, name: get("core.student_name") || id, isLooking, held: held(), launched }),
    report(text) {
      const report = /** @type {Report} */ (JSON.parse(text));
      return (!unsent && text === JSON.stringify(held())) || send(report);
    },
  };
}

const { address = "" } = document.currentScript?.dataset ?? {};
// After a reload, the address already names the task that was open.
if (!location.hash.startsWith("#/homework?")) history.replaceState(null, "", new URL(address, location.href));
const api = findApi(window);
// After a reload the platform may refuse to begin, because it still has the session open.
if (api && (succeeds(() => api.LMSInitialize("")) || succeeds(() => Boolean(api.LMSGetValue("cmi.core.student_id"))))) {
  globalThis.cloisterPlatform = connect(api);
}

export {};
