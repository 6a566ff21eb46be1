// The changelog as a page of the site.

import { Marked } from "marked";

// Its links lead to the manual, which is not on the site.
const markdown = new Marked({
  renderer: {
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  },
});

/**
 * @param {string} text
 * @param {string} styles The style sheet's path.
 */
export const changelogPage = (text, styles) =>
  Buffer.from(`<!doctype html>
<html lang="en" data-theme="auto">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Changelog · Cloister</title>
<link rel="icon" href="icons/icon.svg">
<link rel="stylesheet" href="${styles}">
<main class="text changelog">${markdown.parse(text)}</main>
</html>
`);
