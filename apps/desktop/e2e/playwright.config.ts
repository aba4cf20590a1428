import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../../test-results",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // Generous, because they only catch hangs.
  timeout: 180_000,
  expect: { timeout: 45_000 },
});
