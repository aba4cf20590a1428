import { type Item, toStorableText } from "@patchbay/contract";
import { and, asc, desc, eq, gt, gte, max, type SQL, sql } from "drizzle-orm";
import { among } from "./among.ts";
import type { Database } from "./database.ts";
import { holdsImages, moveImages } from "./item-images.ts";
import { wordsOf } from "./item-words.ts";
import { prepared } from "./prepared.ts";
import { transcriptItem } from "./schema.ts";
import { run } from "./sql-error.ts";
import { parseItem } from "./stored-item.ts";

const upsert = prepared((db) => {
  const { placeholder } = sql;
  const changing = {
    position: sql`${placeholder("position")}`,
    seq: sql`${placeholder("seq")}`,
    open: sql`${placeholder("open")}`,
    item: sql`${placeholder("item")}`,
    words: sql`${placeholder("words")}`,
  };
  return db
    .insert(transcriptItem)
    .values({
      accountId: placeholder("accountId"),
      agentId: placeholder("agentId"),
      id: placeholder("id"),
      ...changing,
    })
    .onConflictDoUpdate({
      target: [transcriptItem.agentId, transcriptItem.id],
      set: changing,
      setWhere: eq(transcriptItem.accountId, placeholder("accountId")),
    });
});

/** A longer item is read by itself, so that no statement holds a page of them. */
const mostAtOnce = 2 ** 18;

const stored = {
  id: transcriptItem.id,
  item: sql<
    string | null
  >`case when octet_length(${transcriptItem.item}) <= ${sql.raw(`${mostAtOnce}`)} then ${transcriptItem.item} end`,
};

const openItems = prepared((db) =>
  db
    .select(stored)
    .from(transcriptItem)
    .where(
      and(
        eq(transcriptItem.accountId, sql.placeholder("accountId")),
        eq(transcriptItem.agentId, sql.placeholder("agentId")),
        sql`${transcriptItem.open}`,
      ),
    )
    .orderBy(asc(transcriptItem.position)),
);

export function itemQueries(db: Database, accountId: string, agentId: string) {
  const inChat = and(eq(transcriptItem.accountId, accountId), eq(transcriptItem.agentId, agentId));
  const select = (filter: SQL | undefined) =>
    db.select(stored).from(transcriptItem).where(and(inChat, filter));
  const one = (id: string) => and(inChat, eq(transcriptItem.id, id));
  const readLong = async (id: string) =>
    (await run(db.select({ item: transcriptItem.item }).from(transcriptItem).where(one(id))))[0]?.item;

  async function parse(rows: { id: string; item: string | null }[]): Promise<Item[]> {
    const items: Item[] = [];
    for (const row of rows) {
      const json = row.item ?? (await readLong(row.id));
      if (!json) continue;
      const item = parseItem(json);
      items.push(holdsImages(item) ? await lighten(item) : item);
    }
    return items;
  }

  /** Release 0.1.0 kept images in their items. One that cannot be moved, as on a full disk, is read as it is. */
  function lighten(item: Item): Promise<Item> {
    const moving = db.transaction(async (tx) => {
      const light = await moveImages(tx, { accountId, agentId }, item);
      await tx
        .update(transcriptItem)
        .set({ item: JSON.stringify(light) })
        .where(and(one(item.id), eq(transcriptItem.seq, item.seq)));
      return light;
    });
    return moving.catch(() => item);
  }

  async function write(on: Database, item: Item, open: boolean): Promise<Item> {
    const { id, position, seq } = item;
    const values = { accountId, agentId, id, position, seq, open, item: JSON.stringify(item) };
    await upsert(on).execute({ ...values, words: wordsOf(item) });
    return item;
  }

  /** The last `limit` items before a position, in transcript order. */
  async function page(limit: number, before?: number): Promise<{ items: Item[]; hasEarlier: boolean }> {
    const earlier = before === undefined ? undefined : sql`${transcriptItem.position} < ${before}::bigint`;
    const rows = await run(
      select(earlier)
        .orderBy(desc(transcriptItem.position))
        .limit(limit + 1),
    );
    return { items: (await parse(rows.slice(0, limit))).reverse(), hasEarlier: rows.length > limit };
  }

  return {
    /** Gives the item as it is stored, which names its large images. */
    put: (item: Item, open: boolean): Promise<Item> =>
      run(
        holdsImages(item)
          ? db.transaction(async (tx) => write(tx, await moveImages(tx, { accountId, agentId }, item), open))
          : write(db, item, open),
      ),

    page,

    get: async (id: string): Promise<Item | undefined> =>
      (await parse(await run(select(eq(transcriptItem.id, toStorableText(id))))))[0],

    /** Everything from a position on, in transcript order. */
    from: async (position: number) =>
      parse(await run(select(gte(transcriptItem.position, position)).orderBy(asc(transcriptItem.position)))),

    async delete(ids: string[]): Promise<void> {
      await run(db.delete(transcriptItem).where(and(inChat, among(transcriptItem.id, ids))));
    },

    async setOpen(ids: string[], open: boolean): Promise<void> {
      await run(
        db
          .update(transcriptItem)
          .set({ open })
          .where(and(inChat, among(transcriptItem.id, ids))),
      );
    },

    changedAfter: async (seq: number) =>
      parse(await run(select(gt(transcriptItem.seq, seq)).orderBy(asc(transcriptItem.position)))),

    open: async () => parse(await run(openItems(db).execute({ accountId, agentId }))),

    /** The latest message whose turn began and has no end. */
    async unansweredMessage(): Promise<Item | undefined> {
      for (let before: number | undefined; ; ) {
        const { items, hasEarlier } = await page(200, before);
        const mark = items.findLast(
          (item) => item.kind === "turn-end" || (item.kind === "user" && !item.delivery && !item.steered),
        );
        if (mark || !hasEarlier) return mark?.kind === "user" ? mark : undefined;
        before = items[0]?.position;
      }
    },

    async lastSeq(): Promise<number> {
      const [row] = await run(
        db
          .select({ seq: max(transcriptItem.seq) })
          .from(transcriptItem)
          .where(inChat),
      );
      return row?.seq ?? 0;
    },
  };
}

export type ItemQueries = ReturnType<typeof itemQueries>;
