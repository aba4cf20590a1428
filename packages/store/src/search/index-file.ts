import { mkdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { z } from "zod";
import { codeOf } from "../sql-error.ts";
import { type Field, gramsIn, gramsWanted } from "./grams.ts";
import { searchable } from "./text.ts";

/** Raise it when the same chat would give other grams, and every index is made again. */
const format = 1;

const schema = `
  create table chat (key integer primary key, id text not null unique, stamp text not null, seq integer not null);
  create table entry (key integer primary key autoincrement, chat integer not null, item text not null, unique (chat, item));
  create virtual table gram using fts5 (grams, content = '', contentless_delete = 1, detail = none, tokenize = ascii);
  insert into gram (gram, rank) values ('automerge', 8);
  pragma user_version = ${format};`;

const Candidates = z.array(z.object({ key: z.number(), chat: z.string(), item: z.string() }));
export type Candidate = z.infer<typeof Candidates>[number];

export interface Addition {
  chat: string;
  /** What the index had of the chat goes first. */
  afresh: boolean;
  /** The title's id is empty. */
  entries: { id: string; words: string }[];
  /** Of the last item that the index has. */
  seq: number;
  /** Says how the chat stood when it was read. Empty while some of it is still to come. */
  stamp: string;
}

export const isIndexFailure = (error: unknown) =>
  codeOf(error) === "ERR_SQLITE_ERROR" || (error instanceof Error && "syscall" in error);

/**
 * Which titles and items of one account may hold a text. It has none of their words, and can be made again from the
 * database at any time.
 */
export class IndexFile {
  readonly #db: DatabaseSync;

  /** Without a `file`, it is in memory. */
  constructor(file: string | undefined) {
    if (file) mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    this.#db = new DatabaseSync(file ?? ":memory:");
    try {
      this.#db.exec(
        "pragma locking_mode = exclusive; pragma journal_mode = wal; pragma synchronous = normal",
      );
      if (this.#db.prepare("pragma user_version").get()?.user_version !== format)
        this.#db.exec(
          `begin; drop table if exists chat; drop table if exists entry; drop table if exists gram; ${schema} commit`,
        );
    } catch (error) {
      this.#db.close();
      throw error;
    }
  }

  static remove(file: string): void {
    for (const ending of ["-wal", ""]) rmSync(file + ending, { force: true });
  }

  /** By the id of each chat. */
  stamps(): Map<string, string> {
    const all = this.#db.prepare("select json_group_array(json_array(id, stamp)) as stamps from chat").get();
    return new Map(JSON.parse(String(all?.stamps)));
  }

  seqOf(chat: string): number {
    return Number(this.#db.prepare("select seq from chat where id = ?").get(chat)?.seq ?? 0);
  }

  write(additions: Addition[], deleted: string[]): void {
    const db = this.#db;
    const ofChat = "chat = (select key from chat where id = ?)";
    const dropAll = db.prepare(`delete from entry where ${ofChat} returning key`);
    const dropOne = db.prepare(`delete from entry where ${ofChat} and item = ? returning key`);
    const dropGrams = db.prepare("delete from gram where rowid = ?");
    const putChat = db.prepare(`insert into chat (id, stamp, seq) values (?, ?, ?)
      on conflict (id) do update set stamp = excluded.stamp, seq = excluded.seq returning key`);
    const putEntry = db.prepare("insert into entry (chat, item) values (?, ?)");
    const putGrams = db.prepare("insert into gram (rowid, grams) values (?, ?)");

    db.exec("begin");
    const dropped = deleted.flatMap((chat) => dropAll.all(chat));
    for (const chat of deleted) db.prepare("delete from chat where id = ?").run(chat);
    const added = additions.flatMap(({ chat, afresh, entries, seq, stamp }) => {
      const old = afresh ? dropAll.all(chat) : entries.flatMap(({ id }) => dropOne.all(chat, id));
      for (const row of old) dropped.push(row);
      const key = Number(putChat.get(chat, stamp, seq)?.key);
      return entries
        .filter(({ words }) => words)
        .map((entry) => ({ ...entry, key: putEntry.run(key, entry.id).lastInsertRowid }));
    });
    // These come last and in order, since anything else makes FTS5 write out what it has gathered.
    for (const key of dropped.map((row) => Number(row.key)).sort((a, b) => a - b)) dropGrams.run(key);
    for (const { key, id, words } of added)
      putGrams.run(key, gramsIn(searchable(words), id ? "message" : "title"));
    db.exec("commit");
  }

  /** The latest first, from below the key `before`. */
  candidates(terms: string[], field: Field, limit: number, before = Number.MAX_SAFE_INTEGER): Candidate[] {
    const grams = gramsWanted(terms, field);
    const keys =
      grams.length > 0
        ? `select rowid from gram where gram match '${grams.map((gram) => `"${gram}"`).join(" ")}' and rowid < ?`
        : `select key as rowid from entry where item ${field === "title" ? "=" : "<>"} '' and key < ?`;
    const rows = this.#db.prepare(`select entry.key, chat.id as chat, item
      from (${keys} order by rowid desc limit ?) found
      cross join entry on entry.key = found.rowid cross join chat on chat.key = entry.chat order by entry.key desc`);
    return Candidates.parse(rows.all(BigInt(before), BigInt(limit)));
  }

  close(): void {
    this.#db.close();
  }
}
