import { builtinEngine } from "@patchbay/contract";
import { and, eq, isNotNull, ne, or, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { codingAgent, historyEntry } from "./schema.ts";
import { run } from "./sql-error.ts";

/** The start of an external engine's entry, signed or as the first release stored it. */
const start = '^(?:."engine":"[^"]*","entry":)?."sessionId":"([^"]+)"';

/** The ids by which external engines know the conversations of a folder's chats. */
export async function engineSessions(db: Database, accountId: string, workspace: string): Promise<string[]> {
  const id = sql<string | null>`substring(left(${historyEntry.entry}, 300) from ${start}::text)`;
  const rows = await run(
    db
      .selectDistinct({ id })
      .from(historyEntry)
      .innerJoin(codingAgent, eq(codingAgent.id, historyEntry.agentId))
      .where(
        and(
          eq(codingAgent.accountId, accountId),
          eq(codingAgent.workspace, workspace),
          or(ne(codingAgent.engine, builtinEngine), isNotNull(codingAgent.formerEngines)),
        ),
      ),
  );
  return rows.flatMap((row) => row.id ?? []);
}
