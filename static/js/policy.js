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
 * The kept page under the host's present policy. Nothing, if that is unchanged or the host cannot be asked.
 * @param {string} url
 * @param {Response} kept
 */
export async function underNewPolicy(url, kept) {
  // Past the browser's cache too, which keeps a header that a "not modified" leaves out.
  const present = await fetch(url, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (!present?.ok || HEADERS.every((name) => present.headers.get(name) === kept.headers.get(name))) return undefined;
  const headers = [
    ...[...kept.headers].filter(([name]) => !HEADERS.includes(name)),
    ...[...present.headers].filter(([name]) => HEADERS.includes(name)),
  ];
  return new Response(await kept.arrayBuffer(), { headers });
}
