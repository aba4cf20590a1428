import { parseExactJson } from "@patchbay/contract";
import { and, asc, eq, notLike, sql } from "drizzle-orm";
import { z } from "zod";
import { among } from "./among.ts";
import type { Database } from "./database.ts";
import { prepared } from "./prepared.ts";
import { historyEntry } from "./schema.ts";
import { run } from "./sql-error.ts";

const Told = z.object({
  messages: z.array(z.string()),
  notes: z.array(z.string()),
  missed: z.boolean().optional(),
});
/** What an entry brought to the model: messages by their ids, notes by their text, and all that other engines had had. */
export type Told = z.infer<typeof Told>;

/** `needs` is how many of its engine's records, up to this one, the engine still reads. */
const Signed = z.object({
  engine: z.string(),
  needs: z.int().optional(),
  told: Told.optional(),
  entry: z.unknown(),
});
/** An entry of the first release is stored bare, and has no `engine`. */
export type HistoryRecord = Partial<z.infer<typeof Signed>> & { messageId: string };

function parse({ messageId, entry }: { messageId: string; entry: string }): HistoryRecord {
  const stored: unknown = parseExactJson(entry);
  return { messageId, ...(Signed.safeParse(stored).data ?? { entry: stored }) };
}

/** A statement can have only so many parameters. */
const rowsPerInsert = 2000;

const insertOne = prepared((db) =>
  db.insert(historyEntry).values({
    accountId: sql.placeholder("accountId"),
    agentId: sql.placeholder("agentId"),
    messageId: sql.placeholder("messageId"),
    entry: sql.placeholder("entry"),
  }),
);

/** Goes back from the end, reading only how each record begins: with its engine's `signature`, and with its `mark` if it has `needs`. */
const stillNeeded = prepared((db) => {
  const { entry, ordinal, messageId } = historyEntry;
  const [signature, mark] = [sql.placeholder("signature"), sql.placeholder("mark")];
  const inChat = and(
    eq(historyEntry.accountId, sql.placeholder("accountId")),
    eq(historyEntry.agentId, sql.placeholder("agentId")),
  );
  // The offset keeps Postgres from looking into every record before it sorts them.
  const latestFirst = sql`(select ordinal, entry from ${historyEntry} where ${inChat} order by ordinal desc offset 0)`;
  const needed = sql`${ordinal} >= coalesce((
    select (
      select ordinal from ${latestFirst} own
      where own.ordinal <= marked.ordinal and (starts_with(entry, ${signature}) or not starts_with(entry, '{"engine":'))
      offset marked.needs - 1 limit 1)
    from (
      select ordinal, split_part(substr(entry, length(${mark}::text) + 1, 12), ',', 1)::int as needs
      from ${latestFirst} latest where starts_with(entry, ${mark}) limit 1) marked), 0)`;
  return db.select({ messageId, entry }).from(historyEntry).where(and(inChat, needed)).orderBy(asc(ordinal));
});

/** The engines' own records of the conversation. The store keeps an `entry` byte for byte and never looks into it. */
export function historyQueries(db: Database, accountId: string, agentId: string) {
  const inChat = and(eq(historyEntry.accountId, accountId), eq(historyEntry.agentId, agentId));
  const { entry, ordinal, messageId } = historyEntry;

  return {
    /** `messageId` began the turn that writes them. */
    async append(messageId: string, records: z.infer<typeof Signed>[]): Promise<void> {
      const rows = records.map((record) => ({
        accountId,
        agentId,
        messageId,
        entry: JSON.stringify(record),
      }));
      if (rows.length === 1) await run(insertOne(db).execute(rows[0]));
      else while (rows.length > 0) await run(db.insert(historyEntry).values(rows.splice(0, rowsPerInsert)));
    },

    /** Gives the first release's entries their engine, and keeps their bytes. */
    async sign(engine: string): Promise<void> {
      const signed = sql`${`{"engine":${JSON.stringify(engine)},"entry":`}::text || ${entry} || '}'`;
      await run(
        db
          .update(historyEntry)
          .set({ entry: signed })
          .where(and(inChat, notLike(entry, '{"engine":%'))),
      );
    },

    all: async (): Promise<HistoryRecord[]> =>
      (await run(db.select({ messageId, entry }).from(historyEntry).where(inChat).orderBy(asc(ordinal)))).map(
        parse,
      ),

    /** Every engine's records, from the first that `engine` still needs. */
    async inView(engine: string): Promise<HistoryRecord[]> {
      const signature = `{"engine":${JSON.stringify(engine)},`;
      const values = { accountId, agentId, signature, mark: `${signature}"needs":` };
      return (await run(stillNeeded(db).execute(values))).map(parse);
    },

    /** As stored, for `replace`. */
    rows: () => run(db.select({ messageId, entry }).from(historyEntry).where(inChat).orderBy(asc(ordinal))),

    async replace(rows: { messageId: string; entry: string }[]): Promise<void> {
      await run(db.delete(historyEntry).where(inChat));
      for (const row of rows) await run(insertOne(db).execute({ accountId, agentId, ...row }));
    },

    /** Deletes what the turns of these messages wrote, and returns what the model thereby no longer has, and whose it was. */
    async drop(messageIds: string[]): Promise<Told & { engines: string[] }> {
      const ofTurns = and(inChat, among(historyEntry.messageId, messageIds));
      const rows = await run(db.delete(historyEntry).where(ofTurns).returning({ messageId, entry, ordinal }));
      const records = rows.sort((a, b) => a.ordinal - b.ordinal).map(parse);
      return {
        messages: records.flatMap(({ told }) => told?.messages ?? []),
        notes: records.flatMap(({ told }) => told?.notes ?? []),
        engines: records.flatMap(({ engine }) => engine ?? []),
      };
    },
  };
}
