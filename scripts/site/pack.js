// Trunk's last hook: packs what it has staged as the site.

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { digest } from "../../static/js/digest.js";
import { bundleModule, bundleScript, bundleStyles } from "./bundle.js";
import { changelogPage } from "./changelog.js";
import { only, readFolder, writeFolder } from "./files.js";
import { singlePage } from "./html.js";
import { libraryNotices } from "./notices.js";
import { DRAWN, posters } from "./posters.js";
import { publish } from "./publish.js";

/** @typedef {import("./files.js").Files} Files */

/** These keep their addresses from one version to the next, as an installed app expects. */
const AT_ROOT = /^(icons|screenshots)\//;
/** Only a live game needs the relay's client, a first visit a poster, and a host the press. */
const ONLINE_ONLY = /^screenshots\/|\/(posters|kit)\/|\/(mqtt\.js|press\.js|press_bg\.wasm|static\.css)$/;

const staged = String(process.env.TRUNK_STAGING_DIR);
const isRelease = process.env.TRUNK_PROFILE === "release";
const folder = `${staged}/static`;
const html = await readFile(`${staged}/index.html`, "utf8");
const sources = await readFolder(folder);
const drawn = await readFile(DRAWN, "utf8");

/** A hash of everything that goes into the site, these scripts included. */
async function versionOf() {
  const hash = createHash("sha256").update(html).update(drawn).update(await readFile("package-lock.json"));
  for (const [path, bytes] of [...sources, ...(await readFolder("scripts/site"))]) hash.update(path).update(bytes);
  return hash.digest("hex").slice(0, 12);
}

/** @param {string} language */
function noticeIn(language) {
  const messages = String(sources.get(`lang/${language}/boot.ftl`)).matchAll(/^(boot-[a-z-]+) *= *(.+)/gm);
  return Object.fromEntries([...messages].map(([, id, text]) => [id, text]));
}

/** @param {string} language */
function messagesIn(language) {
  const files = only(sources, (path) => path.startsWith(`lang/${language}/`) && !path.endsWith("/boot.ftl"));
  // A translator is given this file, and should meet the boards' words first.
  const first = `lang/${language}/play.ftl`;
  return Buffer.from([files.get(first), ...only(files, (path) => path !== first).values()].join("\n"));
}

const version = await versionOf();
const assets = `assets/${version}/`;
const languages = [...sources.keys()].flatMap((path) => /^lang\/([^/]+)\/play\.ftl$/.exec(path)?.[1] ?? []);
const notices = Object.fromEntries(languages.filter((code) => code !== "en").map((code) => [code, noticeIn(code)]));
const stills = posters(drawn, (language) => noticeIn(language)["boot-loading"]);
const release = { version, languages, notices, wasmBytes: sources.get("wasm/page_bg.wasm")?.length, worksOffline: isRelease };

/** What `cloister.text` gives. Some hosts serve only the extensions that they know, so each gets `.txt`. */
const texts = only(sources, (path) => path.endsWith(".jsonl"));
for (const code of languages) texts.set(`lang/${code}.ftl`, messagesIn(code));
texts.set("js/scorm.js", await bundleScript(folder, "scorm.js", {}));

/** What the loader fetches. @type {Files} */
const loaded = new Map([
  ...only(sources, (path) => /(page|engine)_bg\.wasm$/.test(path)),
  ...[...texts].map(([path, bytes]) => /** @type {const} */ ([`${path}.txt`, bytes])),
  ["js/worker.js", await bundleScript(folder, "worker.js", { version })],
]);

/** @type {Files} */
const versioned = new Map([
  ...loaded,
  ...stills.files,
  ...only(sources, (path) => path.startsWith("fonts/") || path === "wasm/press_bg.wasm"),
  ["css/site.css", await bundleStyles(folder, "site.css", "linked")],
  ["css/static.css", await bundleStyles(folder, "static.css", "linked")],
  ["js/press.js", await bundleModule(folder, "press.js", { version })],
  ["js/mqtt.js", await bundleScript(folder, "mqtt.js", {})],
  ["js/poster.js", await bundleScript(folder, "poster.js", { languages, posters: stills.index })],
  ["js/hosted.js", await bundleScript(folder, "hosted.js", release)],
]);
const site = only(sources, (path) => AT_ROOT.test(path));
for (const [path, bytes] of versioned) site.set(assets + path, bytes);

// The press writes these for each host, from the blanks.
site.set(`${assets}kit/index.txt`, Buffer.from(html.replaceAll('="static/', `="${assets}`)));
site.set(`${assets}kit/manifest.json`, await readFile(`${folder}/manifest.json`));
if (isRelease) {
  // A host's own may replace the manifests, and hosts recompress pictures, so any will do.
  /** @type {Record<string, string>} */
  const precache = { "manifest.json": "", "gallery.json": "" };
  for (const [path, bytes] of only(site, (path) => !ONLINE_ONLY.test(path))) {
    precache[path] = path.startsWith("icons/") ? "" : await digest(new Uint8Array(bytes));
  }
  site.set(`${assets}kit/sw.txt`, await bundleScript(folder, "sw.js", { version, precache }));
}

const changelog = await readFile("CHANGELOG.md");
const libraries = libraryNotices();
const single = singlePage(html, {
  styles: await bundleStyles(folder, "site.css", "inlined"),
  script: await bundleScript(folder, "single.js", release),
  icon: await readFile(`${folder}/icons/icon.svg`),
  assets: new Map([...loaded, ...only(sources, (path) => path === "fonts/OFL.txt"), ["NOTICES.txt", libraries], ["CHANGELOG.md.txt", changelog]]),
});

site.set("cloister.html", Buffer.from(single));
site.set("NOTICES.txt", libraries);
site.set("changelog.html", changelogPage(String(changelog), `${assets}css/static.css`));
for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) site.set(`${licence}.txt`, await readFile(licence));
site.set(`${assets}kit/files.json`, Buffer.from(JSON.stringify([...site.keys(), `${assets}kit/files.json`])));

const { CLOISTER_ADDRESS: address, CLOISTER_EDITION: own } = process.env;
const edition = own ? await readFolder(own) : undefined;
if (edition && !edition.has("cloister.json")) throw new Error(`${own}/ has no cloister.json.`);
const finished = await publish(site, { address, edition });
if (!isRelease && existsSync("cloister.json")) finished.set("cloister.json", await readFile("cloister.json"));
await writeFolder(staged, finished);
