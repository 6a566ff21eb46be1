// Turns the page that trunk wrote into the single file.

import { gzipSync } from "node:zlib";
import { parse } from "node-html-parser";

/**
 * @param {string} html
 * @param {{ styles: Buffer, script: Buffer, icon: Buffer, assets: import("./files.js").Files }} parts
 */
export function singlePage(html, { styles, script, icon, assets }) {
  const page = parse(html);
  for (const outside of page.querySelectorAll("link, script")) outside.remove();
  const head = `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}">\n<style>${styles}</style>\n`;
  const blocks = [...assets].map(([path, bytes]) => `<script type="text/plain" data-path="${path}">${gzipSync(bytes, { level: 9 }).toString("base64")}</script>\n`);
  // The Embed page puts a host's edition here.
  const edition = '<script type="text/plain" id="edition"></script>\n';
  return String(page)
    .replace("</head>", () => `${head}</head>`)
    .replace("</body>", () => `${edition}${blocks.join("")}<script>${script}</script>\n</body>`);
}
