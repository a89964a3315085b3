import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

/** The tools drive the page as the tests do, with the same server and browser. */
export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.tool.ts",
  globalSetup: "../tests/support/serve.ts",
  outputDir: "../test-results",
  workers: 1,
  reporter: "./reporter.ts",
});
