// A learning platform. scorm-again checks each value, and the rest follows the platform's own source.

import { readFileSync } from "node:fs";

const RUNTIME = readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8");
export const FRAME = '<iframe title="Package" src="/package/index.html" width="900" height="640"></iframe>';
const [STATUS, SCORE] = ["cmi.core.lesson_status", "cmi.core.score.raw"];

/**
 * Runs in the platform's page. For Moodle, see `StoreData` and `CollectData` in mod/scorm/datamodels/scorm_12.js, and
 * `DoRequest` in request.js. The other kind stores its page's whole record at each commit, and at the end.
 */
function play({ isMoodle, record, mode, name }) {
  const api = new window.Scorm12API({ logLevel: 5 });
  const given = { "cmi.core.lesson_status": "not attempted", ...record };
  api.loadFromFlattenedJSON({ ...given, "cmi.core.student_id": "17", "cmi.core.student_name": name, "cmi.core.lesson_mode": mode });
  const [values, marked] = [{ ...given }, { ...record }];
  function store() {
    const changed = Object.entries(values).filter(([name, value]) => !isMoodle || marked[name] !== value);
    // Moodle marks them as sent before it sends them.
    Object.assign(marked, values);
    if (!window.outage) window.arrived.push(window.arrive(Object.fromEntries(changed)));
    // When its request cannot be made, it queues a beacon and answers true.
    return String(window.outage !== "error");
  }
  Object.assign(window, { refused: [], arrived: [], isFinished: false });
  window.API = {
    LMSInitialize: (none) => api.LMSInitialize(none),
    LMSGetValue: (name) => api.LMSGetValue(name),
    LMSSetValue(name, value) {
      const answer = api.LMSSetValue(name, value);
      if (answer === "true") values[name] = value;
      else window.refused.push(name);
      return answer;
    },
    LMSCommit: store,
    LMSFinish() {
      if (isMoodle && values["cmi.core.lesson_status"] === "not attempted") values["cmi.core.lesson_status"] = "completed";
      window.isFinished = true;
      return store();
    },
  };
}

/** One pupil's record in a course, which every device that launches it shares. */
export function course(site, kind, record = {}) {
  const served = new WeakSet();
  return {
    record,
    result: () => [record[STATUS], record[SCORE]],

    /** Opens the platform's page, and gives its frame. */
    async launch(page, { body = FRAME, mode = "normal", name = "Lovelace, Ada" } = {}) {
      if (!served.has(page)) await page.exposeFunction("arrive", (values) => void Object.assign(record, values));
      served.add(page);
      const isMoodle = kind === "moodle";
      // See `scorm_check_mode` in mod/scorm/lib.php.
      if (isMoodle && mode === "normal" && ["completed", "passed", "failed"].includes(record[STATUS])) mode = "review";
      const kept = Object.fromEntries(Object.entries(record).filter(([name]) => !/exit|session_time/.test(name)));
      const launch = JSON.stringify({ isMoodle, record: kept, mode, name });
      site.pages["/course"] = `<!doctype html><title>Course</title><script>${RUNTIME}</script><script>(${play})(${launch})</script>${body}`;
      await page.goto(`${site.origin}/course`);
      return page.locator("iframe").contentFrame();
    },
  };
}

/** `"error"` is a failure that the package is told of, and `"silent"` one that it is not. */
export const outage = (page, kind) => page.evaluate((kind) => (window.outage = kind), kind);

/** Closes the package, and waits for all that it has sent. */
export const leave = (page) =>
  page.evaluate(async () => {
    document.querySelector("iframe").remove();
    await Promise.all(window.arrived);
  });
