// Finds the browsers installed on this machine. Playwright's own builds are not used.

import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * @param {string} setting An environment variable that overrides the search.
 * @param {string[]} commands
 * @param {string[]} applications Their names on macOS: `Bundle.app/Contents/MacOS/binary`.
 */
function find(setting, commands, applications) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return process.env[setting] || [...onPath, ...applications.map((name) => `/Applications/${name}`)].find(existsSync);
}

export const chromiumPath = find(
  "CHROMIUM",
  ["chromium", "chromium-browser", "google-chrome"],
  ["Chromium.app/Contents/MacOS/Chromium", "Google Chrome.app/Contents/MacOS/Google Chrome"],
);

export const firefoxPath = find("FIREFOX", ["firefox-esr", "firefox"], ["Firefox.app/Contents/MacOS/firefox"]);

export const webkitDriverPath = find("WEBKIT_DRIVER", ["WebKitWebDriver"], []);

/** @param {string} folder */
const inside = (folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []);

/** WebKitGTK's own small browser, which is on no PATH. */
export const webkitPath =
  process.env.WEBKIT ||
  ["/usr/libexec", "/usr/lib", ...inside("/usr/lib").filter((folder) => folder.includes("-linux-"))]
    .flatMap(inside)
    .filter((folder) => /\/webkit2?gtk-[\d.]+$/.test(folder))
    .map((folder) => join(folder, "MiniBrowser"))
    .find(existsSync);

/** Chromium without its own interface. The tests prefer it, as it opens a tab in far less time. */
export const headlessShellPath = find("CHROMIUM", ["chromium-headless-shell"], []);
