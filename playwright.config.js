import { defineConfig } from "@playwright/test";
import { chromiumPath, firefoxPath, headlessShellPath } from "./scripts/site/browsers.js";

// Playwright turns off storage partitioning, which every visitor has. The last such switch wins, so this one
// repeats the rest of Playwright's list.
const DISABLED_FEATURES = [
  "AimEnabled",
  "AutoDeElevate",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "BlockOriginHeaderModificationOnRedirect",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "GlobalMediaControls",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];
// The headless shell would round each letter's width, as no visitor's browser does.
const args = [`--disable-features=${DISABLED_FEATURES}`, "--font-render-hinting=none"];
const chromium = { executablePath: headlessShellPath ?? chromiumPath, args };
// Playwright can neither click in a frame that Firefox runs in a process of its own, nor see a page that Back revives.
const firefoxUserPrefs = { "fission.webContentIsolationStrategy": 0, "browser.sessionhistory.max_total_viewers": 0 };
const firefox = { executablePath: firefoxPath, firefoxUserPrefs };

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Many tests wait, as a person would, so three keep two cores busy.
  workers: 3,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    // Installing it downloads the whole site, so a test that needs it asks for it.
    serviceWorkers: "block",
  },
  projects: [
    // The longest tests go first, so that no core waits for them at the end.
    { name: "screens", testMatch: "screens.spec.js", use: { browserName: "chromium", launchOptions: chromium } },
    { name: "chromium", testIgnore: "screens.spec.js", use: { browserName: "chromium", launchOptions: chromium } },
    {
      // This channel drives an ordinary Firefox, over WebDriver BiDi.
      name: "firefox",
      grep: /@main/,
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: firefox },
    },
  ],
});
