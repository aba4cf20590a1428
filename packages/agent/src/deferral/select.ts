import { type ServerOffer, type ToolSpec, tokensIn, toolTokens } from "@patchbay/engine";
import type { Entry } from "../history/entries.ts";
import { type ShownServer, serverText } from "../prompt/servers.ts";

const budgetTokens = 8000;

/** About as many as fill the budget again. Beyond them, tools are found by search. */
const mostNames = 1000;

/** What a request holds of an offer. */
export interface Selection {
  deferred: boolean;
  servers: ShownServer[];
  tools: ToolSpec[];
}

/** Every tool that the chat has loaded or called, in that order. Whether it is granted now is not decided here. */
export function loadedNames(entries: readonly Entry[]): Set<string> {
  const names = new Set<string>();
  for (const entry of entries) {
    if (entry.type === "loaded") for (const name of entry.names) names.add(name);
    if (entry.type === "assistant")
      for (const part of entry.parts) if (part.type === "call") names.add(part.name);
  }
  return names;
}

/**
 * All of an offer that is within the budget. Of a larger one, the tools' names and the schemas of those `loaded`.
 * Only the offer is ever drawn from, so a loaded tool that has left the grant is simply not there.
 */
export function select(offer: ServerOffer, loaded: ReadonlySet<string>, window: number): Selection {
  // One that is starting is left to a note, so that the prompt changes only when the tools do.
  const ready = offer.servers.filter((server) => !server.starting);
  if (!exceeds(ready, offer.tools, Math.min(budgetTokens, window / 4)))
    return { deferred: false, servers: ready, tools: offer.tools };

  const byServer = Map.groupBy(offer.tools, (tool) => tool.origin?.server);
  const share = fairShare(ready.map(({ id }) => byServer.get(id)?.length ?? 0));
  const servers = ready.map((server): ShownServer => {
    const names = byServer.get(server.id)?.map(({ name }) => name);
    if (!names) return server;
    const inUse = names.some((name) => loaded.has(name));
    return { ...server, listed: { names: names.slice(0, share), total: names.length, inUse } };
  });
  const byName = new Map(offer.tools.filter(({ origin }) => origin).map((tool) => [tool.name, tool]));
  const tools = [
    ...(byServer.get(undefined) ?? []),
    ...[...loaded].flatMap((name) => byName.get(name) ?? []),
  ];
  return { deferred: true, servers, tools };
}

/** Stops counting at the budget, since an offer can be a hundred times that. */
function exceeds(servers: ShownServer[], tools: ToolSpec[], budget: number): boolean {
  let left = budget;
  const overdraws = (tokens: number) => {
    left -= tokens;
    return left < 0;
  };
  return (
    tools.some((tool) => overdraws(toolTokens(tool))) ||
    servers.some((server) => overdraws(tokensIn(serverText(server))))
  );
}

/** The most names for one server, such that small servers keep all of theirs and large ones share the rest. */
function fairShare(counts: number[]): number {
  let room = mostNames;
  for (const [index, count] of counts.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(room / (counts.length - index));
    if (count > share) return share;
    room -= count;
  }
  return mostNames;
}
