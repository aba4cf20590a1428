import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { existsSync } from "node:fs";
import type { Environment } from "@patchbay/system";

/** How to start one command. */
export interface Launch {
  program: string;
  args: string[];
  cwd: string;
  env: Environment;
  /** Takes over the standard input and output. The command's output is then standard error alone. */
  talk?(child: ChildProcessWithoutNullStreams): void;
  /** Runs once nothing of the command is left, before it counts as ended. Must not reject. */
  afterwards?(): Promise<void>;
}

const windows = process.platform === "win32";

/** Not the person's own shell, which may be one whose syntax models do not write. */
function chooseShell(): { name: string; program: string; flags: string[] } {
  if (windows)
    return {
      name: "PowerShell",
      program: "powershell.exe",
      flags: ["-NoProfile", "-NonInteractive", "-Command"],
    };
  if (!existsSync("/bin/bash")) return { name: "sh", program: "/bin/sh", flags: ["-c"] };
  // Node's pipes are sockets, on which bash reads ~/.bashrc, and that may export the keys that were withheld.
  return { name: "bash", program: "/bin/bash", flags: ["--norc", "-c"] };
}

export const shell = chooseShell();

export function inShell(command: string, cwd: string, env: Environment): Launch {
  // One pipe keeps output and errors in their order.
  const script = windows ? command : `exec 2>&1 </dev/null; ${command}`;
  return { program: shell.program, args: [...shell.flags, script], cwd, env };
}
