import type { WholeOffer } from "@patchbay/engine";
import type { PooledServer } from "../pool/pooled-server.ts";
import type { Granted } from "./decide.ts";
import { resourceTools } from "./resources.ts";
import { Toolset } from "./toolset.ts";

/** A server that a turn would be granted if it were switched on. */
export interface Possible {
  granted: Granted;
  on: boolean;
  /** Where the chat's Read-only leads to another endpoint, the usual one. */
  usual?: PooledServer;
}

/**
 * Follows what a turn would be offered with every switch on. It reads the cache, and starts nothing. What the turn
 * does not use is read only once, so that another chat's meeting it changes nothing in mid-turn.
 */
export function followWholeOffer(possible: Possible[]): () => WholeOffer {
  const toolset = new Toolset();
  const all = possible.map(({ granted, on, usual }) => {
    const { server, chosen } = granted;
    const unswitched = { ...granted, chosen: { ...chosen, disabledTools: undefined, readOnly: undefined } };
    const unused = [usual ?? [], on ? [] : server].flat();
    for (const { offered } of unused) if (offered) toolset.add(unswitched, offered);
    const widest = unused[0];
    const unmet = widest && !widest.offered && ["unchecked", "starting"].includes(widest.status().state);
    return { unswitched, on, unmet };
  });

  return () => {
    const servers = all.flatMap(({ unswitched, on, unmet }) => {
      const { id, server } = unswitched;
      if (on && server.offered) toolset.add(unswitched, server.offered);
      const listing = toolset.listings.get(unswitched);
      const starting = on && server.status().state === "starting";
      if (!listing && !unmet && !starting) return [];
      return { id, instructions: listing?.instructions?.toWellFormed(), ...(unmet && { unmet }) };
    });
    return { servers, tools: [...toolset.specs(), ...(toolset.withResources.size > 0 ? resourceTools : [])] };
  };
}
