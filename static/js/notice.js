// The notice that stands until the app has drawn, and returns if it stops. Its words are in index.html.

/** @typedef {"no-wasm" | "old" | "download" | "damaged" | "panic"} Reason */

const notice = /** @type {HTMLElement} */ (document.getElementById("boot"));
let failed = false;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (notice.querySelector(selector));

/** Whether the style sheet has arrived. */
export const isStyled = () => getComputedStyle(notice).position === "fixed";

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
