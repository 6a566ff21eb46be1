// Which address "Add to Home Screen" keeps.

import { isAsked } from "./options.js";

/**
 * The usual manifest starts at the home page. A gallery's names no start, so the browser keeps the address as it stands.
 * Browsers offer to install only the first kind unasked.
 */
export function chooseManifest() {
  const link = document.querySelector("link[rel=manifest]");
  const file = isAsked("kiosk") || isAsked("pages") ? "gallery.json" : "manifest.json";
  if (link?.getAttribute("href") !== file) link?.setAttribute("href", file);
}
