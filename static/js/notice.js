// The notice that stands until the app has drawn, and returns if it stops. Its words are in index.html.

import { isAsked } from "./options.js";

/** @typedef {"no-wasm" | "old" | "download" | "damaged" | "panic"} Reason */

const notice = /** @type {HTMLElement} */ (document.getElementById("boot"));
/** Nobody is there to reload a gallery screen. */
const KIOSK_RETRY_MS = 30_000;
const STYLE_CHECK_MS = 20;
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
let failed = false;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (notice.querySelector(selector));

/** Whether the style sheet arrives. Safari runs a deferred script without waiting for it. */
export async function getsStyled() {
  const isStyled = () => getComputedStyle(notice).position === "fixed";
  while (!isStyled() && document.readyState !== "complete") await new Promise((wake) => setTimeout(wake, STYLE_CHECK_MS));
  return isStyled();
}

/** @param {number} share Of the download, from 0 to 1. */
export function advance(share) {
  // Each change costs a frame, which the download and the compiler need more.
  if (Math.abs(share - progress.value) >= 0.02) progress.value = share;
}

export function remove() {
  if (failed) return;
  const poster = document.querySelector("[data-poster]");
  const [focused, pressed] = ["a:focus", "a:active"].map((selector) => poster?.querySelector(selector)?.getAttribute("href"));
  poster?.remove();
  notice.remove();
  delete document.documentElement.dataset.neutral;
  if (focused) /** @type {HTMLElement | null} */ (document.querySelector(linkTo(focused)))?.focus();
  if (pressed) document.addEventListener("pointerup", (event) => finishClick(event, pressed), { once: true });
}

/** @param {string} address */
const linkTo = (address) => `a[href="${CSS.escape(address)}"]`;

/**
 * A mouse that went down on a poster's link and comes up on the app's makes no click.
 * @param {PointerEvent} event
 * @param {string} address
 */
function finishClick({ pointerType, button, target }, address) {
  const link = /** @type {HTMLElement} */ (target).closest(linkTo(address));
  if (pointerType === "mouse" && button === 0) /** @type {HTMLElement | null} */ (link)?.click();
}

/**
 * Says why the app is not running. The first reason stands: later ones only follow from it.
 * @param {Reason} reason
 * @param {unknown} [detail]
 */
export function fail(reason, detail = "") {
  if (failed) return;
  failed = true;
  document.querySelector("[data-poster]")?.remove();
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
