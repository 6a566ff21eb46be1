// Joins and minifies scripts and style sheets.

import { resolve } from "node:path";
import { build } from "esbuild";

const BROWSERS = ["chrome105", "firefox121", "safari16.4"];

/**
 * @param {string} folder The `static/` that trunk wrote.
 * @param {string} name A script in `js/`.
 * @param {object} release The values that stand in for `js/release.js`.
 */
export const bundleScript = (folder, name, release) =>
  // Old enough that a browser which cannot run the wasm can still say so.
  bundleCode(folder, name, release, { format: "iife", target: "es2017" });

/** @type {typeof bundleScript} */
export const bundleModule = (folder, name, release) => bundleCode(folder, name, release, { format: "esm", target: BROWSERS });

/**
 * @param {string} folder
 * @param {string} name
 * @param {object} release
 * @param {import("esbuild").BuildOptions} options
 */
function bundleCode(folder, name, release, options) {
  const contents = Object.entries(release)
    .map(([key, value]) => `export const ${key} = ${JSON.stringify(value)};`)
    .join("\n");
  return run({
    entryPoints: [resolve(folder, "js", name)],
    ...options,
    // wasm-bindgen's glue reads `import.meta.url` only if it is given no wasm.
    define: { "import.meta.url": '""' },
    nodePaths: [resolve("node_modules")],
    plugins: [{ name: "release", setup: ({ onLoad }) => onLoad({ filter: /js\/release\.js$/ }, () => ({ contents })) }],
  });
}

/**
 * @param {string} folder The `static/` that trunk wrote.
 * @param {string} name A style sheet in `css/`.
 * @param {"linked" | "inlined"} fonts
 */
export function bundleStyles(folder, name, fonts) {
  return run({
    entryPoints: [resolve(folder, "css", name)],
    target: BROWSERS,
    ...(fonts === "linked" ? { external: ["*.woff2"] } : { loader: { ".woff2": "dataurl" } }),
  });
}

/** @param {import("esbuild").BuildOptions} options */
async function run(options) {
  const { outputFiles } = await build({ ...options, bundle: true, minify: true, write: false });
  return Buffer.from(outputFiles[0].contents);
}
