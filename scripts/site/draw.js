// Trunk's build hook: draws the posters with the page's own components, natively.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { output } from "./cargo.js";
import { DRAWN } from "./posters.js";

// Under `trunk serve`, old posters are reused, so that a change need not wait for a native build.
if (process.env.TRUNK_PROFILE === "release" || !existsSync(DRAWN)) {
  const drawn = output("cargo", ["run", "--locked", "--features=ssr", "--example=posters"]);
  mkdirSync(dirname(DRAWN), { recursive: true });
  writeFileSync(DRAWN, drawn);
}
