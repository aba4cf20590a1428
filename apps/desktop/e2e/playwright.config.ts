import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../../test-results",
  testIgnore: process.platform === "linux" ? [] : "packaged.spec.ts",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // Generous, because they only catch hangs.
  timeout: 180_000,
  expect: { timeout: 45_000 },
});
