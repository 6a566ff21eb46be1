// The page's side of the service worker: registering it, and offering the versions that it fetches.

/** A gallery screen is never reloaded, so the page looks for a new version by itself. */
const CHECK_EVERY_MS = 15 * 60 * 1000;
/** How long the news of a failed download waits for its cause. */
const ASK_MS = 2_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(() => void)[]} */
const listeners = [];
let offered = false;

/**
 * Offers the host's present version, if this one has gone from there. Without a service worker nothing else would.
 * @param {URL} assets The folder of this version.
 */
export async function checkReplaced(assets) {
  const page = await fetch(location.href, { cache: "no-cache", signal: AbortSignal.timeout(ASK_MS) })
    .then((response) => response.text())
    .catch(() => "");
  const [present] = /assets\/[0-9a-f]{12}\//.exec(page) ?? [];
  if (present && !assets.href.endsWith(present)) for (const listener of listeners) listener();
}

/** Whether the service worker serves this page. */
export function isKeptOffline() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // A sandbox or plain HTTP.
  }
}

export async function keepOffline() {
  try {
    registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    // A sandbox, plain HTTP or blocked storage: the site still works online.
  }
  if (registration) watch(registration);
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  function offer() {
    // A first install also passes through `waiting`, but with no active worker it is not an update.
    if (!registration.waiting || !registration.active) return;
    offered = true;
    for (const listener of listeners) listener();
  }
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  const check = () => registration.update().catch(() => {}); // Offline: there will be another time.

  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  if (registration.active) check();
  setInterval(check, CHECK_EVERY_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** @param {() => void} listener */
export function onUpdate(listener) {
  listeners.push(listener);
  if (offered) queueMicrotask(listener);
}

export function applyUpdate() {
  const next = registration?.waiting;
  // Another tab may have taken the update already.
  if (!next) return location.reload();
  next.addEventListener("statechange", () => next.state === "activating" || location.reload());
  next.postMessage("take over");
}
