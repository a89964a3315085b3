import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** `$CHROMIUM`, else one on the PATH, else Playwright's own download. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? onPath.find(existsSync);
}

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
    launchOptions: { executablePath: findChromium() },
  },
});
