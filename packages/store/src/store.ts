import { accountTokenQueries } from "./account-tokens.ts";
import { agentQueries } from "./agents.ts";
import { allowedToolQueries } from "./allowed-tools.ts";
import { attachmentQueries } from "./attachments.ts";
import { checkHealth } from "./backups/health.ts";
import type { Database, OpenDatabase } from "./database.ts";
import { engineSessions } from "./engine-sessions.ts";
import { historyQueries } from "./history.ts";
import { itemQueries } from "./items.ts";
import { listingQueries } from "./listings.ts";
import { presetQueries } from "./presets.ts";
import { projectPermissionQueries } from "./project-permissions.ts";
import { account } from "./schema.ts";
import { search } from "./search.ts";
import { run } from "./sql-error.ts";
import { toolListQueries } from "./tool-lists.ts";
import { type ExportOptions, exportData } from "./transfer/export.ts";
import { importData } from "./transfer/import.ts";
import { trustQueries } from "./trust.ts";

/** Data is reached only through `of(account)`, which scopes every query. Failures are `SqlError`s. */
export function createStore(db: OpenDatabase) {
  return {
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
      ...accountQueries(db, accountId),
      /** The caller has found the chat in this account. */
      exportChat: (chat: string, file: string) => exportData(db.$client, file, { chat }),
      /** Takes what `exportChat` wrote. A chat that is here stays as it is. */
      importChat: (file: string) => importData(db.$client, file, async () => {}),
      /** Inside `work`, use only the queries that it is given: all others wait for it to end. */
      transaction: <T>(work: (queries: AccountQueries) => Promise<T>): Promise<T> =>
        run(db.transaction((tx) => work(accountQueries(tx, accountId)))),
    }),
  };
}

function accountQueries(db: Database, accountId: string) {
  return {
    agents: agentQueries(db, accountId),
    items: (agentId: string) => itemQueries(db, accountId, agentId),
    history: (agentId: string) => historyQueries(db, accountId, agentId),
    engineSessions: (workspace: string) => engineSessions(db, accountId, workspace),
    toolLists: (agentId: string) => toolListQueries(db, accountId, agentId),
    presets: presetQueries(db, accountId),
    projectPermissions: projectPermissionQueries(db, accountId),
    attachments: attachmentQueries(db, accountId),
    listings: listingQueries(db, accountId),
    trust: trustQueries(db, accountId),
    search: (query: string, limit: number) => search(db, accountId, query, limit),
    allowedTools: allowedToolQueries(db, accountId),
  };
}

export type AccountQueries = ReturnType<typeof accountQueries>;
export type Store = ReturnType<typeof createStore>;
export type AccountStore = ReturnType<Store["of"]>;
