export * from "./credential-files.ts";
export { type Discovery, discover, type Reading, readingsFor } from "./discovery/discover.ts";
export { ruleName } from "./discovery/found.ts";
export { type Candidate, judge, rank } from "./discovery/precedence.ts";
export { type Scan, scan } from "./discovery/scan.ts";
export { isChanged, isTrusted, TrustBook, trustsNothing } from "./discovery/trust.ts";
export { guardedProjectFiles, hasGuardedName } from "./disk/guarded.ts";
export { definingFiles, projectFiles } from "./disk/locations.ts";
export { disk } from "./disk/machine.ts";
export { personalSetup } from "./disk/personal-setup.ts";
export { projectOf } from "./disk/repository.ts";
export * from "./home.ts";
export { type ListedInstructions, listInstructions, readInstructions } from "./instructions/instructions.ts";
export { Libraries } from "./library/libraries.ts";
export { type LoadedSkill, loadSkill } from "./library/load-skill.ts";
export { readDefinition, skillFileIn, writeNewSkill } from "./library/own-files.ts";
export { readOwnSettings } from "./library/own-settings.ts";
export { readWorktreeSetUp, type WorktreeSetUp } from "./library/worktree-set-up.ts";
export { addToPermissions, removeOwnRule } from "./rules/edit.ts";
export type { BrokenRule, FoundRule } from "./rules/found.ts";
export { readRules } from "./rules/read.ts";
export { splitCommandLine } from "./servers/command-line.ts";
export { addEntries, notDefined, notOurs, removeEntry, saveEntry } from "./servers/edit.ts";
export { type Entry, type Filter, parseEntry, passesFilter, type ToolFilter } from "./servers/entry.ts";
export {
  asLiteral,
  type Expansion,
  expandDefinition,
  isWebAddress,
  type Launch,
  type LocalLaunch,
  secretNames,
  secretReference,
  toLaunch,
} from "./servers/launch.ts";
export { parsePasted } from "./servers/paste.ts";
export { readConfig } from "./servers/read.ts";
export { serverId } from "./servers/server-id.ts";
export type { SettingsValues } from "./settings/parse.ts";
export { SettingsFile, type SettingsReading } from "./settings/settings-file.ts";
