// Defines `globalThis.cloister`, the app's interface to its assets, engine and updates, and starts the app.

import init from "../wasm/page.js";
import { draftFiles, keepDraftFiles } from "./draft.js";
import { edition } from "./edition.js";
import { engine } from "./engine.js";
import { saveFigure } from "./figure.js";
import { relay } from "./live.js";
import * as notice from "./notice.js";
import { likelyLanguage, likelyTheme } from "./options.js";
import { isPicture, markTone, shrink } from "./pictures.js";
import { notices, wasmBytes, worksOffline } from "./release.js";
import { applyUpdate, isKeptOffline, keepOffline, onUpdate } from "./updates.js";
import { compile, lack, onTrap } from "./wasm.js";

/** @param {Source} source */
export function load(source) {
  const language = likelyLanguage();
  document.documentElement.dataset.theme = likelyTheme();
  notice.translate(language, notices[language] ?? {});

  /** @param {string} path */
  const download = (path) => source.fetch(`${path}.txt`, (response) => response.text());
  /** @type {Map<string, Promise<string>>} */
  const early = new Map();

  globalThis.cloister = {
    singleFile: source.singleFile,
    text(path) {
      const coming = early.get(path) ?? download(path);
      early.delete(path);
      return coming;
    },
    started() {
      notice.remove();
      if (worksOffline && !source.singleFile) keepOffline();
    },
    fail: (message) => notice.fail("panic", message),
    missing: (path) => notice.fail("download", path),
    ...engine(source),
    ...edition(source),
    isPicture,
    markTone,
    shrink,
    saveFigure,
    keepDraftFiles,
    draftFiles,
    relay: relay(source),
    wholePage: source.wholePage,
    packSite: source.packSite,
    isCompressed: source.isCompressed,
    platform: () => globalThis.cloisterPlatform,
    isKeptOffline,
    onUpdate,
    applyUpdate,
  };

  start(source);
  // Fetch the messages while the wasm downloads, not after it.
  const path = `lang/${language}.ftl`;
  const words = download(path);
  early.set(path, words);
  words.catch(() => early.delete(path));
}

/** @param {Source} source */
async function start(source) {
  const lacking = lack();
  if (lacking) return notice.fail(lacking);
  if (!(await notice.getsStyled())) return notice.fail("download", "The style sheet did not arrive.");

  let module;
  try {
    module = await source.fetch("wasm/page_bg.wasm", (response) => compile(response, (bytes) => notice.advance(bytes / wasmBytes)));
  } catch (error) {
    // From a disk or in a sandbox a page may not fetch its neighbours, but the single file runs.
    const walledIn = location.protocol === "file:" || self.origin === "null";
    if (walledIn && !source.singleFile) return location.replace(`cloister.html${location.search}${location.hash}`);
    return notice.fail(error instanceof WebAssembly.CompileError ? "damaged" : "download", error);
  }
  onTrap((error) => notice.fail("panic", error));
  return init({ module_or_path: module }).catch((error) => notice.fail("panic", error));
}
