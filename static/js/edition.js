// Where a host's own edition may be found. The app reads it, and decides what to show.

import { isAsked } from "./options.js";
import { FILE, packedFolder } from "./folders.js";

/** An edition with no other keys looks like ours. */
const UNSEEN_KEYS = ["version", "relay", "address"];

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * The Embed page puts its draft in the name of the preview's frame. No other site may.
 * @param {Source} source
 */
function draft({ singleFile }) {
  const isOurs = isAsked("preview") && (frameElement || location.protocol === "file:");
  return isOurs && window.name.startsWith("{") ? [packedFolder(window.name, !singleFile)] : undefined;
}

/**
 * The page starts without our name and colours, and gets them as soon as no host can mind.
 * @param {Folder} folder
 */
export async function unveil(folder) {
  try {
    const file = await folder.read(FILE);
    const keys = file ? Object.keys(JSON.parse(new TextDecoder().decode(file))) : [];
    if (keys.every((key) => UNSEEN_KEYS.includes(key))) delete document.documentElement.dataset.neutral;
  } catch {
    // Then it is left to the app.
  }
}

/**
 * @param {Source} source
 * @returns {Pick<Cloister, "editionFolders" | "applyStyles">}
 */
export function edition(source) {
  const drafted = draft(source);
  // The first request travels beside the wasm, not after it.
  const early = [drafted ?? source.editionFolders()];
  unveil(early[0][0]);
  return {
    editionFolders: () => early.pop() ?? drafted ?? source.editionFolders(),
    // A strict policy lets a sheet pass that was made by a script.
    applyStyles(styles) {
      if (!styles && !sheet) return;
      document.adoptedStyleSheets = [(sheet ??= new CSSStyleSheet())];
      sheet.replaceSync(styles);
    },
  };
}
