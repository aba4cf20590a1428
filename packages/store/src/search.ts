import type { SearchMatch } from "@patchbay/contract";
import { and, type Column, desc, eq, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { codingAgent, transcriptItem } from "./schema.ts";
import { run } from "./sql-error.ts";

const snippet = { before: 40, length: 160 };

/** Titles, then messages, that hold `query` in any case. The most recently used chats come first. */
export async function search(
  db: Database,
  accountId: string,
  query: string,
  limit: number,
): Promise<SearchMatch[]> {
  // The collation is named because the database's own may fold only ASCII.
  const place = (column: Column) =>
    sql`strpos(lower(${column} collate "pg_c_utf8"), lower(${query}::text collate "pg_c_utf8"))`;
  const owned = eq(codingAgent.accountId, accountId);
  const chat = { agentId: codingAgent.id, title: codingAgent.title, workspace: codingAgent.workspace };
  const { id, position, words } = transcriptItem;
  const around = sql<string>`substr(${words}, greatest(1, ${place(words)} - ${snippet.before}), ${snippet.length})`;

  const titles = await run(
    db
      .select(chat)
      .from(codingAgent)
      .where(and(owned, sql`${place(codingAgent.title)} > 0`))
      .orderBy(desc(codingAgent.updatedAt))
      .limit(limit),
  );
  const messages = await run(
    db
      .select({ ...chat, item: { id, position, snippet: around } })
      .from(transcriptItem)
      .innerJoin(codingAgent, eq(codingAgent.id, transcriptItem.agentId))
      .where(and(owned, sql`${place(words)} > 0`))
      .orderBy(desc(codingAgent.updatedAt), desc(position))
      .limit(limit),
  );
  return [...titles, ...messages];
}
