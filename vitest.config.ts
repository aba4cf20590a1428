import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";

// Limits are generous because they only catch hangs: speed is measured by benchmarks.
const limits = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000, interval: 25 } },
  setupFiles: ["scripts/test-setup.ts"],
  // A worker loads the host once and not for each file, which would take longer than most files' tests.
  isolate: false,
};

// On Linux these need bubblewrap and socat, so `npm run test:e2e` runs them and `npm test` does not.
const needSandbox = "{packages,apps}/*/src/**/*.sandbox.test.ts";
// These need GNOME Keyring and D-Bus, and `npm run test:e2e` runs them too.
const needKeychain = "{packages,apps}/*/src/**/*.keychain.test.ts";
// These need GitHub's gh, and `npm run test:e2e` runs them too.
const needGh = "{packages,apps}/*/src/**/*.gh.test.ts";
// These download the external engines, about 1.2 GB, and each test runs some of them.
const needEngines = "{packages,apps}/*/src/**/*.engines.test.ts";
// These need Postgres installed, and `npm run test:postgres` runs them.
const needPostgres = "{packages,apps}/*/src/**/*.postgres.test.ts";
// It also runs these again: the store's queries, and the host's tests of what is stored and in what order.
const onBothDatabases = [
  "packages/store/src/{store,search/search,database/migrate,transfer/transfer}.test.ts",
  "packages/host/src/{host,limits}.test.ts",
  "packages/host/src/{accounts,chats,conversation,presets,transfer}/*.test.ts",
  "packages/host/src/engines/change.test.ts",
  "packages/host/src/turns/{choices,delivery,off-means-off,receipt,scheduler,screen-tells-the-truth,titling}.test.ts",
];
// These run real models and Python servers, which `npm run test:models` fetches.
const needModels = "{packages,apps}/*/src/**/*.models.test.ts";
// These pack the project and install it with npm.
const needRegistry = "apps/*/src/**/*.install.test.ts";
// These are `npm run soak`.
const soak = "apps/*/src/**/*.soak.test.ts";

const oneAtATime = { ...limits, testTimeout: 1_200_000, hookTimeout: 900_000, fileParallelism: false };

export default defineConfig({
  test: {
    // Most tests spend their time waiting for other processes.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    globalSetup: "packages/store/src/testing/folder-setup.ts",
    projects: [
      {
        test: {
          ...limits,
          name: "node",
          include: ["{packages/*,apps/cli,apps/desktop}/src/**/*.test.ts", "scripts/**/*.test.ts"],
          exclude: [
            ...defaultExclude,
            needSandbox,
            needKeychain,
            needGh,
            needEngines,
            needModels,
            needPostgres,
            needRegistry,
            soak,
          ],
        },
      },
      { test: { ...limits, name: "sandbox", include: [needSandbox] } },
      { test: { ...limits, name: "keychain", include: [needKeychain] } },
      { test: { ...limits, name: "gh", include: [needGh] } },
      { test: { ...oneAtATime, name: "engines", include: [needEngines], testTimeout: 240_000 } },
      {
        test: {
          ...oneAtATime,
          name: "models",
          include: [needModels],
          // Each server mostly keeps to one core.
          fileParallelism: true,
          expect: { poll: { timeout: 300_000, interval: 100 } },
        },
      },
      { test: { ...oneAtATime, name: "install", include: [needRegistry] } },
      { test: { ...oneAtATime, name: "soak", include: [soak] } },
      {
        test: {
          ...limits,
          name: "postgres",
          include: [...onBothDatabases, needPostgres],
          exclude: [...defaultExclude, needSandbox, needKeychain, needGh, needEngines, needModels],
          globalSetup: "packages/store/src/testing/postgres-setup.ts",
        },
      },
      "apps/web",
    ],
  },
});
