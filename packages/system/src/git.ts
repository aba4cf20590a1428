import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Environment } from "./environment.ts";

/** Undefined outside a repository, on a detached head, or without git. */
export async function currentBranch(folder: string, env: Environment): Promise<string | undefined> {
  const args = ["symbolic-ref", "--short", "--quiet", "HEAD"];
  const result = await promisify(execFile)("git", args, { cwd: folder, env, timeout: 2000 }).catch(
    () => undefined,
  );
  return result?.stdout.trim() || undefined;
}
