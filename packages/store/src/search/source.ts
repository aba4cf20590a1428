import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "../database.ts";
import { findableKinds, wordsOf } from "../item-words.ts";
import { itemQueries } from "../items.ts";
import { run, SqlError } from "../sql-error.ts";
import { parseItem } from "../stored-item.ts";

const most = { chats: 2000, items: 50, bytes: 2 ** 14 };

const Stamps = z.array(z.tuple([z.number(), z.string(), z.string(), z.number()]));
const Chats = z.array(
  z.object({
    id: z.string(),
    title: z.string(),
    workspace: z.string(),
    stamp: z.string(),
    usedAt: z.number(),
  }),
);
export type Chat = z.infer<typeof Chats>[number];

const Rows = z.array(
  z.tuple([z.string(), z.string(), z.number(), z.number(), z.string().nullable(), z.string().nullable()]),
);
export interface Findable {
  chat: string;
  id: string;
  position: number;
  seq: number;
  words: string;
}

const usedAt = sql`date_part('epoch', updated_at)`;
/** Every turn and every change of the title gives a chat another. */
const stamp = sql`revision || ' ' || ${usedAt}`;

const kinds = sql.raw(findableKinds.map((kind) => `'%"kind":"${kind}"%'`).join());
/** Release 0.1.0 stored no words for calls, and none for the names of attachments. No call's output is read for this. */
const lacksWords = sql`case when words is null then left(item, 300) like any (array[${kinds}])
  when starts_with(item, '{"kind":"tool"') then false else strpos(item, '"attachments":[') > 0 end`;
const ifShort = (column: string) =>
  sql.raw(`case when octet_length(${column}) <= ${most.bytes} then ${column} end`);

/** What a search reads of one account's chats. No statement holds another query up for long. */
export function searchSource(db: Database, accountId: string) {
  /** One value of JSON is read several times as fast as its rows. */
  async function list(row: SQL, from: SQL): Promise<unknown> {
    const result = await run(
      db.execute(sql`select coalesce(json_agg(${row}), '[]')::text as rows from ${from}`),
    );
    return JSON.parse(z.tuple([z.object({ rows: z.string() })]).parse(result)[0].rows);
  }

  /** Of an item that cannot be understood there is nothing to find. */
  async function wordsFromItem(chat: string, id: string, json: string | null): Promise<string> {
    try {
      const item = json ? parseItem(json) : await itemQueries(db, accountId, chat).get(id);
      return item ? wordsOf(item) : "";
    } catch (error) {
      if (error instanceof SqlError) throw error;
      return "";
    }
  }

  /** For each that is `wanted`, the items of its chat that `which` picks. */
  async function read(
    wanted: { chat: string; item?: string; seq?: number }[],
    which: SQL,
  ): Promise<Findable[]> {
    const rows = await list(
      sql`json_build_array(agent_id, id, position, seq,
        case when lacking then null when words is null then '' else ${ifShort("words")} end,
        case when lacking then ${ifShort("found.item")} end)`,
      sql`jsonb_to_recordset(${JSON.stringify(wanted.map(({ chat, item, seq }) => ({ chat, key: item, since: seq })))}::text::jsonb)
          wanted (chat uuid, key text, since int),
        lateral (select agent_id, id, position, seq, words, item, ${lacksWords} as lacking from transcript_item
          where agent_id = wanted.chat and account_id = ${accountId} and ${which}) found`,
    );
    const found: Findable[] = [];
    for (const [chat, id, position, seq, words, json] of Rows.parse(rows))
      found.push({ chat, id, position, seq, words: words ?? (await wordsFromItem(chat, id, json)) });
    return found;
  }

  return {
    /** Every chat's id and stamp, the last used last. */
    async stamps(): Promise<[id: string, stamp: string][]> {
      const all: z.infer<typeof Stamps> = [];
      for (let after = 0, more = true; more; ) {
        const page = Stamps.parse(
          await list(
            sql`json_build_array(ordinal, id, ${stamp}, ${usedAt})`,
            sql`(select ordinal, id, revision, updated_at from coding_agent
              where account_id = ${accountId} and ordinal > ${after}::bigint order by ordinal limit ${most.chats}) page`,
          ),
        );
        all.push(...page);
        after = Math.max(...page.map(([ordinal]) => ordinal));
        more = page.length === most.chats;
      }
      return all.sort((a, b) => a[3] - b[3] || a[0] - b[0]).map(([, id, stamped]) => [id, stamped]);
    },

    /** Those of `ids` that exist, by their ids. */
    async chats(ids: string[]): Promise<Map<string, Chat>> {
      if (ids.length === 0) return new Map();
      const rows = await list(
        sql`json_build_object('id', id, 'title', title, 'workspace', workspace, 'stamp', ${stamp}, 'usedAt', ${usedAt})`,
        sql`jsonb_array_elements_text(${JSON.stringify(ids)}::text::jsonb) wanted (chat),
          lateral (select * from coding_agent where id = wanted.chat::uuid and account_id = ${accountId} limit 1) found`,
      );
      return new Map(Chats.parse(rows).map((chat) => [chat.id, chat]));
    },

    items: (wanted: { chat: string; item: string }[]) => read(wanted, sql`id = wanted.key limit 1`),

    /** Each chat's items from after its `seq`, some at a time. A chat is `done` with its last. */
    async *itemsAfter(chats: { chat: string; seq: number }[]) {
      for (let wanted = chats; wanted.length > 0; ) {
        const rows = await read(wanted, sql`seq > wanted.since order by seq limit ${most.items}`);
        const byChat = Map.groupBy(rows, ({ chat }) => chat);
        const batch = wanted.map(({ chat, seq }) => {
          const items = byChat.get(chat) ?? [];
          const last = Math.max(seq, ...items.map((item) => item.seq));
          return { chat, items, seq: last, done: items.length < most.items };
        });
        yield batch;
        wanted = batch.filter(({ done }) => !done);
      }
    },
  };
}

export type SearchSource = ReturnType<typeof searchSource>;
