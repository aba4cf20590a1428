import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { root, run, TaskFailure } from "./command.ts";

const has = (program: string) => spawnSync(program, ["--version"]).status === 0;

/** Checks GitHub's workflow with the actionlint on the PATH, or else with conda-forge's. */
export async function checkWorkflow(): Promise<void> {
  if (has("actionlint")) return run("actionlint", []);
  const prefix = join(root, ".cache/actionlint");
  const program = join(prefix, "bin/actionlint");
  if (!existsSync(program)) {
    if (!has("micromamba")) throw new TaskFailure("This needs actionlint, or micromamba to fetch it.");
    await run("micromamba", [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "-c",
      "conda-forge",
      "actionlint",
      "shellcheck",
    ]);
  }
  await run(program, ["-shellcheck", join(prefix, "bin/shellcheck")]);
}
