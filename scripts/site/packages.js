// Installs the npm packages, unless those of the lock file are there.

import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";

const [LOCK, INSTALLED] = ["package-lock.json", "node_modules/.installed"];

if (!existsSync(INSTALLED) || !readFileSync(INSTALLED).equals(readFileSync(LOCK))) {
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { stdio: "inherit" });
  copyFileSync(LOCK, INSTALLED);
}
