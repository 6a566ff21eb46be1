// Serves dist/, with a relay for live play, until it is stopped.

import { networkInterfaces } from "node:os";
import { attachRelay, RELAY_PATH } from "./relay.js";
import { fileReply, listen } from "./server.js";

const root = process.env.CLOISTER_DIST ?? "dist";
const host = process.env.CLOISTER_HOST ?? "127.0.0.1";

/** The address by which other devices reach this one, if it listens to them. */
function outwardHost() {
  if (host !== "0.0.0.0") return /^(127\.|localhost$)/.test(host) ? undefined : host;
  return Object.values(networkInterfaces())
    .flat()
    .find((own) => own?.family === "IPv4" && !own.internal)?.address;
}

/** The edition in dist/, if there is one, names this relay unless it has its own. */
async function edition() {
  const own = await fileReply(root, "cloister.json");
  try {
    const given = own.status === 200 ? JSON.parse(new TextDecoder().decode(/** @type {Buffer} */ (own.body))) : {};
    const body = JSON.stringify({ relay: RELAY_PATH, address, ...given }, undefined, 2);
    return { status: 200, headers: { "content-type": "application/json", "cache-control": "no-cache" }, body };
  } catch {
    return own; // The Embed page names its fault.
  }
}

/** @param {URL} url */
const answer = ({ pathname }) => (pathname === "/cloister.json" ? edition() : fileReply(root, pathname));

// Saved games belong to an address, so keep to one port while it is free.
const { origin, port, server } = await (process.env.PORT
  ? listen(answer, Number(process.env.PORT), host)
  : listen(answer, 8080, host).catch(() => listen(answer, 0, host)));
const address = outwardHost() && `http://${outwardHost()}:${port}/`;
await attachRelay(server, process.env.CLOISTER_ROOMS ?? ".relay");
console.log(`\nCloister is at ${origin}/  (Ctrl-C stops it)`);
console.log(address ? `Others on this network find it at ${address}` : "For a classroom's network, run it with CLOISTER_HOST=0.0.0.0");
