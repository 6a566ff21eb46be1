// For tests of a site that has been finished for its host.

import { parse } from "node-html-parser";

/** What a page's head says, by each tag's `name`, `property`, `hreflang` or `rel`. */
export function headOf(html) {
  const head = parse(String(html)).querySelector("head");
  const entry = ({ attributes: { name, property, hreflang, rel, content, href } }) => [name ?? property ?? hreflang ?? rel, content ?? href];
  return { title: head.querySelector("title").textContent, ...Object.fromEntries(head.querySelectorAll("meta, link").map(entry)) };
}

/** A site's static pages, by their folders. */
export const staticPages = (site) =>
  new Map([...site].filter(([path]) => path.endsWith("/index.html")).map(([path, html]) => [path.slice(0, -"index.html".length), html]));

/** Each link, picture, style sheet or ornament of the static pages that leads nowhere, and each `id` that a page has twice. */
export function deadEnds(site) {
  const faults = [];
  for (const [folder, html] of staticPages(site)) {
    const page = parse(String(html));
    const ids = page.querySelectorAll("[id]").map(({ id }) => id);
    faults.push(...ids.filter((id, place) => ids.indexOf(id) !== place).map((id) => `${folder} has two of #${id}`));
    for (const { attributes } of page.querySelectorAll("[href], [src]")) {
      const target = attributes.href ?? attributes.src;
      if (/^(https|mailto):/.test(target)) continue;
      const { pathname } = new URL(target, `http://host/site/${folder}`);
      const file = decodeURIComponent(pathname).replace(/\/$/, "/index.html").replace("/site/", "");
      if (target.startsWith("#") ? !ids.includes(target.slice(1)) : !site.has(file)) faults.push(`${folder}: ${target}`);
    }
  }
  return faults;
}

/** A PNG's width and height. */
export const sizeOf = (png) => [16, 20].map((at) => Buffer.from(png).readUInt32BE(at));
