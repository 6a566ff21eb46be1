// Which address "Add to Home Screen" keeps.

import { isAsked } from "./options.js";

/**
 * `manifest.json` starts at the home page. `gallery.json` has no `start_url`, so the current address is kept.
 * Browsers offer unprompted to install only the former.
 */
export function chooseManifest() {
  const link = document.querySelector("link[rel=manifest]");
  const file = isAsked("kiosk") || isAsked("pages") ? "gallery.json" : "manifest.json";
  if (link?.getAttribute("href") !== file) link?.setAttribute("href", file);
}
