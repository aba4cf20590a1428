import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { rename } from "@patchbay/system";
import type { Connection } from "../database/connection.ts";
import { readBatches } from "../transfer/batches.ts";
import { damaged, readLines } from "../transfer/format.ts";
import { readTables, type Table } from "../transfer/tables.ts";
import { type Manners, writeRows } from "../transfer/write.ts";

/** Writes the database as an export with nothing masked. `file` appears only once it has been read back whole. */
export async function writeBackup(connection: Connection, file: string, manners: Manners): Promise<void> {
  const partial = join(dirname(file), "backup.partial");
  try {
    const { rows } = await writeRows(connection, partial, manners);
    if ((await countRows(partial, await connection.use(readTables))) !== rows) throw damaged(partial);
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
