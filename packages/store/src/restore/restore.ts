import { rm } from "node:fs/promises";
import { rename } from "@patchbay/system";
import { z } from "zod";
import { digitsOf, latestSoundBackup } from "../backups/files.ts";
import { isSound, unlessDamaged } from "../database/check.ts";
import { type Connection, rowsOf, type Session } from "../database/connection.ts";
import { restoredFolder } from "../database/folder.ts";
import { type DatabaseOptions, openDatabase } from "../database.ts";
import { insertBatch, readBatches } from "../transfer/batches.ts";
import { readLines } from "../transfer/format.ts";
import { quoted, readTables, type Table } from "../transfer/tables.ts";
import { adoptMessages, dropDeletedChats, noteLivingChats } from "./chats.ts";
import { salvage } from "./salvage.ts";

export interface Restored {
  chats: number;
  /** Where the damaged folder is now. */
  aside: string;
  /** Every row could be read from the damaged folder. */
  whole: boolean;
  /** When the backup was made that stands in for the rest, if there is one. */
  backupMadeAt: Date | undefined;
}

interface RestoreOptions extends Omit<DatabaseOptions, "url"> {
  /** The ids of chats that are known to have been deleted. */
  deleted?: string[];
}

/**
 * Replaces a damaged database with a new one, of what can be read of it and the rest from the latest backup.
 * Undefined, with nothing changed, if it is sound. The caller must hold the lock.
 */
export async function restoreDatabase(
  folder: string,
  migrations: string,
  { deleted = [], ...options }: RestoreOptions = {},
): Promise<Restored | undefined> {
  const current = await unlessDamaged(openDatabase(folder, migrations, options));
  if (current && (await isSound(current.$client, folder).finally(() => current.$client.close())))
    return undefined;

  const fresh = `${folder}.restoring`;
  const clear = async () => {
    for (const left of [fresh, restoredFolder(folder)]) await rm(left, { recursive: true, force: true });
  };
  await clear();
  const { $client: target } = await openDatabase(fresh, migrations, options);
  const filled = await fill(folder, fresh, target, deleted)
    .finally(() => target.close())
    .catch(async (error: unknown) => {
      await clear();
      throw error;
    });

  const aside = `${folder}.damaged-${digitsOf(Date.now())}`;
  await rename(fresh, restoredFolder(folder));
  await rename(folder, aside);
  await rename(restoredFolder(folder), folder);
  return { ...filled, aside };
}

async function fill(
  folder: string,
  fresh: string,
  target: Connection,
  deleted: string[],
): Promise<Omit<Restored, "aside">> {
  // A row's parent may come later, from the backup.
  await target.exec("set session_replication_role = replica");
  const read = await salvage(folder, fresh, target);
  const tables = await target.use(readTables);
  const backup = await latestSoundBackup(folder, tables);
  await target.use(noteLivingChats);

  let added = 0;
  if (backup) {
    const lines = readLines(backup.file);
    await lines.next();
    // A table that was read whole gets nothing, or what was deleted from it would come back.
    for await (const batch of readBatches(backup.file, lines, tables))
      if (!read.get(batch.table.name)) added += await target.use((session) => insertBatch(session, batch));
  }
  await target.transaction(async (session) => {
    if (!read.get("coding_agent"))
      await dropDeletedChats(session, deleted, read.get("transcript_item") === true);
    await adoptMessages(session, `${folder}.unknown-folder`);
    await reconcile(session, tables);
  });

  const counted = await target.use((session) => rowsOf(session, "select count(*)::int from coding_agent"));
  const [[chats]] = z.tuple([z.tuple([z.number()])]).parse(counted);
  return {
    chats,
    whole: read.size > 0 && added === 0 && [...read.values()].every(Boolean),
    backupMadeAt: backup?.madeAt,
  };
}

/** Makes rows from two sources one database: every reference holds, and no number is given out twice. */
async function reconcile(session: Session, tables: Table[]): Promise<void> {
  for (const table of tables) {
    const name = quoted(table.name);
    if (table.columns.some((column) => column.name === "account_id"))
      await session.exec(
        `insert into account (id) select distinct account_id from ${name} on conflict do nothing`,
      );
    for (const column of table.columns.filter(({ identity }) => identity)) {
      const sql = `select setval(pg_get_serial_sequence($1, $2), max(${quoted(column.name)})) from ${name}`;
      await rowsOf(session, sql, name, column.name);
    }
  }
  const deletions = await rowsOf(
    session,
    `select format('delete from %s where (%s) is not null and not exists (select from %s parent where (%s) = (%2$s))',
       conrelid::regclass || ' child', string_agg('child.' || quote_ident(child.attname), ', '),
       confrelid::regclass, string_agg('parent.' || quote_ident(parent.attname), ', '))
     from pg_constraint link, unnest(conkey, confkey) pair (own, other), pg_attribute child, pg_attribute parent
     where contype = 'f' and (child.attrelid, child.attnum) = (conrelid, own)
       and (parent.attrelid, parent.attnum) = (confrelid, other)
     group by link.oid, conrelid, confrelid`,
  );
  // With references enforced again, what hangs on an orphan goes with it.
  await session.exec("set session_replication_role = origin");
  for (const sql of z.array(z.array(z.string())).parse(deletions).flat()) await session.exec(sql);
}
