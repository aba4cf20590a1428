import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { mkdir, open, readdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PatchbayError, phrase, version } from "@patchbay/contract";
import { hasCode, rename, replaceFile } from "@patchbay/system";
import { z } from "zod";
import { corrupt, failureWith } from "../sql-error.ts";
import { type Migrations, newerRelease } from "./migrate.ts";
import { startPglite } from "./pglite.ts";
import { clearSuspicion } from "./suspicion.ts";

/** The Postgres inside this release's PGlite. No other major version can read its files. */
export const postgresMajor = "19";

/** An empty database, which the build makes so that a first start need not run initdb. */
export const seedName = `postgres-${postgresMajor}.tar.gz`;

/** Says whose folder it is to a release that must not open it, since even opening writes. */
const Label = z.object({ version: z.string(), migration: z.number() });
const labelFile = (folder: string) => join(folder, "patchbay.json");

// What comes before Postgres starts is read at once, since the host's code would otherwise load first.
function readLabel(folder: string): z.infer<typeof Label> | undefined {
  try {
    return Label.parse(JSON.parse(readFileSync(labelFile(folder), "utf8")));
  } catch {
    return undefined;
  }
}

function readMajor(folder: string): string {
  try {
    return readFileSync(join(folder, "PG_VERSION"), "utf8").trim();
  } catch (error) {
    if (hasCode(error, "ENOENT", "EIO")) return "";
    throw error;
  }
}

/** Throws, having written nothing, if this release cannot use the folder. */
function requireUsable(folder: string, migrations: Migrations): void {
  const label = readLabel(folder);
  if (label && label.migration > migrations.latest)
    throw newerRelease(phrase("The data in {folder}", { folder }), label.version);

  const major = readMajor(folder);
  if (major === postgresMajor) return;
  if (!/^\d+$/.test(major)) throw failureWith(corrupt);
  throw new PatchbayError(
    "SERVICE_UNAVAILABLE",
    phrase(
      "The data in {folder} is for Postgres {major}, and this Patchbay has Postgres {postgresMajor}. It was left untouched. Run `patchbay export` with the release that made it, move the folder aside, then run `patchbay import` with this one.",
      { folder, major, postgresMajor },
    ),
  );
}

const emptyFolders = [
  ...["pg_commit_ts", "pg_dynshmem", "pg_notify", "pg_replslot", "pg_serial", "pg_snapshots", "pg_stat"],
  ...["pg_stat_tmp", "pg_tblspc", "pg_twophase", "pg_logical/mappings", "pg_logical/snapshots"],
  ...["pg_wal/archive_status", "pg_wal/summaries"],
];

/** Postgres does not start without them, and git, some archivers and cloud drives leave them out of a copy. */
export function addEmptyFolders(folder: string): void {
  for (const name of emptyFolders) mkdirSync(join(folder, name), { recursive: true, mode: 0o700 });
}

/** A restored database has this name from when it is whole until it has taken the damaged one's place. */
export const restoredFolder = (folder: string) => `${folder}.restored`;

/** Leaves a folder on which Postgres can be started, or throws. */
export async function prepareFolder(
  folder: string,
  migrations: Migrations,
  seeds: string | undefined,
  durable: boolean,
): Promise<void> {
  if (!existsSync(folder) && existsSync(restoredFolder(folder))) await rename(restoredFolder(folder), folder);
  if (!existsSync(folder)) return createFolder(folder, seeds, durable);
  requireUsable(folder, migrations);
  addEmptyFolders(folder);
}

export async function updateLabel(folder: string, migration: number): Promise<void> {
  if (readLabel(folder)?.migration === migration) return;
  await replaceFile(labelFile(folder), `${JSON.stringify({ version, migration })}\n`);
}

/** A kill part of the way leaves a folder that never opens, so the folder gets its name only once it is whole. */
export async function createFolder(
  folder: string,
  seeds: string | undefined,
  durable: boolean,
): Promise<void> {
  const partial = `${folder}.partial`;
  await rm(partial, { recursive: true, force: true });
  await mkdir(partial, { recursive: true, mode: 0o700 });
  const seed = seeds && join(seeds, seedName);
  try {
    if (seed && existsSync(seed))
      (await import("tar")).extractSync({ file: seed, cwd: partial, strict: true, preserveOwner: false });
    else await initialise(partial);
    clearSuspicion(partial);
    if (durable) await syncTree(partial);
  } catch (error) {
    await rm(partial, { recursive: true, force: true });
    throw error;
  }
  await rename(partial, folder);
  if (durable && process.platform !== "win32") await sync(dirname(folder), "r");
}

async function initialise(folder: string): Promise<void> {
  const session = await startPglite(folder);
  // The templates are two thirds of the files, and no other database is ever made from them.
  await session.exec("update pg_database set datistemplate = false");
  await session.exec("drop database template0");
  await session.exec("drop database template1");
  await session.close();
}

async function syncTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const pending = entries.filter((entry) => entry.isFile() || process.platform !== "win32").values();
  // A few at a time share a commit of the file system's journal.
  const workers = Array.from({ length: 8 }, async () => {
    for (const entry of pending) await sync(join(entry.parentPath, entry.name), entry.isFile() ? "r+" : "r");
  });
  await Promise.all(workers);
}

async function sync(path: string, flags: string): Promise<void> {
  await using file = await open(path, flags);
  await file.sync();
}
