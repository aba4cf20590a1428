import { join } from "node:path";
import { digest } from "@patchbay/system";
import { accountTokenQueries } from "./account-tokens.ts";
import { agentQueries } from "./agents.ts";
import { allowedToolQueries } from "./allowed-tools.ts";
import { attachmentQueries } from "./attachments.ts";
import { checkHealth } from "./backups/health.ts";
import type { UpkeepOptions } from "./database/upkeep.ts";
import type { Database, OpenDatabase } from "./database.ts";
import { engineSessions } from "./engine-sessions.ts";
import { historyQueries } from "./history.ts";
import { itemQueries } from "./items.ts";
import { listingQueries } from "./listings.ts";
import { presetQueries } from "./presets.ts";
import { projectPermissionQueries } from "./project-permissions.ts";
import { account } from "./schema.ts";
import { scheduleIndexing } from "./search/indexing.ts";
import { notingAgents, notingItems } from "./search/noting.ts";
import { Search } from "./search/search.ts";
import { searchSource } from "./search/source.ts";
import { run } from "./sql-error.ts";
import { toolListQueries } from "./tool-lists.ts";
import { type ExportOptions, exportData } from "./transfer/export.ts";
import { importData } from "./transfer/import.ts";
import { trustQueries } from "./trust.ts";

/**
 * Data is reached only through `of(account)`, which scopes every query. Failures are `SqlError`s. Without a
 * `searchFolder`, the search's indexes are in memory.
 */
export function createStore(db: OpenDatabase, searchFolder?: string) {
  const searches = new Map<string, Search>();
  function searchOf(accountId: string): Search {
    const search =
      searches.get(accountId) ??
      new Search(
        searchSource(db, accountId),
        searchFolder && join(searchFolder, `${digest(accountId)}.sqlite`),
      );
    searches.set(accountId, search);
    return search;
  }

  return {
    /** Keeps the search's indexes up to date. Returns the function that ends it. */
    index: (options: Pick<UpkeepOptions, "busy" | "onFailure">) =>
      scheduleIndexing(() => [...searches.values()], options),

    async closeIndexes(): Promise<void> {
      for (const search of searches.values()) await search.close();
    },

    async addAccount(id: string): Promise<void> {
      await run(db.insert(account).values({ id }).onConflictDoNothing());
    },

    accounts: async () => (await run(db.select({ id: account.id }).from(account))).map((row) => row.id),

    tokens: accountTokenQueries(db),

    /** Every account's data. Other queries go on meanwhile. */
    export: (file: string, options: ExportOptions) => exportData(db.$client, file, options),

    /** A Postgres server is its operator's to check and back up. */
    check: async () =>
      db.$folder ? run(checkHealth(db.$client, db.$folder)) : ({ state: "external" } as const),

    of: (accountId: string) => ({
      ...accountQueries(db, accountId, searchOf(accountId)),
      search: (query: string, limit: number, signal?: AbortSignal) =>
        searchOf(accountId).find({ query, limit, signal }),
      /** The caller has found the chat in this account. */
      exportChat: (chat: string, file: string) => exportData(db.$client, file, { chat }),
      /** Takes what `exportChat` wrote. A chat that is here stays as it is. */
      importChat: (chat: string, file: string) =>
        importData(db.$client, file, async () => searchOf(accountId).changed(chat, true)),
      /** Inside `work`, use only the queries that it is given: all others wait for it to end. */
      transaction: <T>(work: (queries: AccountQueries) => Promise<T>): Promise<T> =>
        run(db.transaction((tx) => work(accountQueries(tx, accountId, searchOf(accountId))))),
    }),
  };
}

function accountQueries(db: Database, accountId: string, search: Search) {
  return {
    agents: notingAgents(agentQueries(db, accountId), search),
    items: (agentId: string) => notingItems(itemQueries(db, accountId, agentId), agentId, search),
    history: (agentId: string) => historyQueries(db, accountId, agentId),
    engineSessions: (workspace: string) => engineSessions(db, accountId, workspace),
    toolLists: (agentId: string) => toolListQueries(db, accountId, agentId),
    presets: presetQueries(db, accountId),
    projectPermissions: projectPermissionQueries(db, accountId),
    attachments: attachmentQueries(db, accountId),
    listings: listingQueries(db, accountId),
    trust: trustQueries(db, accountId),
    allowedTools: allowedToolQueries(db, accountId),
  };
}

export type AccountQueries = ReturnType<typeof accountQueries>;
export type Store = ReturnType<typeof createStore>;
export type AccountStore = ReturnType<Store["of"]>;
