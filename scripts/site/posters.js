// Turns the pages that `posters.rs` drew into still pictures, and into the files that `static/js/poster.js` fetches.

import { parse } from "node-html-parser";

export const DRAWN = "target/posters.json";

/** Attributes stripped from a poster, so that nothing mistakes it for the running app. */
const LIVE = /^(id|role|tabindex|placeholder|title|aria-(?!hidden|disabled).*|data-(board|square|virtue|ply|resting-focus|takes-focus))$/;

/**
 * @param {string} html
 * @param {string} waiting The words for the status line.
 * @returns {{ page: string, art: string[] }} The page's large drawings have no words, so they are kept apart for all languages.
 */
function still(html, waiting) {
  const root = parse(html);
  for (const part of root.querySelectorAll("[role=row], .cursor, .spoken")) part.remove();
  for (const status of root.querySelectorAll(".bar .status")) status.set_content('<span class="soft"></span>').children[0].textContent = waiting;
  for (const element of root.querySelectorAll("*")) {
    // A link still works, and keeps its name.
    for (const name of Object.keys(element.attributes)) if (LIVE.test(name) && element.rawTagName !== "a") element.removeAttribute(name);
  }
  for (const control of root.querySelectorAll("button, input")) control.setAttribute("disabled", "").setAttribute("aria-hidden", "true");
  const art = root.querySelectorAll(".bay > a > svg, .stage > svg, .ludus-board > svg").map((drawing) => {
    const shapes = drawing.innerHTML;
    drawing.set_content("").setAttribute("data-art", "").setAttribute("aria-hidden", "true");
    return shapes;
  });
  return { page: root.toString(), art };
}

/**
 * @param {string} json What `posters.rs` printed.
 * @param {(language: string) => string} waitingIn
 * @returns {{ files: import("./files.js").Files, index: PosterIndex }}
 */
export function posters(json, waitingIn) {
  /** @type {{ steps: PosterIndex["steps"], pages: Record<string, { kinds: Record<string, number>, drawings: Record<string, string[]> }> }} */
  const { steps, pages } = JSON.parse(json);
  /** @type {PosterIndex} */
  const index = { steps, pages: {} };
  const files = new Map();
  /** @type {string[]} */
  const arts = [];
  for (const [name, { kinds, drawings }] of Object.entries(pages)) {
    const art = drawings.en.map((html) => JSON.stringify(still(html, "").art));
    arts.push(...new Set(art.filter((own) => !arts.includes(own))));
    index.pages[name] = { kinds: Array.from(Object.assign([], kinds), (poster) => poster ?? 0), art: art.map((own) => arts.indexOf(own)) };
    for (const [language, all] of Object.entries(drawings)) {
      files.set(`posters/${name}-${language}.json`, Buffer.from(JSON.stringify(all.map((html) => still(html, waitingIn(language)).page))));
    }
  }
  for (const [number, art] of arts.entries()) files.set(`posters/art-${number}.json`, Buffer.from(art));
  return { files, index };
}
