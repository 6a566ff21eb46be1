// Whether this browser can run the app, and compiling its WebAssembly.

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

// A module that uses the newest of the features that rustc turns on. A browser with these has the rest.
const PROBE = [
  ...HEADER,
  ...[1, 7, 1, 0x60, 1, 0x6f, 2, 0x7f, 0x7f], // (externref) -> (i32, i32): reference types, multiple values
  ...[3, 2, 1, 0, 5, 3, 1, 0, 0], // one function, one memory
  ...[10, 23, 1, 21, 0], // its body:
  ...[0x41, 0, 0x41, 0, 0x41, 0, 0xfc, 11, 0], // memory.fill: bulk memory
  ...[0x43, 0, 0, 0, 0, 0xfc, 0], // i32.trunc_sat_f32_s: conversions that do not trap
  ...[0x41, 0, 0xc0, 0x0b], // i32.extend8_s: sign extension
];

/** @returns {"no-wasm" | "old" | undefined} Why the app cannot run here. */
export function lack() {
  try {
    new WebAssembly.Module(new Uint8Array(HEADER));
  } catch {
    return "no-wasm";
  }
  const hasStyles = CSS.supports("container-type", "size") && CSS.supports("selector(:has(a))");
  return WebAssembly.validate(new Uint8Array(PROBE)) && hasStyles && hasLookbehind() ? undefined : "old";
}

/** Safari before 16.4 validates reference types, then traps on them. Lookbehind came in that same release. */
function hasLookbehind() {
  try {
    return new RegExp("(?<=a)b").test("ab");
  } catch {
    return false;
  }
}

/**
 * Compiles while the bytes arrive, whatever type the host gave them.
 * @param {Response} response
 * @param {(bytes: number) => void} report Is told how many bytes have arrived.
 */
export function compile(response, report) {
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      report((arrived += chunk.length));
      onward.enqueue(chunk);
    },
  });
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * Calls back when something is thrown through the wasm, which cannot go on after that. Only a panic reports itself.
 * @param {(error: Error) => void} report
 */
export function onTrap(report) {
  // A full stack is a `RangeError`, or in Firefox an `InternalError`.
  const isTrap = (/** @type {Error | undefined} */ error) => ["RuntimeError", "RangeError", "InternalError"].includes(String(error?.name));
  addEventListener("error", ({ error }) => (isTrap(error) || /wasm-function/.test(error?.stack)) && report(error));
  // A promise that the wasm has merely dropped has it in its stack too.
  addEventListener("unhandledrejection", ({ reason }) => isTrap(reason) && report(reason));
}
