import fs from "node:fs";
import { join, relative } from "node:path";
import { hasCode } from "@patchbay/system";
import { findDamage, unlessDamaged } from "../database/check.ts";
import { Connection } from "../database/connection.ts";
import { addEmptyFolders, postgresMajor } from "../database/folder.ts";
import { startPglite } from "../database/pglite.ts";
import { insertBatch } from "../transfer/batches.ts";
import type { Row } from "../transfer/format.ts";
import { listPages, type Page, readPage } from "../transfer/pages.ts";
import { quoted, readAllTables, type Table } from "../transfer/tables.ts";
import { mendControlFile } from "./control-file.ts";

const pageSize = 8192;

/**
 * Adds what can be read of a damaged folder to the database in `fresh`. It works on a copy, since reading past
 * damage destroys it. For each table that it found, it says whether that was read whole.
 */
export async function salvage(
  folder: string,
  fresh: string,
  target: Connection,
): Promise<Map<string, boolean>> {
  const copy = `${folder}.reading`;
  const remove = () => fs.rmSync(copy, { recursive: true, force: true });
  await using cleanUp = new AsyncDisposableStack();
  cleanUp.defer(remove);
  remove();
  copyReadable(folder, copy);
  fs.writeFileSync(join(copy, "PG_VERSION"), `${postgresMajor}\n`);
  addEmptyFolders(copy);
  await mendControlFile(copy, fresh);

  const connect = (...settings: string[]) =>
    cleanUp.adopt(new Connection(() => startPglite(copy, { more: settings })), (it) => it.close());
  const strict = connect();
  const damage = await findDamage(strict);
  await strict.close();
  // If the list of tables could not be checked, none of them was.
  const unsound = (table: string) =>
    damage.some(({ relation, onlyIndexes }) => !onlyIndexes && [table, "pg_class"].includes(relation));

  const source = connect("zero_damaged_pages=on", "ignore_system_indexes=on");
  const whole = new Map<string, boolean>();
  for (const table of (await unlessDamaged(source.use(readAllTables))) ?? [])
    whole.set(table.name, (await copyTable(source, target, table)) && !unsound(table.name));
  return whole;
}

async function copyTable(source: Connection, target: Connection, table: Table): Promise<boolean> {
  // Long values are found through an index.
  await unlessDamaged(source.exec(`reindex table ${quoted(table.name)}`));
  const pages = await unlessDamaged(source.use((session) => listPages(session, table)));
  let whole = pages !== undefined;
  for (const page of pages ?? []) {
    const rows = await readableRows(source, page);
    whole &&= rows.length === page.versions.length;
    await target.use((session) => insertBatch(session, { table, columns: table.columns, rows }));
  }
  return whole;
}

async function readableRows(source: Connection, page: Page): Promise<Row[]> {
  const all = await unlessDamaged(source.use((session) => readPage(session, page)));
  if (all || page.versions.length === 1) return all ?? [];
  const rows = [];
  for (const version of page.versions)
    rows.push(...(await readableRows(source, { ...page, versions: [version] })));
  return rows;
}

/** A sector that cannot be read fails a whole `cp`. Here it costs one page. */
function copyReadable(from: string, to: string): void {
  fs.mkdirSync(join(to, "global"), { recursive: true, mode: 0o700 });
  const bytes = Buffer.alloc(pageSize);
  for (const entry of fs.readdirSync(from, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const inside = join(to, relative(from, entry.parentPath));
    fs.mkdirSync(inside, { recursive: true });
    using files = new DisposableStack();
    const input = files.adopt(fs.openSync(join(entry.parentPath, entry.name), "r"), fs.closeSync);
    const output = files.adopt(fs.openSync(join(inside, entry.name), "w"), fs.closeSync);
    const { size } = fs.fstatSync(input);
    for (let at = 0; at < size; at += pageSize) {
      try {
        fs.readSync(input, bytes, 0, pageSize, at);
      } catch (error) {
        if (!hasCode(error, "EIO")) throw error;
        // Zeros would pass for a page that was never used.
        bytes.fill(0xff);
      }
      fs.writeFileSync(output, bytes.subarray(0, size - at));
    }
  }
}
