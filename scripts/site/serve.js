// Serves dist/ until it is stopped.

import { fileReply, listen } from "./server.js";

/** @param {URL} url */
const answer = (url) => fileReply("dist", url.pathname);

// Saved games belong to an address, so keep to one port while it is free.
const { origin } = await (process.env.PORT
  ? listen(answer, Number(process.env.PORT))
  : listen(answer, 8080).catch(() => listen(answer, 0)));
console.log(`\nCloister is at ${origin}/  (Ctrl-C stops it)`);
