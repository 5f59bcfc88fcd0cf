import { defineConfig } from "@playwright/test";
import { findBrowsers, QUIET_CHROMIUM } from "./scripts/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: (await findBrowsers()).CHROMIUM, args: QUIET_CHROMIUM },
  },
});
