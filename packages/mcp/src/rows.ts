import {
  phrase,
  type Server,
  type ServerDetail,
  type ServerList,
  sourceLabels,
  worded,
} from "@patchbay/contract";
import { toolTokens } from "@patchbay/engine";
import { passesFilter, secretNames } from "@patchbay/setup";
import type { CatalogEntry } from "./catalog/catalog.ts";
import { installedAs, matchByEndpoint, matchByName, matchIntegration } from "./catalog/match.ts";
import { heldBack } from "./choice.ts";
import { specOf } from "./grant/tool-spec.ts";
import type { Foreign } from "./offered.ts";
import { isFor, whySkipped } from "./protocol/listing.ts";
import type { Offer } from "./registry.ts";
import type { Resolved } from "./resolver.ts";
import { spelledOut } from "./spelled-out.ts";

export function serverList(
  catalog: CatalogEntry[],
  { entries, elsewhere, unreadable, problems }: Offer,
  resolved: Resolved[],
  hidden: string[],
): Omit<ServerList, "mode"> {
  const suggestions = catalog.filter(
    ({ id, suggested }) => suggested && !hidden.includes(id) && !installedAs(catalog, entries, id),
  );
  const servers = [...resolved.map((each) => serverRow(catalog, each)), ...suggestions.map(catalogRow)];
  return {
    servers,
    elsewhere: elsewhere
      .filter(({ id }) => !servers.some((server) => server.id === id))
      .map(({ name, source, scope, parsed }) => ({
        name,
        source,
        scope,
        integration: matchIntegration(catalog, { name, ...parsed })?.id,
      })),
    problems: unreadable ? [unreadable, ...problems] : problems,
  };
}

function serverRow(catalog: CatalogEntry[], resolved: Resolved): Server {
  const { entry, chosen, status, server, remote } = resolved;
  const { foreign, shadowed } = entry;
  return {
    id: entry.id,
    // Two entries can share an endpoint, and only their names tell them apart.
    label: matchByName(catalog, entry.name)?.label ?? entry.name,
    integration: matchIntegration(catalog, entry)?.id,
    installed: true,
    origin: foreign && { source: foreign.source, scope: foreign.scope },
    ambiguous: shadowed.some(({ source }) => source === foreign?.source) || undefined,
    state: status.state,
    ...worded("reason", status.state === "error" ? status.reason : (remote?.signIn.problem ?? status.reason)),
    fault: faultOf(resolved),
    signingIn: remote?.signIn.attempt !== undefined,
    signInName: chosen.signInName,
    hasNamedSignIns: chosen.hasNamedSignIns || undefined,
    readOnlyBy: chosen.readOnlyBy,
    ...(server?.listing && price(toolRows(resolved))),
    prompts: server?.offered?.prompts ?? [],
  };
}

function faultOf({ entry, chosen, status, server }: Resolved): Server["fault"] {
  if (status.state === "error" && !entry.definition) return "invalid-entry";
  if (status.keyRefused) return "key-refused";
  if (status.state === "expired" && server?.credential?.kind === "token") return "token-refused";
  if (status.state === "not-connected" && chosen.signIn && !chosen.signInName) return "sign-in-removed";
  return undefined;
}

function price(all: ServerDetail["tools"]): Pick<Server, "toolCount" | "enabled" | "skipped"> {
  const tools = all.filter(({ appOnly }) => !appOnly);
  const skipped = tools.flatMap((tool) => whySkipped(tool) ?? []);
  const on = tools.filter((tool) => !tool.skipped && !tool.off);
  return {
    toolCount: tools.length - skipped.length,
    enabled: { tools: on.length, tokens: on.reduce((sum, { tokens = 0 }) => sum + tokens, 0) },
    skipped:
      skipped[0] === undefined ? undefined : { tools: skipped.length, ...worded("reason", skipped[0]) },
  };
}

export function serverDetail(catalog: CatalogEntry[], resolved: Resolved): ServerDetail {
  const { entry, server, remote } = resolved;
  const secrets = entry.definition && !entry.foreign ? secretNames(entry.definition) : [];
  return {
    ...serverRow(catalog, resolved),
    name: entry.name,
    file: entry.file,
    definition: entry.definition,
    written: entry.foreign ? undefined : entry.written,
    secrets: secrets.length > 0 ? secrets : undefined,
    signInMethods: signInMethods(catalog, resolved),
    credential: server?.credential?.kind,
    shadowed: entry.shadowed.map((each) => ({
      source: each.source,
      scope: each.scope,
      file: each.file,
      trust: each.standing === "untrusted" && outranks(each, entry.foreign) ? trustOf(each) : undefined,
    })),
    trust: entry.foreign && trustOf(entry.foreign),
    protocolVersion: server?.listing?.protocolVersion,
    tools: toolRows(resolved),
    resources: server?.listing?.resources ?? [],
    log: (server ?? remote?.server)?.log() ?? [],
  };
}

/** Whether trusting `shadowed` could give it the name. Patchbay's own and the person's local ones keep theirs. */
function outranks(shadowed: Foreign, winner: Foreign | undefined): boolean {
  return shadowed.source === winner?.source && winner.scope !== "local";
}

function trustOf({ scope, standing, written, fingerprint, changed }: Foreign): ServerDetail["trust"] {
  if (scope !== "project" || standing === "invalid" || standing === "rejected") return undefined;
  const lines = JSON.stringify(written, null, 2).split("\n");
  return { written: lines.map(spelledOut).join("\n"), fingerprint, changed };
}

/** The row of an integration that is not installed. */
function catalogRow({ id, label, needsClient }: CatalogEntry): Server {
  const state = needsClient ? "unavailable" : "not-connected";
  return {
    id,
    label,
    integration: id,
    installed: false,
    state,
    ...worded("reason", needsClient),
    signingIn: false,
    prompts: [],
  };
}

export function catalogDetail(integration: CatalogEntry): ServerDetail {
  const { id: name, entry: definition, signIn: signInMethods } = integration;
  return { ...catalogRow(integration), name, definition, signInMethods, tools: [], resources: [], log: [] };
}

function signInMethods(
  catalog: CatalogEntry[],
  { entry: { definition } }: Resolved,
): ServerDetail["signInMethods"] {
  if (!definition || definition.type === "stdio") return [];
  return (
    (definition.oauth?.clientId ? undefined : matchByEndpoint(catalog, definition)?.signIn) ?? [
      "oauth",
      "token",
    ]
  );
}

function toolRows({ entry, chosen, server }: Resolved): ServerDetail["tools"] {
  return (server?.listing?.tools ?? []).map((tool) => ({
    name: tool.name,
    description: tool.description,
    readOnly: tool.readOnly,
    alwaysAllowed: false,
    ...(isFor("model", tool) ? { tokens: toolTokens(specOf(entry.id, tool)) } : { appOnly: true }),
    off: heldBack(chosen, tool),
    ...worded(
      "skipped",
      passesFilter(entry.filter ?? {}, tool.name)
        ? whySkipped(tool)
        : phrase("left out by the tool filter in {place}", {
            place: entry.foreign ? sourceLabels[entry.foreign.source] : "mcp.json",
          }),
    ),
  }));
}
