import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createScratch } from "@patchbay/testkit";
import { describe, expect, onTestFinished, test } from "vitest";

const suite = dirname(
  createRequire(import.meta.url).resolve("@modelcontextprotocol/conformance/package.json"),
);

function requiredScenarios(revision) {
  const requirements = readFileSync(join(suite, "requirements", `${revision}.yaml`), "utf8");
  const [, list] = /^client:\n((?: {2}- .*\n)+)/m.exec(requirements);
  return list.match(/(?<=- )\S+/g);
}

function runScenario(scenario, revision) {
  const scratch = createScratch();
  onTestFinished(() => scratch.remove());
  const args = [
    ...[join(suite, "dist/index.js"), "client", "--command", "node testing/conformance-client.ts"],
    ...["--scenario", scenario, "--spec-version", revision, "--timeout", "50000"],
  ];
  const env = { ...scratch.env, PATH: `${dirname(process.execPath)}:${scratch.env.PATH}`, NO_COLOR: "1" };
  return new Promise((resolve) =>
    execFile(process.execPath, args, { cwd: import.meta.dirname, env }, (error, stdout, stderr) =>
      resolve({ failed: error !== null, output: stdout + stderr }),
    ),
  );
}

// One scenario at a time: the suite's own `--requirements` starts some forty clients at once.
describe.each([
  ["2025-11-25", 18],
  ["2026-07-28", 32],
])("the official client conformance suite for %s", (revision, count) => {
  const scenarios = requiredScenarios(revision);

  test(`requires ${count} scenarios`, () => {
    expect(scenarios).toHaveLength(count);
  });

  for (const scenario of scenarios) {
    // That scenario times a reconnection, which a busy machine can make late.
    test(`passes ${scenario}`, { retry: scenario === "sse-retry" ? 3 : 0 }, async () => {
      const { failed, output } = await runScenario(scenario, revision);
      expect(output).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/);
      expect(failed, output).toBe(false);
    });
  }
});
