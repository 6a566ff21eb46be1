// The app reads its options itself. This early reading styles the page until it does.

import { languages } from "./release.js";

const PREFERENCES = "cloister:preferences:1";

/** @param {string} address */
const optionsIn = (address) => [...new URLSearchParams(address.slice(address.indexOf("?") + 1).replace(/&amp;/g, "&"))];

/** The address's options: those before the `#`, then those after it. The last of a name counts. */
export const asked = () => [...optionsIn(location.search), ...optionsIn(location.hash)].filter(([name]) => !name.startsWith("#"));

/** @param {string} option */
export const isAsked = (option) => asked().some(([name]) => name.toLowerCase() === option);

function preferred() {
  try {
    // A gallery screen or a preview starts the same for everyone.
    return isAsked("kiosk") || isAsked("preview") ? [] : optionsIn(localStorage.getItem(PREFERENCES) ?? "");
  } catch {
    return []; // Storage is blocked.
  }
}

/**
 * An option's values, highest priority first: the address's, then the stored preference.
 * @param {string} option
 */
const wishes = (option) =>
  [...preferred(), ...asked()].flatMap(([name, value]) => (name.toLowerCase() === option ? [value.trim().toLowerCase()] : [])).reverse();

export function likelyLanguage() {
  const codes = [...wishes("lang"), ...navigator.languages].map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => languages.includes(code)) ?? "en";
}

export function likelyTheme() {
  const theme = wishes("theme").find((name) => ["auto", "light", "dark", "contrast"].includes(name)) ?? "auto";
  if (theme !== "auto") return theme;
  if (matchMedia("(prefers-contrast: more), (forced-colors: active)").matches) return "contrast";
  const { ownTheme } = document.getElementById("branding")?.dataset ?? {};
  return ownTheme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
}

/** Whether a board may open on a game that is under way. */
export function hasStoredWork() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("cloister:game:"));
  } catch {
    return false; // Storage is blocked.
  }
}
