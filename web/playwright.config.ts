import { defineConfig } from "@playwright/test";
import { findProgram } from "./tests/support/programs";

/** With none, Playwright uses its own download. */
const chromium = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/serve.ts",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    // Set by the global setup, which runs before the workers read this file.
    baseURL: process.env.GEMFALL_URL,
    // Filling the offline cache in every test would only cost time; the offline tests allow it.
    serviceWorkers: "block",
    launchOptions: { executablePath: chromium },
  },
});
