import type { Server, ServerDetail } from "@patchbay/contract";
import type { CatalogEntry } from "./catalog/catalog.ts";
import { matchByEndpoint, matchByName, matchIntegration } from "./catalog/match.ts";
import { passesFilter } from "./config/entry.ts";
import type { Resolved } from "./resolver.ts";

export function serverRow(catalog: CatalogEntry[], resolved: Resolved): Server {
  const { entry, status, server, remote } = resolved;
  const listing = server?.listing;
  return {
    id: entry.id,
    // Two entries can share an endpoint, and only their names tell them apart.
    label: matchByName(catalog, entry.name)?.label ?? entry.name,
    integration: matchIntegration(catalog, entry)?.id,
    installed: true,
    state: status.state,
    reason: status.state === "error" ? status.reason : (remote?.signIn.problem ?? status.reason),
    signingIn: remote?.signIn.attempt !== undefined,
    toolCount: listing && toolRows(resolved).filter((tool) => !tool.skipped).length,
    prompts: server?.offered?.prompts ?? [],
  };
}

export function serverDetail(catalog: CatalogEntry[], resolved: Resolved): ServerDetail {
  const { entry, server, remote } = resolved;
  return {
    ...serverRow(catalog, resolved),
    name: entry.name,
    file: entry.file,
    definition: entry.definition,
    signInMethods: signInMethods(catalog, resolved),
    credential: server?.credential?.kind,
    protocolVersion: server?.listing?.protocolVersion,
    tools: toolRows(resolved),
    resources: server?.listing?.resources ?? [],
    log: (server ?? remote?.server)?.log() ?? [],
  };
}

/** The row of an integration that is not installed. */
export function catalogRow({ id, label, needsClient }: CatalogEntry): Server {
  const state = needsClient ? "unavailable" : "not-connected";
  return {
    id,
    label,
    integration: id,
    installed: false,
    state,
    reason: needsClient,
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

function toolRows({ entry, server }: Resolved): ServerDetail["tools"] {
  return (server?.listing?.tools ?? []).map(({ name, description, readOnly, skipped }) => ({
    name,
    description,
    readOnly,
    alwaysAllowed: false,
    skipped: passesFilter(entry.filter ?? {}, name) ? skipped : "left out by the tool filter in mcp.json",
  }));
}
