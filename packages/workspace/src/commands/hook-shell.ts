import { win32 } from "node:path";
import { type Environment, findProgram, thisPlatform } from "@patchbay/system";
import { bashFlags, chooseShell } from "./launch.ts";

/**
 * The program and arguments that run a hook's command. Hooks are written for bash unless they say otherwise, so on
 * Windows they get the one that comes with git. `variables` are those of `env` that the hook's text may name.
 */
export function hookShell(
  { command, powerShell }: { command: string; powerShell?: boolean },
  { env, variables }: { env: Environment; variables: string[] },
  platform = thisPlatform,
): [program: string, args: string[]] {
  const { program, flags, script } = chooseShell(env, platform);
  if (platform.name !== "win32") return [program, [...flags, command]];
  const bash = !powerShell && besideGit(findProgram("git", env, platform)).find(platform.isProgram);
  if (bash) return [bash, [...bashFlags, command]];
  // To PowerShell, $NAME is not the environment's. Its script keeps the exit code 2, by which a hook blocks.
  return [
    program,
    [...flags, script([...variables.map((name) => `$${name} = $env:${name}`), command].join("\n"))],
  ];
}

/** Not the bash on the PATH, which is WSL's. git.exe is in cmd, bin or mingw64\bin. */
const besideGit = (git: string | undefined) =>
  git ? ["..\\..", "..\\..\\.."].map((up) => win32.join(git, up, "bin\\bash.exe")) : [];
