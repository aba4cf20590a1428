import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Ends the task with this message and exit code 1. */
export class TaskFailure extends Error {}

/** Runs a program on this terminal. Its exit code is null when a signal ended it or it could not start. */
export function attempt(command: string, args: string[], env = process.env): Promise<number | null> {
  // On Windows, the tools in node_modules/.bin are .cmd files.
  const shell = process.platform === "win32" && !command.endsWith(".exe");
  const child = spawn(command, args, { cwd: root, env, stdio: "inherit", shell });
  const forward = () => child.kill();
  const ignore = () => {};
  process.on("SIGTERM", forward).on("SIGINT", ignore);
  return new Promise<number | null>((resolve) =>
    child.on("exit", resolve).on("error", () => resolve(null)),
  ).finally(() => process.off("SIGTERM", forward).off("SIGINT", ignore));
}

export async function run(command: string, args: string[], env = process.env): Promise<void> {
  if ((await attempt(command, args, env)) !== 0)
    throw new TaskFailure(`Failed: ${command} ${args.join(" ")}`);
}
