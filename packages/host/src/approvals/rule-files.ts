import { join, relative } from "node:path";
import { ownSource, type SourcedRule } from "@patchbay/contract";
import { disk, type FoundRule, readRules, userFolder } from "@patchbay/setup";
import type { AgentRow } from "@patchbay/store";
import { isInside } from "@patchbay/system";
import type { Configuration } from "../settings/configuration.ts";
import type { SetupTrust } from "../setup/trust.ts";
import type { Bases } from "./matching/path.ts";

export interface RuleFilePorts {
  configuration: Pick<Configuration, "read" | "settings">;
  setup: { trust: Pick<SetupTrust, "of"> };
}

/**
 * The rules in files that count for a folder. An engine's own set-up counts for its chats without an import, and
 * what narrows in it goes on counting once a chat has left that engine.
 */
export async function rulesOnDisk(
  { configuration, setup }: RuleFilePorts,
  {
    workspace,
    engine = "",
    formerEngines = {},
  }: Partial<Pick<AgentRow, "workspace" | "engine" | "formerEngines">>,
) {
  const { settings, env } = await configuration.read();
  const home = userFolder(env.login);
  const engines = [...Object.keys(formerEngines), engine];
  const given = engines.flatMap((name) => Object.entries(settings.engines[name]?.env ?? {}));
  const machine = {
    platform: process.platform,
    home,
    env: { ...env.login, ...Object.fromEntries(given) },
  };
  const query = {
    settingsFile: configuration.settings.file.path,
    workspace,
    tools: [...settings.imports, ...engines],
  };
  const { repository, sheets } = await readRules(machine, disk, query);

  /** The same in every worktree of a project. */
  function ignoreEntry({ file = "", effect, rule }: SourcedRule) {
    const inCheckout = repository && isInside(repository.root, file);
    return { file: inCheckout ? join(repository.main, relative(repository.root, file)) : file, effect, rule };
  }
  const keyOf = ({ file, effect, rule }: { file: string; effect: string; rule: string }) =>
    [file, effect, rule].join("\n");
  const ignored = new Set(settings.ignoredRules.map(keyOf));
  // Importing a tool's servers brings only what narrows.
  const counts = ({ effect, scope, source }: FoundRule) =>
    effect !== "allow" ||
    scope === "project" ||
    [ownSource, engine, ...settings.setupImports].includes(source);
  const found = sheets
    .flatMap(({ rules }) => rules)
    .filter((rule) => counts(rule) && !ignored.has(keyOf(ignoreEntry(rule))));
  const trusts = workspace && found.some(({ runs }) => runs) ? await setup.trust.of(workspace) : undefined;

  const bases: Bases = {
    home: (await disk.real(home)) ?? home,
    workspace: repository?.workspace ?? home,
    roots: repository ? [repository.root, repository.main] : [],
  };
  return {
    rules: found.filter(({ runs }) => !runs || trusts?.(runs)),
    untrusted: found.filter(({ runs }) => runs && !trusts?.(runs)),
    broken: sheets.flatMap(({ broken }) => broken),
    project: repository?.main,
    bases,
    ignoreEntry,
  };
}
