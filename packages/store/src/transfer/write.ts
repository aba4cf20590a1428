import { type FileHandle, open } from "node:fs/promises";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { version } from "@patchbay/contract";
import { z } from "zod";
import { type Connection, rowsOf, type Session } from "../database/connection.ts";
import { lastMigration } from "../database/migrate.ts";
import { nearlyFull } from "../database/pglite.ts";
import { giveWay } from "../give-way.ts";
import { diskFull, failureWith } from "../sql-error.ts";
import { type Header, type Line, type Row, toLine } from "./format.ts";
import { listPages, type Page, readPage } from "./pages.ts";
import { readTables, type Table } from "./tables.ts";

const chatsAtOnce = 10;
const tries = 5;

export interface Contents extends Partial<Pick<Header, "files" | "leftOut">> {
  mask?(text: string, column: string): string;
  /** Only the rows of the chat with this id. */
  chat?: string;
}

export interface Manners {
  /** Comes between parts, and may throw. */
  pause?(): Promise<void>;
  /** It gives up sooner than leave less on the disk. */
  reservedBytes?: number;
}

type Use = <T>(work: (session: Session) => Promise<T>) => Promise<T>;
/** Lists rows that must all be from one moment. */
type Part = (session: Session) => Promise<Page[]>;

/**
 * Writes the database in the format of an export, in short reads between which other queries run. Each chat is as it
 * was at one moment.
 */
export async function writeRows(
  connection: Connection,
  file: string,
  { files = {}, leftOut = [], mask, chat, pause, reservedBytes = 0 }: Contents & Manners,
): Promise<{ rows: number; chats: number }> {
  const tables = await connection.use(readTables);
  await using handle = await open(file, "w", 0o600);
  const output = new Output(handle, () => nearlyFull(dirname(file), reservedBytes), mask);
  await output.add([{ patchbay: version, migration: await connection.use(lastMigration), files, leftOut }]);
  const parts =
    chat === undefined
      ? await connection.use((session) => everyPart(session, tables))
      : [ofChats(tables, [chat])];
  const written = { rows: 0, chats: 0 };
  for (const part of parts) {
    await pause?.();
    for (const { table, versions } of await copyPart(connection, part, output)) {
      written.rows += versions.length;
      if (table.name === "coding_agent") written.chats += versions.length;
    }
  }
  await output.add([{ end: true }]);
  await handle.sync();
  return written;
}

function chatColumn({ name, columns }: Table): string | undefined {
  return name === "coding_agent" ? "id" : columns.find((column) => column.name === "agent_id")?.name;
}

/** A table that `where` gives no condition for is left out. */
function partOf(tables: Table[], where: (table: Table) => string | undefined, ...params: string[]): Part {
  return async (session) => {
    const pages = [];
    for (const table of tables) {
      const condition = where(table);
      if (condition) pages.push(await listPages(session, table, condition, ...params));
    }
    return pages.flat();
  };
}

function ofChats(tables: Table[], ids: string[]): Part {
  const among = (column?: string) => column && `${column} = any(string_to_array($1, ' ')::uuid[])`;
  return partOf(tables, (table) => among(chatColumn(table)), ids.join(" "));
}

/**
 * The accounts, the chats a few at a time, and then what belongs to no chat. So an upload that is sent meanwhile is
 * never written without its chat's id and then with it, of which an import would keep the first.
 */
async function everyPart(session: Session, tables: Table[]): Promise<Part[]> {
  const listed = await rowsOf(session, "select string_agg(id::text, ' ' order by ordinal) from coding_agent");
  const [[ids]] = z.tuple([z.tuple([z.string().nullable()])]).parse(listed);
  const chats = ids?.split(" ") ?? [];
  const parts = [partOf(tables, ({ name }) => (name === "account" ? "true" : undefined))];
  for (let at = 0; at < chats.length; at += chatsAtOnce)
    parts.push(ofChats(tables, chats.slice(at, at + chatsAtOnce)));
  const loose = (column?: string) => (column ? `${column} is null` : "true");
  return [...parts, partOf(tables, (table) => loose(chatColumn(table)))];
}

async function copyPart(connection: Connection, part: Part, output: Output): Promise<Page[]> {
  /** Undefined, with nothing written, if a row changed on the way. */
  async function attempt(use: Use): Promise<Page[] | undefined> {
    const start = output.size;
    await giveWay();
    const pages = await use(part);
    for (const page of pages) {
      await giveWay();
      const rows = await use((session) => readPage(session, page));
      if (rows.length < page.versions.length) return void (await output.cutTo(start));
      await output.addRows(page.table, rows);
    }
    return pages;
  }

  for (let tried = 1; ; tried++) {
    // A chat that never stands still has to wait for its own copy.
    const pages = await (tried <= tries
      ? attempt((work) => connection.use(work))
      : connection.use((session) => attempt((work) => work(session))));
    if (pages) return pages;
  }
}

/** Gzip's members can be joined, so each addition is one, and can be taken back. */
class Output {
  size = 0;
  readonly #handle: FileHandle;
  readonly #full: () => boolean;
  readonly #mask: Contents["mask"];

  constructor(handle: FileHandle, full: () => boolean, mask: Contents["mask"]) {
    this.#handle = handle;
    this.#full = full;
    this.#mask = mask;
  }

  async add(lines: (Header | Line)[]): Promise<void> {
    if (this.#full()) throw failureWith(diskFull);
    const bytes = await promisify(gzip)(lines.map(toLine).join(""), { level: 1 });
    // A write that meets the end of the disk is cut short, and only the next one fails.
    for (const start = this.size; this.size < start + bytes.length; )
      this.size += (
        await this.#handle.write(bytes.subarray(this.size - start), { position: this.size })
      ).bytesWritten;
  }

  addRows(table: Table, rows: Row[]): Promise<void> {
    const columns = table.columns.map(({ name }) => name);
    const holdsText = table.columns.map(({ type }) => type === "text" || type === "jsonb");
    const masked = (value: Row[number], at: number) =>
      value && this.#mask && holdsText[at] ? this.#mask(value, columns[at] ?? "") : value;
    return this.add([{ table: table.name, columns }, ...rows.map((row) => row.map(masked))]);
  }

  cutTo(size: number): Promise<void> {
    this.size = size;
    return this.#handle.truncate(size);
  }
}
