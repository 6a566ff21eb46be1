// Trunk's first hook. It gets the npm packages, and keeps this machine's folders out of the wasm.

import "./packages.js";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { crates, output, TARGET } from "./cargo.js";

// Panic messages name source files. Trunk passes no flags to rustc, and cargo's `trim-paths` is not stable.
const registries = new Set(crates().flatMap(({ source, manifest_path }) => (source ? [dirname(dirname(manifest_path))] : [])));
const folders = [...registries, output("rustc", ["--print", "sysroot"]).trim()];
const flags = JSON.stringify(folders.map((folder) => `--remap-path-prefix=${folder}=`));
mkdirSync(".cargo", { recursive: true });
writeFileSync(".cargo/config.toml", `# Written by scripts/site/prepare.js.\n[target.${TARGET}]\nrustflags = ${flags}\n`);
