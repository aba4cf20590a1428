import type { agentQueries } from "../agents.ts";
import type { ItemQueries } from "../items.ts";
import type { Search } from "./search.ts";

type AgentQueries = ReturnType<typeof agentQueries>;
type Notes = Pick<Search, "changed">;

// These tell the search of each write once it is made. Inside a transaction that is before the commit, which is soon
// enough, since no other query can run until then.

export function notingAgents(agents: AgentQueries, search: Notes): AgentQueries {
  return {
    ...agents,
    async create(agent) {
      const row = await agents.create(agent);
      search.changed(row.id);
      return row;
    },
    async update(id, update) {
      const row = await agents.update(id, update);
      if (row) search.changed(row.id);
      return row;
    },
    set: (id, update) => agents.set(id, update).finally(() => search.changed(id)),
    delete: (id) => agents.delete(id).finally(() => search.changed(id, true)),
  };
}

export function notingItems(items: ItemQueries, chat: string, search: Notes): ItemQueries {
  return {
    ...items,
    put: (...given) => items.put(...given).finally(() => search.changed(chat)),
    delete: (ids) => items.delete(ids).finally(() => search.changed(chat, true)),
  };
}
