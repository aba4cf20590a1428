import { spawn } from "cross-spawn";
import type { Environment } from "./environment.ts";
import { startPlan } from "./programs.ts";

/** One that still runs after this long has started. */
const startsWithinMs = 1500;

/**
 * Starts an application of the person's, such as their editor, which unlike a child process is theirs and outlives us.
 * Resolves with the code of its failure, if it fails at once.
 */
export function launch(
  command: string,
  args: string[],
  { cwd, env }: { cwd: string; env: Environment },
): Promise<string | undefined> {
  const { program, ...plan } = startPlan(command, env);
  // Windows ends with us a child that is not detached. What a script starts goes free, and a detached one shows a console.
  const script = /\.(cmd|bat)$/i.test(program);
  const child = spawn(program, args, {
    ...plan,
    cwd,
    stdio: "ignore",
    detached: !script,
    windowsHide: script,
  });
  child.unref();
  return new Promise((resolve) => {
    setTimeout(resolve, startsWithinMs, undefined).unref();
    child.on("error", (error: NodeJS.ErrnoException) => resolve(error.code ?? error.name));
    child.on("exit", (code, signal) => resolve(code === 0 ? undefined : String(code ?? signal)));
  });
}
