import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { PatchbayError, verbatim, version } from "@patchbay/contract";
import { rename } from "@patchbay/system";
import { z } from "zod";
import { type Connection, rowsOf, type Session } from "../database/connection.ts";
import { lastMigration } from "../database/migrate.ts";
import { codeOf, SqlError } from "../sql-error.ts";
import { type Header, Row, toLine } from "./format.ts";
import { quoted, readTables, type Table } from "./tables.ts";

export interface ExportOptions extends Partial<Pick<Header, "files" | "leftOut">> {
  /** Applied to every value but those that name a folder, a server or a tool. */
  mask?(text: string, column: string): string;
  /** Only the rows of the chat with this id. */
  chat?: string;
}

/** With these masked, a chat would lose its folder, or get back a tool that was switched off. */
const naming = new Set([
  ...["workspace", "worktree", "project", "repository"],
  ...["disabled_servers", "server_choices", "switches", "sources", "choices", "server", "tool"],
]);

function maskedIn(column: string, value: string, mask: NonNullable<ExportOptions["mask"]>): string {
  if (!naming.has(column)) return mask(value, column);
  if (column !== "worktree") return value;
  // Beside its names, a worktree holds what its set-up command printed.
  return JSON.stringify(JSON.parse(value), (key, held) => (key === "output" ? mask(held, key) : held));
}

const batch = { rows: 1000, bytes: 8 * 2 ** 20 };

/** Writes the database as it is at one moment. `file` appears only once it is whole, and on the disk. */
export async function exportData(connection: Connection, file: string, options: ExportOptions = {}) {
  const { files = {}, leftOut = [], mask = (text) => text, chat } = options;
  const partial = `${file}.partial`;
  let chats = 0;

  async function* lines(session: Session): AsyncGenerator<string> {
    yield toLine({ patchbay: version, migration: await lastMigration(session), files, leftOut });
    for (const table of await readTables(session)) {
      const filter = chat === undefined ? "" : ofChat(table, chat);
      if (filter === undefined) continue;
      // A row's number is given again at import, so only its order is kept.
      const columns = table.columns.filter((column) => !column.identity).map((column) => column.name);
      yield toLine({ table: table.name, columns });
      const masked = (value: Row[number], at: number) => value && maskedIn(columns[at] ?? "", value, mask);
      for await (const rows of readRows(session, table, columns, filter)) {
        if (table.name === "coding_agent") chats += rows.length;
        yield rows.map((row) => toLine(row.map(masked))).join("");
      }
    }
    yield toLine({ end: true });
  }

  try {
    await connection.transaction((session) =>
      pipeline(
        lines(session),
        createGzip({ level: 1 }),
        createWriteStream(partial, { mode: 0o600, flush: true }),
      ),
    );
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    if (!(error instanceof Error && "syscall" in error)) throw new SqlError(error);
    const code = codeOf(error);
    const cause = { ENOSPC: "the disk is full", ENOENT: "its folder does not exist" }[code ?? ""] ?? code;
    throw new PatchbayError("CONFLICT", verbatim(`${file} could not be written: ${cause}.`));
  }
  return { chats };
}

/** Undefined for a table that has nothing of a chat's. */
function ofChat({ name, columns }: Table, chat: string): string | undefined {
  const key = name === "coding_agent" ? "id" : columns.find((column) => column.name === "agent_id")?.name;
  return key && `where ${key} = '${z.guid().parse(chat)}'`;
}

async function* readRows(
  session: Session,
  table: Table,
  columns: string[],
  filter: string,
): AsyncGenerator<Row[]> {
  const values = columns.map((name) => `${quoted(name)}::text`);
  const from = `from ${quoted(table.name)} t ${filter}`;
  const identity = table.columns.find((column) => column.identity);
  const order = identity ? `order by t.${quoted(identity.name)}` : "";

  // One attachment is as large as thousands of other rows.
  const size = values.map((value) => `coalesce(octet_length(${value}), 0)`).join(" + ");
  const [widest] = z
    .array(z.array(z.number().nullable()))
    .parse(await rowsOf(session, `select max(${size}) ${from}`))
    .flat();
  const count = Math.min(batch.rows, Math.ceil(batch.bytes / (widest || 1)));

  await session.exec(`declare export no scroll cursor for select ${values.join(", ")} ${from} ${order}`);
  for (;;) {
    const rows = z.array(Row).parse(await rowsOf(session, `fetch ${count} from export`));
    if (rows.length === 0) break;
    yield rows;
  }
  await session.exec("close export");
}
