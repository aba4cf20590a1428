import { sharedSource } from "@patchbay/contract";
import { type Machine, pathsOf, variable } from "./machine.ts";

/** The folder that each tool keeps in a repository, in the order in which they win a name. */
export const projectFolders = {
  [sharedSource]: ".agents",
  "claude-code": ".claude",
  codex: ".codex",
  cursor: ".cursor",
  gemini: ".gemini",
  opencode: ".opencode",
} as const;
export type Keeper = keyof typeof projectFolders;

/** The folders that each keeps for the person, the winner first. */
export function userFolders(machine: Machine): Record<Keeper, [string, ...string[]]> {
  const { home } = machine;
  const { join, resolve } = pathsOf(machine);
  const named = (name: string, otherwise: string) => resolve(home, variable(machine, name) || otherwise);
  return {
    [sharedSource]: [join(home, ".agents")],
    "claude-code": [named("CLAUDE_CONFIG_DIR", ".claude")],
    codex: [named("CODEX_HOME", ".codex")],
    cursor: [join(home, ".cursor")],
    gemini: [join(named("GEMINI_CLI_HOME", "."), ".gemini")],
    opencode: [
      named("OPENCODE_CONFIG_DIR", ".opencode"),
      join(named("XDG_CONFIG_HOME", ".config"), "opencode"),
      join(home, ".config/opencode"),
    ],
  };
}
