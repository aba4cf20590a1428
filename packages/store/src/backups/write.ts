import { type FileHandle, open, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { version } from "@patchbay/contract";
import { rename } from "@patchbay/system";
import { z } from "zod";
import { type Connection, rowsOf, type Session } from "../database/connection.ts";
import { lastMigration } from "../database/migrate.ts";
import { nearlyFull } from "../database/pglite.ts";
import { diskFull, failureWith } from "../sql-error.ts";
import { readBatches } from "../transfer/batches.ts";
import { damaged, type Header, type Line, readLines, toLine } from "../transfer/format.ts";
import { readTables, type Table } from "../transfer/tables.ts";
import { listPages, type Page, readPage } from "./pages.ts";

const chatsAtOnce = 10;
const tries = 5;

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
 * Writes the database as an export, in short reads between which other queries run. Each chat is as it was at
 * one moment. `file` appears only once it has been read back whole.
 */
export async function writeBackup(
  connection: Connection,
  file: string,
  { pause, reservedBytes = 0 }: Manners,
): Promise<void> {
  const partial = join(dirname(file), "backup.partial");
  try {
    const tables = await connection.use(readTables);
    let rows = 0;
    {
      await using handle = await open(partial, "w", 0o600);
      const output = new Output(handle, () => nearlyFull(dirname(file), reservedBytes));
      const migration = await connection.use(lastMigration);
      await output.add([{ patchbay: version, migration, files: {}, leftOut: [] }]);
      for (const part of await connection.use((session) => listParts(session, tables))) {
        await pause?.();
        rows += await copyPart(connection, part, output);
      }
      await output.add([{ end: true }]);
      await handle.sync();
    }
    if ((await countRows(partial, tables)) !== rows) throw damaged(partial);
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Reads a backup to its end, and throws if any of it is damaged. */
export async function countRows(file: string, tables: Table[]): Promise<number> {
  const lines = readLines(file);
  await lines.next();
  let count = 0;
  for await (const { rows } of readBatches(file, lines, tables)) count += rows.length;
  return count;
}

function chatColumn({ name, columns }: Table): string | undefined {
  return name === "coding_agent" ? "id" : columns.find((column) => column.name === "agent_id")?.name;
}

/** First what belongs to no chat, then the chats, a few at a time. */
async function listParts(session: Session, tables: Table[]): Promise<Part[]> {
  const listed = await rowsOf(session, "select id::text from coding_agent order by ordinal");
  const chats = z.array(z.array(z.string())).parse(listed).flat();
  const part = (
    list: (session: Session, table: Table, column?: string) => Promise<Page[]> | Page[],
  ): Part => {
    return async (later) => {
      const pages = [];
      for (const table of tables) pages.push(await list(later, table, chatColumn(table)));
      return pages.flat();
    };
  };

  const parts = [part((later, table, column) => listPages(later, table, column && `${column} is null`))];
  for (let at = 0; at < chats.length; at += chatsAtOnce) {
    const ids = chats.slice(at, at + chatsAtOnce).join(" ");
    parts.push(
      part((later, table, column) =>
        column ? listPages(later, table, `${column} = any(string_to_array($1, ' ')::uuid[])`, ids) : [],
      ),
    );
  }
  return parts;
}

async function copyPart(connection: Connection, part: Part, output: Output): Promise<number> {
  /** Undefined, with nothing written, if a row changed on the way. */
  async function attempt(use: Use): Promise<number | undefined> {
    const start = output.size;
    let count = 0;
    for (const page of await use(part)) {
      const rows = await use((session) => readPage(session, page));
      if (rows.length < page.versions.length) return void (await output.cutTo(start));
      const { name, columns } = page.table;
      await output.add([{ table: name, columns: columns.map((column) => column.name) }, ...rows]);
      count += rows.length;
    }
    return count;
  }

  for (let tried = 1; ; tried++) {
    // A chat that never stands still has to wait for its own copy.
    const count = await (tried <= tries
      ? attempt((work) => connection.use(work))
      : connection.use((session) => attempt((work) => work(session))));
    if (count !== undefined) return count;
  }
}

/** Gzip's members can be joined, so each addition is one, and can be taken back. */
class Output {
  size = 0;
  readonly #handle: FileHandle;
  readonly #full: () => boolean;

  constructor(handle: FileHandle, full: () => boolean) {
    this.#handle = handle;
    this.#full = full;
  }

  async add(lines: (Header | Line)[]): Promise<void> {
    if (this.#full()) throw failureWith(diskFull);
    const bytes = await promisify(gzip)(lines.map(toLine).join(""), { level: 1 });
    this.size += (await this.#handle.write(bytes, 0, bytes.length, this.size)).bytesWritten;
  }

  cutTo(size: number): Promise<void> {
    this.size = size;
    return this.#handle.truncate(size);
  }
}
