// What the build asks of cargo.

import { execFileSync } from "node:child_process";

export const TARGET = "wasm32-unknown-unknown";
export const PAGE = ["--locked", "--features=ssr"];

/** @type {(tool: string, args: string[]) => string} */
export const output = (tool, args) => execFileSync(tool, args, { encoding: "utf8", maxBuffer: 2 ** 28, stdio: ["ignore", "pipe", "inherit"] });

/**
 * The crates that the page and the press may be built from. Only ours has no `source`.
 * @returns {{ name: string, version: string, license: string, manifest_path: string, source: string | null }[]}
 */
export const crates = () => JSON.parse(output("cargo", ["metadata", ...PAGE, `--filter-platform=${TARGET}`, "--format-version=1"])).packages;
