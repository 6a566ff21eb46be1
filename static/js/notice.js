// The notice that stands until the app has drawn, and returns if it stops. Its words are in index.html.

import { isAsked } from "./options.js";

/** @typedef {"no-wasm" | "old" | "download" | "damaged" | "panic"} Reason */

const notice = /** @type {HTMLElement} */ (document.getElementById("boot"));
/** Nobody is there to reload a gallery screen. */
const KIOSK_RETRY_MS = 30_000;
const STYLE_CHECK_MS = 20;
const progress = /** @type {HTMLProgressElement} */ (notice.querySelector("progress"));
/** @type {"waiting" | "started" | "failed"} */
let state = "waiting";
/** @type {HTMLElement | undefined} */
let poster;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (notice.querySelector(selector));

/** Whether the style sheet arrives. Safari runs a deferred script without waiting for it. */
export async function getsStyled() {
  const isStyled = () => getComputedStyle(notice).position === "fixed";
  while (!isStyled() && document.readyState !== "complete") await new Promise((wake) => setTimeout(wake, STYLE_CHECK_MS));
  return isStyled();
}

export const isWaiting = () => state === "waiting";

/** @param {number} share Of the download, from 0 to 1. */
export function advance(share) {
  // Each change costs a frame, which the download and the compiler need more.
  if (Math.abs(share - progress.value) >= 0.02) progress.value = share;
}

/** @param {HTMLElement | undefined} picture Stands in for the notice, and shows its progress. */
export function showPoster(picture) {
  if (!isWaiting()) return;
  poster?.remove();
  poster = picture;
  notice.hidden = Boolean(picture);
  if (picture) notice.after(picture);
  if (picture) picture.querySelector("header, main")?.append(progress);
  else part("#boot-loading").after(progress);
}

export function remove() {
  if (!isWaiting()) return;
  state = "started";
  const link = poster?.querySelector("a:focus")?.getAttribute("href");
  poster?.remove();
  notice.remove();
  delete document.documentElement.dataset.neutral;
  if (link) /** @type {HTMLElement | null} */ (document.querySelector(`a[href="${CSS.escape(link)}"]`))?.focus();
}

/**
 * Says why the app is not running. The first reason stands: later ones only follow from it.
 * @param {Reason} reason
 * @param {unknown} [detail]
 */
export function fail(reason, detail = "") {
  if (state === "failed") return;
  showPoster(undefined);
  state = "failed";
  notice.hidden = false;
  document.getElementById("app")?.remove();
  document.body.prepend(notice);

  part("#boot-loading").hidden = part("#boot-slow").hidden = progress.hidden = true;
  part(`#boot-${reason}`).hidden = false;
  part("#boot-browsers").hidden = reason === "download" || reason === "panic";
  part("#boot-reload").hidden = reason === "old";
  part("#boot-reload").onclick = () => location.reload();
  part("samp").textContent = String(detail);
  part("samp").hidden = !detail;
  if (isAsked("kiosk")) setInterval(reloadIfReachable, KIOSK_RETRY_MS);
}

/** Without a network or a service worker, a reload would leave the browser's own error page. */
function reloadIfReachable() {
  if (location.protocol === "file:") return location.reload();
  fetch(location.href).then(
    (response) => response.ok && location.reload(),
    () => {},
  );
}

/**
 * @param {string} language
 * @param {Record<string, string>} messages By the ids of their elements.
 */
export function translate(language, messages) {
  for (const [id, textContent] of Object.entries(messages)) Object.assign(part(`#${id}`), { textContent, lang: language });
}
