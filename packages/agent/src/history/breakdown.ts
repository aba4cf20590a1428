import type { ContextUse } from "@patchbay/contract";

export type Breakdown = NonNullable<ContextUse["breakdown"]>;

/** Estimates, in proportion and in whole tokens, so that they add up to the count that the provider gave. */
export function scaled({ prompt, servers, conversation }: Breakdown, total: number): Breakdown {
  const ofServers = (shares: Breakdown["servers"]) => shares.reduce((sum, { tokens }) => sum + tokens, 0);
  const scale = (tokens: number) =>
    Math.floor((tokens * total) / (prompt + ofServers(servers) + conversation));
  const shares = servers.map(({ id, tokens }) => ({ id, tokens: scale(tokens) }));
  return {
    prompt: total - scale(conversation) - ofServers(shares),
    conversation: scale(conversation),
    servers: shares,
  };
}
