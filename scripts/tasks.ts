// What each `npm run` command does, once launch.mjs has set the machine up.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { root, run, TaskFailure } from "./command.ts";
import { runWithElectron } from "./electron.ts";
import { openApp } from "./open-app.ts";

const turbo = (...tasks: string[]) =>
  run("turbo", ["run", ...tasks, "--output-logs=errors-only", "--concurrency=100%"], {
    ...process.env,
    TURBO_TELEMETRY_DISABLED: "1",
  });

/** Turbo restores a cached build over whatever is there, and files of other builds must not be shipped. */
async function freshBuild(): Promise<void> {
  for (const app of ["cli", "desktop", "web"])
    await rm(join(root, "apps", app, "dist"), { recursive: true, force: true });
  await turbo("build");
}

const checkTranslations = () => run("node", ["apps/web/scripts/check-i18n.ts"]);

const checkImports = async () => (await import("./imports/check.ts")).checkImports();

const tasks: Record<string, (args: string[]) => Promise<void>> = {
  build: () => turbo("build"),

  bench: (args) => turbo("build").then(() => runWithElectron("node", ["scripts/bench/run.ts", ...args])),

  eval: async (args) => (await import("./eval/launch.ts")).launchEval(args),

  i18n: () => run("pnpm", ["--dir", "apps/web", "exec", "lingui", "extract", "--clean"]),

  "check:i18n": checkTranslations,

  "check:imports": checkImports,

  "check:workflow": async () => (await import("./workflow.ts")).checkWorkflow(),

  format: () => run("biome", ["check", "--write"]),

  async package(args) {
    if (args.some((arg) => arg !== "--dir"))
      throw new TaskFailure("`npm run package` builds for this machine's platform. Its one option is --dir.");
    await freshBuild();
    await (await import("./package/desktop.ts")).packageDesktop(args.includes("--dir"));
  },

  async prepare() {
    await freshBuild();
    (await import("./package/npm.ts")).finishNpmPackage();
  },

  async start(args) {
    await turbo("build");
    await openApp(process.env, args);
  },

  async demo() {
    await turbo("build");
    await (await import("./demo/demo.ts")).demo();
  },

  async test(args) {
    await run("biome", ["ci", "--error-on-warnings"]);
    await checkImports();
    await checkTranslations();
    // The CLI's tests run its build.
    await turbo("typecheck", "build");
    await run("vitest", ["run", "--project=node", "--project=web", ...args]);
  },

  async "test:postgres"(args) {
    await turbo("build");
    await run("vitest", ["run", "--project=postgres", ...args]);
  },

  async "test:models"(args) {
    await (await import("./models/set-up.ts")).setUpModels();
    await turbo("build");
    // Arguments choose among Vitest's tests.
    await run("vitest", ["run", "--project=models", ...args]);
    if (args.length === 0)
      await runWithElectron("playwright", ["test", "--config", "apps/desktop/e2e/models.config.ts"]);
  },

  "test:install": () => run("vitest", ["run", "--project=install"]),

  "test:system": async (args) => (await import("./systems/run.ts")).checkThisSystem(args),

  "test:wine": async (args) => (await import("./systems/run.ts")).checkUnderWine(args),

  async "test:deb"(args) {
    await freshBuild();
    await (await import("./package/desktop.ts")).packageDesktop(true);
    await (await import("./package/try-deb.ts")).tryDeb(args);
  },

  async soak(args) {
    await turbo("build");
    const SOAK_SHORT = args.includes("--short") ? "1" : "0";
    await run("vitest", ["run", "--project=soak"], { ...process.env, SOAK_SHORT });
  },

  async "test:e2e"(args) {
    await turbo("build");
    // Arguments choose among Playwright's tests.
    if (args.length === 0 && process.platform !== "win32")
      await run("vitest", ["run", "--project=sandbox", "--project=keychain", "--project=gh"]);
    if (args.length === 0) await run("vitest", ["run", "--project=engines"]);
    await runWithElectron("playwright", ["test", "--config", "apps/desktop/e2e", ...args]);
  },
};

const [name = "", ...args] = process.argv.slice(2);
try {
  const task = tasks[name];
  if (!task) throw new TaskFailure(`No task "${name}". There are: ${Object.keys(tasks).join(", ")}.`);
  await task(args);
} catch (error) {
  if (!(error instanceof TaskFailure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
