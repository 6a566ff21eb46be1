// What only the release build knows. It replaces this file; these are the values under plain trunk.

/** Names the folder of this build's assets. Empty under plain trunk, which has no service worker. */
export const version = /** @type {string} */ ("");

/** The folders in `static/lang/`. */
export const languages = ["en"];

/** The text of each `boot.ftl` but the English. It is in the script, so that it can tell of a download that fails. */
export const notices = /** @type {Record<string, string>} */ ({});

/** What the service worker keeps: paths from the site's root, and their digests (empty where any content will do). */
export const precache = /** @type {Record<string, string>} */ ({});
