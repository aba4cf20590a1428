import type { ServerOffer, ToolSpec } from "@patchbay/engine";
import type { Entry } from "../history/entries.ts";
import type { ShownServer } from "../prompt/servers.ts";
import type { Layout } from "./layout.ts";

/** What a request holds of an offer. */
export interface Selection {
  /** Some of the tools have to be loaded. */
  deferred: boolean;
  servers: ShownServer[];
  tools: ToolSpec[];
}

/** The tools that chips have named or a worker was handed, in that order. Whether one is granted is not decided here. */
export function loadedNames(entries: readonly Entry[]): Set<string> {
  return new Set(entries.flatMap((entry) => (entry.type === "loaded" ? entry.names : [])));
}

/** Only the offer is ever drawn from, so a tool that the layout has and the grant has not is simply not there. */
export function select(offer: ServerOffer, { deferred, upFront }: Layout): Selection {
  const byServer = Map.groupBy(offer.tools, (tool) => tool.origin?.server);
  const servers = offer.servers
    // One that is starting is left to a note, so that the prompt changes only when the tools do.
    .filter((server) => !server.starting)
    .map((server): ShownServer => {
      const { named, inUse = false } = deferred.get(server.id) ?? {};
      if (!named) return server;
      const all = byServer.get(server.id)?.map(({ name }) => name) ?? [];
      return {
        ...server,
        listed: { names: all.filter((name) => named.has(name)), total: all.length, inUse },
      };
    });
  const byName = new Map(offer.tools.map((tool) => [tool.name, tool]));
  return {
    deferred: servers.some(({ listed }) => listed?.total),
    servers,
    tools: [
      ...offer.tools.filter(({ origin }) => !origin || !deferred.has(origin.server)),
      ...upFront.flatMap((name) => byName.get(name) ?? []),
    ],
  };
}
