import type { ToolSpec } from "./tool.ts";

/** The tokens that one thing adds to a request. */
export interface Weight {
  own: number;
  /** By name, parts that a request has once for as long as anything in it needs them, such as a heading. */
  shared?: Record<string, number>;
}

/** How an engine's requests grow with servers. */
export interface Scales {
  /** Without its tools. */
  server(id: string): Weight;
  tool(spec: ToolSpec): Weight;
}

/**
 * For a request that is made of `present`, what it saves to take some of them out. Of weights that are not among
 * them, that is what it costs to put them in.
 */
export function savingsIn(present: Weight[]): (going: Weight[]) => number {
  const isPresent = new Set(present);
  const users = countUsers(present);
  return (going) => {
    const leaving = countUsers(going.filter((weight) => isPresent.has(weight)));
    const parts = new Map(going.flatMap(({ shared = {} }) => Object.entries(shared)));
    let saved = going.reduce((sum, { own }) => sum + own, 0);
    for (const [name, tokens] of parts) if (users.get(name) === leaving.get(name)) saved += tokens;
    return Math.max(0, saved);
  };
}

function countUsers(weights: Weight[]): Map<string, number> {
  const users = new Map<string, number>();
  for (const { shared } of weights) for (const name in shared) users.set(name, (users.get(name) ?? 0) + 1);
  return users;
}
