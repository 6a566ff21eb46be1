// The licences of the libraries that the site carries, as their authors ask them to be passed on.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crates, output, PAGE, TARGET } from "./cargo.js";

/** @typedef {{ name: string, version: string, license: string, path: string }} Library */

/** @returns {Library[]} */
function linkedCrates() {
  const linked = output("cargo", ["tree", ...PAGE, `--target=${TARGET}`, "--edges=normal,no-proc-macro", "--prefix=none"]);
  return crates()
    .filter(({ name, version, source }) => source && linked.includes(`\n${name} v${version}`))
    .map((crate) => ({ ...crate, path: dirname(crate.manifest_path) }));
}

/** @returns {Library[]} */
const packages = () => JSON.parse(output("npm", ["query", "#mqtt, #mqtt *, #fflate"]));

/** Each licence's text appears once, below the libraries that use it. */
export function libraryNotices() {
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const { name, version, license, path } of [...linkedCrates(), ...packages()]) {
    const files = readdirSync(path, { withFileTypes: true }).filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name));
    const texts = files.map((file) => readFileSync(join(path, file.name), "utf8").trim());
    for (const text of texts.length > 0 ? texts : ["No text of the licence comes with these."]) {
      holders.set(text, [...(holders.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  return Buffer.from([...holders].map(([text, names]) => `${"=".repeat(80)}\n${names.join("\n")}\n\n${text}\n\n`).join(""));
}
