// The notice that stands until the app has drawn, and returns if it stops. Its words are in index.html.

import { isAsked } from "./options.js";

/** @typedef {"no-wasm" | "old" | "download" | "damaged" | "panic"} Reason */

const notice = /** @type {HTMLElement} */ (document.getElementById("boot"));
/** Nobody is there to reload a gallery screen. */
const KIOSK_RETRY_MS = 30_000;
const STYLE_CHECK_MS = 20;
let failed = false;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (notice.querySelector(selector));

/** Whether the style sheet arrives. Safari runs a deferred script without waiting for it. */
export async function getsStyled() {
  const isStyled = () => getComputedStyle(notice).position === "fixed";
  while (!isStyled() && document.readyState !== "complete") await new Promise((wake) => setTimeout(wake, STYLE_CHECK_MS));
  return isStyled();
}

export function remove() {
  if (!failed) notice.remove();
}

/**
 * Says why the app is not running. The first reason stands: later ones only follow from it.
 * @param {Reason} reason
 * @param {unknown} [detail]
 */
export function fail(reason, detail = "") {
  if (failed) return;
  failed = true;
  document.getElementById("app")?.remove();
  document.body.prepend(notice);

  part("#boot-loading").hidden = part("#boot-slow").hidden = true;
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
 * @param {string} messages Lines of `boot-id = text`.
 */
export function translate(language, messages) {
  for (const line of messages.split("\n")) {
    const [, id, text] = /^(boot-[a-z-]+) *= *(.+)/.exec(line) ?? [];
    const element = id && part(`#${id}`);
    if (!element) continue;
    element.textContent = text;
    element.lang = language;
  }
}
