import { defineConfig } from "vitest/config";

// Limits are generous because they only catch hangs: speed is measured by benchmarks.
const limits = {
  testTimeout: 60_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000, interval: 25 } },
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...limits,
          name: "node",
          include: ["{packages/*,apps/cli,apps/desktop}/src/**/*.test.ts", "scripts/**/*.test.ts"],
        },
      },
      "apps/web",
    ],
  },
});
