import type { Phrase } from "./phrase.ts";

// The parts of a person's set-up, whichever tool they were written for. These stay inside the host.

/** Something that would run, or widen what is allowed, and so needs trust when a repository defines it. */
export interface Runs {
  /** Changes with anything that `lines` would do, the content of a repository's script included. */
  fingerprint: string;
  /** Exactly what would run or be allowed, for the person to read. */
  lines: string[];
}

export interface SetupPart {
  /** Its id without the kind. A plugin's part is `PLUGIN:PART`. */
  name: string;
  /** `ownSource`, `sharedSource`, or the tool in whose folders it lies. */
  source: string;
  scope: "user" | "project";
  file: string;
  description: string;
  /** The name of the plugin that it came with. */
  plugin?: string;
  /** Why it cannot be used. */
  problem?: Phrase;
  /** Set only where trust is needed. */
  runs?: Runs;
}

/** A custom command is a skill too. Its text is read when it is loaded. */
export interface Skill extends SetupPart {
  /** Holds the files that its text refers to. A command has none. */
  folder?: string;
  /** Who can call for it, if not both. */
  onlyBy?: "model" | "person";
  argumentHint?: string;
  /** Rules, such as `Bash(git log *)`, that are allowed for the rest of a turn that loads it. */
  allowedTools: string[];
  /** The folders that its text may name, such as `CLAUDE_PLUGIN_ROOT`. */
  variables?: Record<string, string>;
  /** The top of the checkout that defines or enables it. */
  repository?: string;
}

export interface Subagent extends SetupPart {
  prompt: string;
  /** As written, such as `haiku` or `provider/model`. Absent for the chat's own. */
  model?: string;
  /** By Claude Code's names, such as `Read` or `mcp__linear__get_issue`. Absent for all of the chat's. */
  tools?: string[];
  disallowedTools: string[];
  /** Its tool would let it change nothing, not even with a command. */
  readOnly?: boolean;
  /** The chat's servers that it keeps. Absent for all of them. */
  servers?: string[];
  /** Skills that it begins with. */
  skills: string[];
}

export const hookEvents = [
  "SessionStart",
  "SessionEnd",
  "UserPromptSubmit",
  "PreToolUse",
  "PermissionRequest",
  "PostToolUse",
  "Stop",
  "SubagentStart",
  "SubagentStop",
  "PreCompact",
  "PostCompact",
] as const;
export type HookEvent = (typeof hookEvents)[number];

export interface Hook extends SetupPart {
  event: HookEvent;
  matcher?: string;
  command: string;
  /** With these, `command` is a program and no shell reads it. */
  args?: string[];
  /** On Windows, PowerShell reads `command` and not bash. */
  powerShell?: boolean;
  timeoutMs?: number;
  /** What its tool would set for it, such as `CLAUDE_PLUGIN_ROOT`. */
  env: Record<string, string>;
}

export interface Plugin extends SetupPart {
  folder: string;
  /** As its tool's settings name it: `PLUGIN@MARKET`. */
  key: string;
}

/** Something that was found and is not used. */
export interface LeftBehind {
  source: string;
  scope: SetupPart["scope"];
  file: string;
  /** What it is within the file, if not the whole. */
  name?: string;
  reason: Phrase;
}

/** All that is on disk for one folder, imported or not. Each list has a part before those that it beats. */
export interface Library {
  skills: Skill[];
  subagents: Subagent[];
  hooks: Hook[];
  plugins: Plugin[];
  left: LeftBehind[];
}

/** Which of an external engine's own settings hold. */
export interface SettingsLayout {
  /** In that tool's folder. The person has only the first. Absent for a tool that keeps them in several places. */
  files?: string[];
  format: "json" | "jsonc" | "toml";
  /** The keys for what Patchbay runs or decides in its place. */
  takenOver?: string[];
  /** With this, no other key holds. */
  only?: string[];
}

/** One file of an external engine's own settings. */
export interface OwnSettings {
  file?: string;
  /** Without what Patchbay runs or decides in the engine's place, such as hooks. */
  values: Record<string, unknown>;
  /** Set for a repository's file that has any `values`. */
  runs?: Runs;
  /** It waits for trust, so the engine has to go without it. */
  withheld?: true;
}
