// Shows a still picture until the app has drawn. The build drew one for each page and kind of window.
// This is a script of its own, so that the picture downloads in parallel with the loader and the style sheet.

import { showBranding } from "./edition.js";
import { getsStyled } from "./notice.js";
import { asked, hasStoredWork, isAsked, likelyLanguage, likelyTheme } from "./options.js";
import { markTone } from "./pictures.js";
import { posters } from "./release.js";
import { hostFolder } from "./folders.js";
import { isKeptOffline } from "./updates.js";

const folder = new URL("../posters/", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const [notice, progress] = [document.getElementById("boot"), document.querySelector("progress")];

/** How long a poster stands if the loader does not come. The notice then says so. */
const TIMEOUT_MS = 8_000;
/** Options that do not change how a poster looks. */
const UNSEEN = ["lang", "theme", "embed", "slot", "sound", "seed", "mode"];
/** Options that change what surrounds the board, but not the board. */
const BESIDE_BOARD = ["opponent", "victory", "coach", "even", "odd", "players", "names", "computer", "ending"];
/** Options that change the layout or may hide the page, so no poster is shown. */
const NO_POSTER = ["kiosk", "table", "pages"];

/** @param {Map<string, string>} options */
function pageName(options) {
  const path = location.hash.replace(/^#\/?|\/?(\?.*)?$/g, "").toLowerCase();
  if (path === "ludus") return options.get("mode") === "pointer" ? "round" : "square";
  return new Map([["", "home"], ["rithmomachia", "battle"]]).get(path);
}

/**
 * The index of this window's poster. It must match `Place::kind` in `src/ui/posters.rs`.
 * @param {boolean} isEmbed
 */
function kindOfWindow(isEmbed) {
  const { widths, heights, slants } = posters.steps;
  /** @type {[number[], number][]} */
  const sizes = [[widths, innerWidth], [heights, innerHeight], [slants, innerWidth - innerHeight]];
  const first = Number(parent !== window) * 2 + Number(isEmbed);
  return sizes.reduce((kind, [steps, size]) => kind * (steps.length + 1) + steps.filter((step) => step <= size).length, first);
}

/**
 * Makes a poster's link act like the app's: it carries the options, and adds nothing to a host's history.
 * @param {HTMLAnchorElement} link
 */
function wire(link) {
  const [path, own] = link.hash.split("?");
  const carried = [...new URLSearchParams(location.hash.split("?")[1])].filter(([name]) => ["lang", "theme", "slot", "sound"].includes(name));
  const options = String(new URLSearchParams([...new URLSearchParams(own), ...carried]));
  link.setAttribute("href", options ? `${path}?${options}` : path);
  link.onclick = (event) => {
    if (parent === window) return;
    event.preventDefault();
    location.replace(link.href);
  };
}

/**
 * Gives a poster the host's name and logo, if `index.html` has them.
 * @param {HTMLElement} picture
 */
function rename(picture) {
  const branding = /** @type {HTMLTemplateElement | null} */ (document.getElementById("branding"));
  const own = branding?.content.querySelector(`[lang="${picture.lang}"]`) ?? branding?.content.firstElementChild;
  if (!branding || !own) return;
  for (const part of own.children) picture.querySelector(`.${part.className}`)?.replaceChildren(...part.cloneNode(true).childNodes);
  picture.querySelector(".document")?.classList.toggle("titled", "titled" in branding.dataset);
  picture.querySelectorAll("img").forEach((logo) => (logo.onload = () => markTone(logo)));
}

/** @type {Map<string, Promise<string[]>>} */
const files = new Map();

/** @param {string} name */
function file(name) {
  const coming = files.get(name) ?? fetch(new URL(`${name}.json`, folder)).then((response) => response.json());
  files.set(name, coming);
  return coming;
}

/** @returns {Promise<HTMLElement | undefined>} */
async function poster() {
  const options = new Map(asked().map(([name, value]) => [name.toLowerCase(), value.trim().toLowerCase()]));
  const name = pageName(options);
  if (!name || NO_POSTER.some((option) => options.has(option))) return undefined;
  const [language, { kinds, art }] = [likelyLanguage(), posters.pages[name]];
  const number = kinds[kindOfWindow(["1", "true", "yes", "on", ""].includes(options.get("embed") ?? "0"))];
  const [pages, drawings] = await Promise.all([file(`${name}-${language}`), file(`art-${art[number]}`)]);

  const picture = Object.assign(document.createElement("div"), { lang: language, innerHTML: pages[number] });
  picture.querySelectorAll("[data-art]").forEach((place, index) => (place.innerHTML = drawings[index]));
  rename(picture);
  picture.querySelectorAll("a").forEach(wire);
  // Hide the parts of the poster that saved work or the options might contradict.
  const others = [...options.keys()].filter((option) => !UNSEEN.includes(option));
  const isEmpty = hasStoredWork() || others.some((option) => !BESIDE_BOARD.includes(option));
  picture.dataset.poster = isEmpty ? "empty" : others.length > 0 || options.get("mode") === "pips" ? "board" : "whole";
  return picture;
}

/** The loader removes the notice when the app has drawn, and `#app` when it fails. */
const isWaiting = () => notice?.isConnected && document.getElementById("app");

let asking = 0;

async function show() {
  if (!isWaiting()) return;
  const own = ++asking;
  // If it does not arrive, the plain notice will do.
  const picture = notice?.hasAttribute("data-late") ? undefined : await poster().catch(() => undefined);
  if (!(await getsStyled()) || own !== asking || !isWaiting() || !notice || !progress) return;
  document.querySelector("[data-poster]")?.remove();
  notice.hidden = Boolean(picture);
  if (picture) notice.after(picture);
  (picture?.querySelector("header, main") ?? notice).append(progress);
}

// Served by the service worker, the app loads as fast as a poster. From a disk nothing can be fetched.
if (isWaiting() && !isKeptOffline() && !isAsked("preview") && location.protocol !== "file:") {
  document.documentElement.dataset.theme = likelyTheme();
  showBranding(hostFolder());
  addEventListener("hashchange", show);
  addEventListener("resize", show);
  setTimeout(() => notice?.toggleAttribute("data-late", !globalThis.cloister) && show(), TIMEOUT_MS);
  show();
}
