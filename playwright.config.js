import { defineConfig } from "@playwright/test";
import { chromiumPath, firefoxPath } from "./scripts/site/browsers.js";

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
const chromium = { executablePath: chromiumPath, args: [`--disable-features=${DISABLED_FEATURES}`] };

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1366, height: 768 }, locale: "en-GB", screenshot: "only-on-failure" },
  projects: [
    { name: "chromium", use: { browserName: "chromium", launchOptions: chromium } },
    {
      // This channel drives an ordinary Firefox, over WebDriver BiDi.
      name: "firefox",
      grep: /@main/,
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath: firefoxPath } },
    },
  ],
});
