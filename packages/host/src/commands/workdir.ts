import { stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Refusal } from "@patchbay/engine";
import { type HomePaths, userFolder } from "@patchbay/setup";
import { type Environment, isInside, realTarget, requirePlainPath } from "@patchbay/system";
import { unsearchable } from "../unsearchable.ts";

/** Where a command's `workdir` really leads, so that the person approves the true place. Undefined for the workspace itself. */
export async function folderNamed(
  workdir: string | undefined,
  { workspace, env }: { workspace: string; env: Environment },
  paths: HomePaths,
): Promise<string | undefined> {
  if (!workdir) return undefined;
  const named = /^~([/\\]|$)/.test(workdir)
    ? join(userFolder(env), workdir.slice(1))
    : resolve(workspace, workdir);
  requirePlainPath(named, [workspace]);
  const folder = await realTarget(named);
  if (folder === (await realTarget(workspace))) return undefined;
  if ((await unsearchable(paths)).some((hidden) => isInside(hidden, folder)))
    throw new Refusal("That folder holds Patchbay's token, secrets or data. No tool may use it.");
  if (!(await stat(folder).catch(() => undefined))?.isDirectory())
    throw new Error(`The command was not run: there is no folder ${named}.`);
  return folder;
}
