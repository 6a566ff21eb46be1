// What the built site holds, and a later version of it to deploy.

import { readFolder, writeFolder } from "../../../scripts/site/files.js";
import { digest } from "../../../static/js/digest.js";
import { DIST } from "./server.js";

export const built = await readFolder(DIST);
export const VERSION = /assets\/(\w+)\//.exec(built.get("index.html"))[1];
export const NEXT_VERSION = "0123456789ab";
export const NEXT_MARK = "# The next version.";

/** The assets that `cloister.text` can be asked for, with their text. */
export const texts = Object.fromEntries(
  [...built]
    .filter(([path]) => /^assets\/.*\.(ftl|jsonl)\.txt$/.test(path))
    .map(([path, bytes]) => [path.slice(`assets/${VERSION}/`.length, -".txt".length), String(bytes)]),
);

/** Writes the site as another build would: a new version, whose English ends with `NEXT_MARK`. */
export async function writeNextVersion(folder) {
  const renamed = (text) => String(text).replaceAll(VERSION, NEXT_VERSION);
  const next = new Map();
  let worker = renamed(built.get("sw.js"));
  for (const [path, before] of built) {
    let after = before;
    if (/\.(js|html)$/.test(path)) after = Buffer.from(renamed(before));
    if (path.endsWith("/en.ftl.txt")) after = Buffer.from(`${before}\n${NEXT_MARK}\n`);
    worker = worker.replace(await digest(before), await digest(after));
    next.set(renamed(path), after);
  }
  await writeFolder(folder, next.set("sw.js", Buffer.from(worker)));
  return folder;
}

/** Asks the page's loader for every text, for comparison with `texts`. */
export const loadTexts = (page) =>
  page.evaluate(
    async (paths) => Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await cloister.text(path)]))),
    Object.keys(texts),
  );

/** Loads every face of the font, and returns how each fared. */
export const loadFonts = (page) =>
  page.evaluate(async () => {
    await Promise.allSettled([...document.fonts].map((face) => face.load()));
    return [...new Set([...document.fonts].map((face) => face.status))];
  });
