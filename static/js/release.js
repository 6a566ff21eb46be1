// What only the build knows. It puts its own values in place of these.

/** Names the folder of this build's assets. */
export const version = /** @type {string} */ ("");

/** Whether there is a service worker. `trunk serve` has none. */
export const worksOffline = /** @type {boolean} */ (false);

/** The folders in `static/lang/`. */
export const languages = ["en"];

/** The messages of each `boot.ftl` but the English, by id. They are in the script, so that it can tell of a download that fails. */
export const notices = /** @type {Record<string, Record<string, string>>} */ ({});

/** The size of the page's wasm. A host that compresses it does not tell. */
export const wasmBytes = 1;

export const posters = /** @type {PosterIndex} */ ({});

/** What the service worker keeps: paths from the site's root, and their digests (empty where any content will do). */
export const precache = /** @type {Record<string, string>} */ ({});
