import type { SearchMatch } from "@patchbay/contract";
import { and, type Column, desc, eq, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { codingAgent, transcriptItem } from "./schema.ts";
import { run } from "./sql-error.ts";

const snippet = { before: 40, length: 160 };

/** Spells out each letter's cases, because a database's own collation may fold only ASCII. */
function inAnyCase(text: string): string {
  const escaped = (letter: string) => `\\U${letter.codePointAt(0)?.toString(16).padStart(8, "0")}`;
  const classes = [...text].map((letter) => {
    const upper = letter.toUpperCase();
    const cases = new Set([letter, upper, letter.toLowerCase(), upper.toLowerCase()]);
    return [...cases].filter((each) => [...each].length === 1).map(escaped);
  });
  return classes.map((letters) => `[${letters.join("")}]`).join("");
}

/** Titles, then messages, that hold `query` in any case. The most recently used chats come first. */
export async function search(
  db: Database,
  accountId: string,
  query: string,
  limit: number,
): Promise<SearchMatch[]> {
  const pattern = inAnyCase(query);
  const holds = (column: Column) => sql`${column} ~ ${pattern}`;
  const owned = eq(codingAgent.accountId, accountId);
  const chat = { agentId: codingAgent.id, title: codingAgent.title, workspace: codingAgent.workspace };
  const { id, position, words } = transcriptItem;
  const place = sql`regexp_instr(${words}, ${pattern})`;
  const around = sql<string>`substr(${words}, greatest(1, ${place} - ${snippet.before}), ${snippet.length})`;

  const titles = await run(
    db
      .select(chat)
      .from(codingAgent)
      .where(and(owned, holds(codingAgent.title)))
      .orderBy(desc(codingAgent.updatedAt))
      .limit(limit),
  );
  const messages = await run(
    db
      .select({ ...chat, item: { id, position, snippet: around } })
      .from(transcriptItem)
      .innerJoin(codingAgent, eq(codingAgent.id, transcriptItem.agentId))
      .where(and(owned, holds(words)))
      .orderBy(desc(codingAgent.updatedAt), desc(position))
      .limit(limit),
  );
  return [...titles, ...messages];
}
