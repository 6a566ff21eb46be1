import { defineConfig } from "@playwright/test";
import { chromiumPath, firefoxPath } from "./scripts/site/browsers.js";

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
    { name: "chromium", use: { browserName: "chromium", launchOptions: { executablePath: chromiumPath } } },
    {
      // This channel drives an ordinary Firefox, over WebDriver BiDi.
      name: "firefox",
      grep: /@main/,
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath: firefoxPath } },
    },
  ],
});
