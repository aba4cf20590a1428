import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ifExists } from "@patchbay/system";
import type { Connection } from "../database/connection.ts";
import type { Table } from "../transfer/tables.ts";
import type { Manners } from "../transfer/write.ts";
import { countRows, writeBackup } from "./write.ts";

/** Of each kind. */
const kept = 3;

type Kind = "daily" | "schema";

export interface Backup {
  file: string;
  madeAt: Date;
}

const backupsBeside = (folder: string) => join(dirname(folder), "backups");

/** The backups of the database in `folder`, the newest first. */
export async function listBackups(folder: string, kinds: Kind[] = ["daily", "schema"]): Promise<Backup[]> {
  const names = (await ifExists(readdir(backupsBeside(folder)))) ?? [];
  const backups = names.flatMap((name) => {
    const [, kind, digits = ""] = /^(daily|schema)-(\d{17})\.patchbay$/.exec(name) ?? [];
    return kinds.some((each) => each === kind)
      ? [{ kind, digits, file: join(backupsBeside(folder), name) }]
      : [];
  });
  const dated = backups.map(async ({ kind, digits, file }) => ({
    file,
    // A copy of the folder may have lost the files' times. A migration's backup is named for the schema.
    madeAt: kind === "daily" ? timeIn(digits) : (await stat(file)).mtime,
  }));
  return (await Promise.all(dated)).sort((a, b) => b.madeAt.getTime() - a.madeAt.getTime());
}

export const digitsOf = (time: number) => new Date(time).toISOString().replace(/\D/g, "");

const timeIn = (digits: string) =>
  new Date(digits.replace(/(....)(..)(..)(..)(..)(..)/, "$1-$2-$3T$4:$5:$6.").concat("Z"));

/** The newest that still reads to its end. */
export async function latestSoundBackup(folder: string, tables: Table[]): Promise<Backup | undefined> {
  for (const backup of await listBackups(folder))
    if (
      await countRows(backup.file, tables).then(
        () => true,
        () => false,
      )
    )
      return backup;
  return undefined;
}

/** A migration that fails at every start gives the same `time`, and so pushes no older backup out. */
export async function backUp(
  connection: Connection,
  folder: string,
  { kind, time, ...manners }: { kind: Kind; time: number } & Manners,
): Promise<string> {
  await mkdir(backupsBeside(folder), { recursive: true, mode: 0o700 });
  const file = join(backupsBeside(folder), `${kind}-${digitsOf(time)}.patchbay`);
  await writeBackup(connection, file, manners);
  const others = (await listBackups(folder, [kind])).filter((backup) => backup.file !== file);
  for (const old of others.slice(kept - 1)) await rm(old.file);
  return file;
}
