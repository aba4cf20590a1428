import { PatchbayError } from "@patchbay/contract";
import { type Connection, rowsOf, type Session } from "../database/connection.ts";
import { lastMigration, newerRelease } from "../database/migrate.ts";
import { codeOf, SqlError } from "../sql-error.ts";
import { damaged, Header, Line, type Row, readLines } from "./format.ts";
import { type Column, quoted, readTables, type Table } from "./tables.ts";

export interface Imported {
  chats: number;
  /** Chats that were here already, and stay as they were. */
  chatsKept: number;
}

const batch = { rows: 500, bytes: 4 * 2 ** 20 };

/** Adds an export's rows to those that are here, or on any failure none. `beforeCommit` may throw to refuse. */
export async function importData(
  connection: Connection,
  file: string,
  beforeCommit: (header: Header) => Promise<void>,
): Promise<Imported> {
  const lines = readLines(file);
  try {
    const header = Header.safeParse((await lines.next()).value).data;
    if (!header) throw damaged(file);
    return await connection.transaction(async (session) => {
      const imported = await addRows(session, file, header, lines).catch((error: unknown) => {
        if (error instanceof PatchbayError) throw error;
        // These classes are values and references that do not fit the schema.
        throw /^2[23]/.test(codeOf(error) ?? "") ? damaged(file) : new SqlError(error);
      });
      await beforeCommit(header);
      return imported;
    });
  } finally {
    await lines.return();
  }
}

async function addRows(session: Session, file: string, header: Header, lines: AsyncIterable<unknown>) {
  if (header.migration > (await lastMigration(session))) throw newerRelease(file, header.patchbay);
  const tables = await readTables(session);
  await session.exec("create temporary table present (id uuid primary key) on commit drop");
  await session.exec("insert into present select id from coding_agent");

  const imported: Imported = { chats: 0, chatsKept: 0 };
  let target: { table: Table; columns: Column[] } | undefined;
  let rows: Row[] = [];
  let bytes = 0;
  let ended = false;

  async function flush(): Promise<void> {
    if (!target || rows.length === 0) return;
    const added = await insert(session, target.table, target.columns, rows);
    if (target.table.name === "coding_agent") {
      imported.chats += added;
      imported.chatsKept += rows.length - added;
    }
    rows = [];
    bytes = 0;
  }

  for await (const value of lines) {
    const line = Line.safeParse(value).data;
    if (!line || ended) throw damaged(file);
    if (Array.isArray(line)) {
      if (line.length !== target?.columns.length) throw damaged(file);
      rows.push(line);
      bytes += line.reduce((sum, text) => sum + (text?.length ?? 0), 0);
      if (rows.length >= batch.rows || bytes >= batch.bytes) await flush();
      continue;
    }
    await flush();
    if ("end" in line) {
      ended = true;
      continue;
    }
    // Migrations only add, so an older export's columns are all still here.
    const table = tables.find(({ name }) => name === line.table);
    const columns = line.columns.flatMap((name) => table?.columns.find((it) => it.name === name) ?? []);
    if (!table || columns.length !== line.columns.length) throw damaged(file);
    target = { table, columns };
  }
  if (!ended) throw damaged(file);
  return imported;
}

/** A chat that is here already gets none of the export's rows: two histories of it must not be interleaved. */
async function insert(session: Session, table: Table, columns: Column[], rows: Row[]): Promise<number> {
  const values = columns.map(({ type }, index) => `(cells ->> ${index})::${type}`);
  const chat = values[columns.findIndex(({ name }) => name === "agent_id")];
  const added = await rowsOf(
    session,
    `insert into ${quoted(table.name)} (${columns.map(({ name }) => quoted(name)).join(", ")})
     select ${values.join(", ")} from jsonb_array_elements($1::text::jsonb) with ordinality given (cells, place)
     ${chat ? `where not exists (select from present where present.id = ${chat})` : ""}
     order by place on conflict do nothing returning 1`,
    JSON.stringify(rows),
  );
  return added.length;
}
