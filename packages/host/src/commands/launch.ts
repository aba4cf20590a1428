import { existsSync } from "node:fs";
import type { Environment } from "@patchbay/system";

/** How to start one command. */
export interface Launch {
  program: string;
  args: string[];
  env: Environment;
}

/** One pipe keeps output and errors in their order. */
const posix = (command: string) => ["-c", `exec 2>&1 </dev/null; ${command}`];

/** Not the person's own shell, which may be one whose syntax models do not write. */
function chooseShell(): { name: string; program: string; args(command: string): string[] } {
  if (process.platform === "win32") {
    const args = (command: string) => ["-NoProfile", "-NonInteractive", "-Command", command];
    return { name: "PowerShell", program: "powershell.exe", args };
  }
  if (!existsSync("/bin/bash")) return { name: "sh", program: "/bin/sh", args: posix };
  // Node's pipes are sockets, on which bash reads ~/.bashrc, and that may export the keys that were withheld.
  return { name: "bash", program: "/bin/bash", args: (command) => ["--norc", ...posix(command)] };
}

export const shell = chooseShell();

export function inShell(command: string, env: Environment): Launch {
  return { program: shell.program, args: shell.args(command), env };
}
