// Joins and minifies scripts and style sheets.

import { resolve } from "node:path";
import { build } from "esbuild";

/**
 * @param {string} folder The `static/` that trunk wrote.
 * @param {string} name A script in `js/`.
 * @param {object} release The values that stand in for `js/release.js`.
 */
export async function bundleScript(folder, name, release) {
  const contents = Object.entries(release)
    .map(([key, value]) => `export const ${key} = ${JSON.stringify(value)};`)
    .join("\n");
  return run({
    entryPoints: [resolve(folder, "js", name)],
    format: "iife",
    // Old enough that a browser which cannot run the wasm can still say so.
    target: "es2017",
    // wasm-bindgen's glue reads `import.meta.url` only if it is given no wasm.
    define: { "import.meta.url": '""' },
    nodePaths: [resolve("node_modules")],
    plugins: [{ name: "release", setup: ({ onLoad }) => onLoad({ filter: /js\/release\.js$/ }, () => ({ contents })) }],
  });
}

/**
 * @param {string} folder The `static/` that trunk wrote.
 * @param {"linked" | "inlined"} fonts
 */
export function bundleStyles(folder, fonts) {
  return run({
    entryPoints: [resolve(folder, "css/site.css")],
    target: ["chrome105", "firefox121", "safari16.4"],
    ...(fonts === "linked" ? { external: ["*.woff2"] } : { loader: { ".woff2": "dataurl" } }),
  });
}

/** @param {import("esbuild").BuildOptions} options */
async function run(options) {
  const { outputFiles } = await build({ ...options, bundle: true, minify: true, write: false });
  return Buffer.from(outputFiles[0].contents);
}
