import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { setFlagsFromString } from "node:v8";
import type { PGlite } from "@electric-sql/pglite";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";

export type Database = PgDatabase<PgQueryResultHKT>;

/** Opens and migrates the database in `folder`. PGlite takes no lock, so the caller must hold one. */
export async function openDatabase(folder: string, migrationsFolder: string) {
  if (!existsSync(folder)) await create(folder);
  const database = drizzle(await start(folder));
  try {
    await migrate(database, { migrationsFolder });
  } catch (error) {
    await database.$client.close();
    throw error;
  }
  return database;
}

/** A kill during initdb leaves a folder that never opens, so the folder gets its name only once it is whole. */
async function create(folder: string): Promise<void> {
  const partial = `${folder}.partial`;
  await rm(partial, { recursive: true, force: true });
  await mkdir(partial, { recursive: true, mode: 0o700 });
  await (await start(partial)).close();
  await rename(partial, folder);
}

async function start(folder: string): Promise<PGlite> {
  // V8's optimizing tier costs several hundred MB on this module and does not speed up our small queries.
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
  const { PGlite } = await import("@electric-sql/pglite");
  return PGlite.create(folder, {
    startParams: [...PGlite.defaultStartParams, "-c", "shared_buffers=16MB"],
  });
}
