/**
 * A file's fingerprint. It ignores white space at either end, which a CDN may add.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function digest(bytes) {
  const blanks = [0x09, 0x0a, 0x0d, 0x20];
  let [start, end] = [0, bytes.length];
  while (start < end && blanks.includes(bytes[start])) start++;
  while (start < end && blanks.includes(bytes[end - 1])) end--;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes.subarray(start, end)));
  return Array.from(hash.subarray(0, 6), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
