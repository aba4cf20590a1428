// What each `npm run` command does, once launch.mjs has set the machine up.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { root, run, TaskFailure } from "./command.ts";
import { findElectron, hasDisplay, runWithElectron } from "./electron.ts";
import { openApp } from "./open-app.ts";

const turbo = (...tasks: string[]) =>
  run("turbo", ["run", ...tasks, "--output-logs=errors-only", "--concurrency=100%"], {
    ...process.env,
    TURBO_TELEMETRY_DISABLED: "1",
  });

const tasks: Record<string, (args: string[]) => Promise<void>> = {
  build: () => turbo("build"),

  bench: (args) => turbo("build").then(() => runWithElectron("node", ["scripts/bench/run.ts", ...args])),

  format: () => run("biome", ["check", "--write"]),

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
    // The CLI's tests run its build.
    await turbo("typecheck", "build");
    await run("vitest", ["run", "--project=node", "--project=web", ...args]);
  },

  async "test:postgres"(args) {
    await turbo("build");
    await run("vitest", ["run", "--project=postgres", ...args]);
  },

  async "test:e2e"(args) {
    await turbo("build");
    // Arguments choose among Playwright's tests.
    if (args.length === 0 && process.platform !== "win32") await run("vitest", ["run", "--project=sandbox"]);
    if (args.length === 0) await run("vitest", ["run", "--project=engines"]);
    const standIn = join(root, ".cache/electron/electron");
    const electron = findElectron() ?? (existsSync(standIn) ? standIn : undefined);
    if (!electron)
      throw new TaskFailure("Electron could not be downloaded. On Linux, .ci/electron gets a stand-in.");
    const playwright = ["test", "--config", "apps/desktop/e2e", ...args];
    const env = { ...process.env, E2E_ELECTRON: electron };
    if (hasDisplay()) await run("playwright", playwright, env);
    else
      await run(
        "xvfb-run",
        ["--auto-servernum", "--server-args=-screen 0 1600x1000x24", "playwright", ...playwright],
        env,
      );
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
