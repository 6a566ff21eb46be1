// The headers by which a host says who may frame the page, and what it may load. A host changes them with no new build.

const HEADERS = [
  "content-security-policy",
  "content-security-policy-report-only",
  "cross-origin-embedder-policy",
  "cross-origin-opener-policy",
  "cross-origin-resource-policy",
  "permissions-policy",
  "x-frame-options",
];

/**
 * The cached page with the host's current policy headers, or `undefined` if they are unchanged or unknown.
 * @param {string} url
 * @param {Response} kept
 */
export async function underNewPolicy(url, kept) {
  // Bypass the HTTP cache too: it keeps a header that a 304 response leaves out.
  const present = await fetch(url, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (!present?.ok || HEADERS.every((name) => present.headers.get(name) === kept.headers.get(name))) return undefined;
  const headers = [
    ...[...kept.headers].filter(([name]) => !HEADERS.includes(name)),
    ...[...present.headers].filter(([name]) => HEADERS.includes(name)),
  ];
  return new Response(await kept.arrayBuffer(), { headers });
}
