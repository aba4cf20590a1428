import { type Api, builtinEngine, type Source, sourceLabel, type ToolSetup } from "@patchbay/contract";
import { digest } from "@patchbay/system";
import { withHost } from "./connect.ts";
import { locate } from "./mcp.ts";
import { columns } from "./server-text.ts";
import { confirmTrust } from "./sources.ts";
import { inert, print, printJson, progress } from "./terminal.ts";

interface Flags {
  workspace?: string;
  json?: boolean;
  undo?: boolean;
}

const byKind = (came: ToolSetup["came"]) => [...Map.groupBy(came, ({ kind }) => kind)];
const nounFor = (kind: string, count: number) =>
  (kind === "instructions" ? "instruction file" : kind) + (count === 1 ? "" : "s");

export const counted = (came: ToolSetup["came"]) =>
  byKind(came)
    .map(([kind, { length }]) => `${length} ${nounFor(kind, length)}`)
    .join(", ") || "nothing found";

export const leftLine = ({ file, name, reason }: ToolSetup["left"][number]) =>
  `${name ? `${name} in ${file}` : file}: ${reason}`;

function describe({ source, imported, came, left }: ToolSetup): string {
  const rows = byKind(came).map(([kind, parts]) => [
    `  ${parts.length} ${nounFor(kind, parts.length)}`,
    parts.map(({ name }) => name).join(", "),
  ]);
  return [
    `${sourceLabel(source)}${imported ? "" : ` (not imported: run \`patchbay setup import ${source}\`)`}`,
    columns(rows) || "  Nothing found.",
    ...(left.length > 0 ? ["  Left behind:", ...left.map((each) => `    ${leftLine(each)}`)] : []),
  ].join("\n");
}

async function show(api: Api, flags: Flags, only?: Source): Promise<void> {
  const where = await locate(api, flags);
  const tools = (await api.setup.list(where)).tools.filter(({ source }) => !only || source === only);
  if (flags.json) return printJson({ tools });
  print(inert(tools.map(describe).join("\n\n")) || "No set-up was found.");
  if ((await api.setup.trustables(where)).trustables.some(({ trusted }) => !trusted))
    progress("Some of this repository's set-up waits for trust. To see it, run `patchbay setup trust`.");
}

export const listSetup = (flags: Flags) => withHost(({ api }) => show(api, flags));

export function importSetup(source: Source, flags: Flags): Promise<void> {
  return withHost(async ({ api }) => {
    // First, so that a mistyped folder imports nothing.
    await locate(api, flags);
    await api.setup.import({ source, imported: !flags.undo });
    if (flags.undo && !flags.json) return print(`${sourceLabel(source)}'s set-up is no longer imported.`);
    await show(api, flags, source);
  });
}

/** A server is trusted by itself. One that only an engine's own chats are offered waits too. */
async function waitingServers(api: Api, workspace: string): Promise<string[]> {
  const { engines } = await api.engines.list({});
  const ready = engines.filter(({ name, state }) => name !== builtinEngine && state === "ready");
  const lines = new Map<string, string>();
  for (const engine of [undefined, ...ready.map(({ name }) => name)]) {
    const { servers } = await api.servers.list({ workspace, engine, refresh: !engine });
    const flag = engine ? ` --engine ${engine}` : "";
    for (const { id, state } of servers)
      if (state === "untrusted" && !lines.has(id))
        lines.set(id, `The MCP server "${id}" waits for trust. Run \`patchbay mcp trust ${id}${flag}\`.`);
  }
  return [...lines.values()];
}

export function trustSetup(flags: Flags & { fingerprint?: string }): Promise<void> {
  return withHost(async ({ api, interrupted }) => {
    const { workspace } = await locate(api, flags);
    const { trustables } = await api.setup.trustables({ workspace });
    const concerned = flags.undo ? trustables : trustables.filter(({ trusted }) => !trusted);
    const fingerprints = concerned.map(({ fingerprint }) => fingerprint);
    if (!flags.undo) {
      const servers = await waitingServers(api, workspace);
      for (const line of servers) print(inert(line));
      if (concerned.length === 0)
        return print(`Nothing ${servers.length > 0 ? "else " : ""}in this repository is waiting for trust.`);
      for (const { kind, name, file, lines } of concerned)
        progress([`The ${kind} ${name}, in ${file}:`, ...lines.map((line) => `  ${line}`)].join("\n"));
      const whole = digest(fingerprints.toSorted());
      await confirmTrust(whole, flags.fingerprint, interrupted);
      if ((flags.fingerprint ?? whole) !== whole)
        throw new Error("Not trusted: the repository's set-up is not what that fingerprint was given for.");
    }
    await api.setup.trust({ workspace, fingerprints, trusted: !flags.undo });
    print(flags.undo ? "This repository's set-up is no longer trusted." : "Trusted.");
  });
}
