// A static server, for `scripts/serve`, the browser tests and the benchmarks.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { Readable } from "node:stream";
import { crc32, gzipSync } from "node:zlib";

/** @typedef {{ status: number, headers: Record<string, string>, body: Buffer | string | Readable }} Reply */

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/** Gzipped bodies, by the original's checksum: the wasm is slow to compress. @type {Map<number, Buffer>} */
const compressed = new Map();

/** @param {Buffer | string} body */
function gzipped(body) {
  const key = crc32(body);
  const bytes = compressed.get(key) ?? gzipSync(body);
  compressed.set(key, bytes);
  return bytes;
}

/** @type {() => Reply} */
export const notFound = () => ({ status: 404, headers: {}, body: "Not found" });

/**
 * @param {string} root
 * @param {string} path From the root, as it stands in an address.
 * @returns {Promise<Reply>}
 */
export async function fileReply(root, path) {
  try {
    const file = join(root, normalize(`/${decodeURIComponent(path)}`).replace(/\/$/, "/index.html"));
    const headers = { "content-type": TYPES[extname(file)] ?? "text/plain; charset=utf-8", "cache-control": "no-cache" };
    return { status: 200, headers, body: await readFile(file) };
  } catch {
    return notFound();
  }
}

/**
 * Never rejects, as that would end the process, and any relay with it.
 * @param {(url: URL) => Promise<Reply>} answer
 * @param {string} target A path, or the whole address that a proxy sends.
 * @returns {Promise<Reply>}
 */
async function reply(answer, target) {
  const url = target.startsWith("/") ? `http://localhost${target}` : target;
  if (!URL.canParse(url)) return { status: 400, headers: {}, body: "Bad request target" };
  try {
    return await answer(new URL(url));
  } catch (error) {
    console.error(error);
    return { status: 500, headers: {}, body: "Server error" };
  }
}

/**
 * @param {(url: URL) => Promise<Reply>} answer
 * @param {number} wanted The port, or 0 for any free one.
 */
export async function listen(answer, wanted, host = "127.0.0.1") {
  const server = createServer(async (request, response) => {
    const { status, headers, body } = await reply(answer, String(request.url));
    if (body instanceof Readable) return void body.pipe(response.writeHead(status, headers));
    const gzip = /gzip/.test(String(request.headers["accept-encoding"])) && !/woff2|png|jpeg/.test(headers["content-type"]);
    response.writeHead(status, gzip ? { ...headers, "content-encoding": "gzip" } : headers);
    response.end(gzip ? gzipped(body) : body);
  });
  await once(server.listen(wanted, host), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    server,
    port,
    origin: `http://${host === "0.0.0.0" ? "127.0.0.1" : host}:${port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
