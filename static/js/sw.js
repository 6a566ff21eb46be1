// The service worker. It keeps one whole version of the site, or fails to install and leaves the old one.
// Each version's assets have their own folder, so no cache can mix two versions.

import { editionCache, previewCache } from "./caches.js";
import { digest } from "./digest.js";
import { download } from "./download.js";
import { underNewPolicy } from "./policy.js";
import { precache, version } from "./release.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = `${scope}index.html`;
// No address holds a space, so a copy of the site in a sub-folder does not share this prefix.
const OURS = `cloister ${scope} `;
const CACHE = OURS + version;
/** How long a page waits for the host's present policy. A frame waits longer, as an old policy may shut it out. */
const POLICY_MS = { page: 50, frame: 2000 };

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder().then(() => worker.clients.claim())));
worker.addEventListener("message", ({ data }) => data === "take over" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !url.startsWith(`${location.origin}/`)) return;
  // The Embed page asks what the host itself sends.
  if (event.request.cache === "no-store") return;
  const path = url.startsWith(scope) ? url.slice(scope.length) : url;
  if (path === "" || url === PAGE) event.respondWith(page(event));
  else if (path in precache || /^assets\/[0-9a-f]{12}\//.test(path)) event.respondWith(asset(url, event.request));
  else if (event.request.destination === "image") event.respondWith(picture(event.request));
});

/**
 * Serves an edition's picture from the caches that the page fills, or else from the network.
 * @param {Request} request
 */
async function picture(request) {
  for (const cacheName of [editionCache(scope), previewCache(scope)]) {
    const kept = await caches.match(request.url, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

/** @param {FetchEvent} event */
async function page(event) {
  const kept = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (!kept) {
    // Another site on this origin has cleared every cache.
    event.waitUntil(keepAll().catch(() => {}));
    return fetch(event.request);
  }
  const renewed = renew(kept.clone());
  event.waitUntil(renewed);
  const limit = event.request.destination === "document" ? POLICY_MS.page : POLICY_MS.frame;
  return (await Promise.race([renewed, new Promise((wake) => setTimeout(wake, limit))])) ?? kept;
}

/** @param {Response} kept */
async function renew(kept) {
  const renewed = await underNewPolicy(PAGE, kept);
  // A full disk need not keep the page from this visitor.
  if (renewed) await (await caches.open(CACHE)).put(PAGE, renewed.clone()).catch(() => {});
  return renewed;
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function asset(url, request) {
  // A tab that was open before the update still asks for its own version's files.
  for (const cacheName of new Set([CACHE, ...(await ourCaches())])) {
    const kept = await caches.match(url, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));

async function keepAll() {
  const files = Object.entries(precache).map(([path, expected]) =>
    verified(scope + path, async (bytes) => !expected || (await digest(bytes)) === expected),
  );
  // Hosts add to HTML as they please, so the page need only be complete and name this version.
  const index = verified(PAGE, async (bytes) => {
    const html = new TextDecoder().decode(bytes);
    return html.includes(`assets/${version}/`) && html.includes("</html>");
  });
  const downloads = await Promise.all([...files, index]);
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(({ url, response }) => cache.put(url, response)));
}

/**
 * Downloads a file and checks it. If that fails, retries with a query that bypasses any cache.
 * @param {string} url
 * @param {(bytes: Uint8Array<ArrayBuffer>) => Promise<boolean>} isRight
 */
async function verified(url, isRight) {
  /** @param {Response} response */
  async function check(response) {
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (!(await isRight(bytes))) throw new Error(`${url} is cut short or of another version.`);
    return { url, response: new Response(bytes, { headers: response.headers }) };
  }
  // A host may put its own name on the page, the manifests and the icons with no new version.
  const cache = url.startsWith(`${scope}assets/`) ? "default" : "no-cache";
  return download(new URL(url), check, cache).catch(() => download(new URL(`${url}?${version}`), check));
}

async function dropOlder() {
  // One tab is the one that asked for the update. Any other still runs an older version.
  if ((await worker.clients.matchAll()).length > 1) return;
  // Caches are listed oldest first; a later one belongs to a version that is being installed.
  const names = await ourCaches();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}
