// Where a host's own edition may be found. The app reads it, and decides what to show.

import { isAsked } from "./options.js";
import { FILE, packedFolder } from "./folders.js";

/** An edition with no other keys looks like ours. */
const UNSEEN_KEYS = ["version", "relay", "relay-username", "relay-password", "address"];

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
 * Reveals the name and colours, hidden at first: those that `index.html` has for its host, or ours unless an edition may replace them.
 * @param {Folder} folder
 */
export async function showBranding(folder) {
  const { styles } = document.getElementById("branding")?.dataset ?? {};
  if (styles) {
    const own = new CSSStyleSheet();
    own.replaceSync(styles);
    document.adoptedStyleSheets = [own, ...document.adoptedStyleSheets];
    return void delete document.documentElement.dataset.neutral;
  }
  try {
    const file = await folder.read(FILE);
    const keys = file ? Object.keys(JSON.parse(new TextDecoder().decode(file))) : [];
    if (keys.every((key) => UNSEEN_KEYS.includes(key))) delete document.documentElement.dataset.neutral;
  } catch {
    // The app decides instead, once it has read the edition.
  }
}

/**
 * @param {Source} source
 * @returns {Pick<Cloister, "editionFolders" | "applyStyles">}
 */
export function edition(source) {
  const drafted = draft(source);
  // Request the edition while the wasm downloads, not after it.
  const early = [drafted ?? source.editionFolders()];
  showBranding(early[0][0]);
  return {
    editionFolders: () => early.pop() ?? drafted ?? source.editionFolders(),
    // A strict Content Security Policy still allows a constructed style sheet.
    applyStyles(styles) {
      if (!styles && !sheet) return;
      document.adoptedStyleSheets = [(sheet ??= new CSSStyleSheet())];
      sheet.replaceSync(styles);
    },
  };
}
