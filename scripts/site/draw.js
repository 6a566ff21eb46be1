// Trunk's hook beside its own compiling: draws the posters with the page's own components, natively.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { output } from "./cargo.js";
import { DRAWN } from "./posters.js";

// Under `trunk serve`, a change need not wait for a second compiling.
if (process.env.TRUNK_PROFILE === "release" || !existsSync(DRAWN)) {
  const drawn = output("cargo", ["run", "--locked", "--features=ssr", "--example=posters"]);
  mkdirSync(dirname(DRAWN), { recursive: true });
  writeFileSync(DRAWN, drawn);
}
