import type { ChildProcessWithoutNullStreams } from "node:child_process";
import {
  definedVariables,
  type Environment,
  findProgram,
  thisPlatform,
  windowsProgram,
} from "@patchbay/system";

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

interface Shell {
  /** For the model. */
  name: string;
  program: string;
  flags: string[];
  script(command: string): string;
  /** A file near `stem` that holds the command, and the command that runs that file. */
  asFile(command: string, stem: string): { path: string; content: string; runner: string };
}

/** What macOS has. The model is told, since it lacks `mapfile` and `declare -A`. */
export const oldBash = "bash 3.2";

/** Node's pipes are sockets, on which bash reads ~/.bashrc, and that may export the keys that were withheld. */
export const bashFlags = ["--norc", "-c"];

/** Not the person's own shell, which may be one whose syntax models do not write. */
export function chooseShell(env: Environment, platform = thisPlatform): Shell {
  if (platform.name === "win32") return powerShell(findProgram("pwsh", env, platform), env);
  // One pipe keeps output and errors in their order.
  const script = (command: string) => `exec 2>&1 </dev/null; ${command}`;
  const asFile = (content: string, path: string) => ({
    path,
    content,
    runner: `. '${path.replaceAll("'", "'\\''")}'`,
  });
  if (!platform.isProgram("/bin/bash"))
    return { name: "sh", program: "/bin/sh", flags: ["-c"], script, asFile };
  const name = platform.name === "darwin" ? oldBash : "bash";
  return { name, program: "/bin/bash", flags: bashFlags, script, asFile };
}

function powerShell(pwsh: string | undefined, env: Environment): Shell {
  const exitAsItDid = "if (-not $?) { if ($LASTEXITCODE) { exit $LASTEXITCODE } else { exit 1 } }";
  return {
    // The older one has no &&, so the model has to know which it is.
    name: pwsh ? "PowerShell 7" : "Windows PowerShell 5.1",
    program: pwsh ?? windowsProgram("WindowsPowerShell/v1.0/powershell.exe", env),
    // To PowerShell `npm` is npm.ps1, which the default policy refuses.
    flags: ["-NoProfile", "-NonInteractive", "-ExecutionPolicy", "Bypass", "-Command"],
    // Left alone it prints in the console's code page, and turns every failure's exit code into 1.
    script: (command) =>
      [
        "$OutputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new(); $ProgressPreference = 'SilentlyContinue'",
        command,
        exitAsItDid,
      ].join("\n"),
    asFile: (command, stem) => ({
      path: `${stem}.ps1`,
      // Without the mark, the older one reads a script in the system's code page.
      content: `\uFEFF${command}\n${exitAsItDid}`,
      runner: `& '${stem.replace(/['‘’]/g, "$&$&")}.ps1'`,
    }),
  };
}

export const shell = chooseShell(definedVariables(process.env));

export function inShell(command: string, cwd: string, env: Environment): Launch {
  return { program: shell.program, args: [...shell.flags, shell.script(command)], cwd, env };
}
