import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PatchbayError, type Phrase, phrase, version } from "@patchbay/contract";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { z } from "zod";
import { codeOf } from "../sql-error.ts";
import { type Connection, rowsOf, type Session } from "./connection.ts";

const Journal = z.object({ entries: z.array(z.object({ when: z.number() })) });

/** A migration is known by the time at which it was generated, here as in drizzle-kit. */
export interface Migrations {
  folder: string;
  latest: number;
}

export function readMigrations(folder: string): Migrations {
  const { entries } = Journal.parse(JSON.parse(readFileSync(join(folder, "meta/_journal.json"), "utf8")));
  return { folder, latest: Math.max(...entries.map((entry) => entry.when)) };
}

export function newerRelease(what: Phrase | string, theirs?: string): PatchbayError {
  return new PatchbayError(
    "SERVICE_UNAVAILABLE",
    phrase(
      "{what} is from a newer Patchbay{theirs} than this one ({version}). It was left untouched. Update Patchbay to use it.",
      { what, theirs: theirs ? ` (${theirs})` : "", version },
    ),
  );
}

/** The last migration that the database has had, or 0 for an empty one. */
export async function lastMigration(session: Session): Promise<number> {
  try {
    const rows = await rowsOf(session, "select max(created_at)::text from drizzle.__drizzle_migrations");
    return Number(z.array(z.array(z.string().nullable())).parse(rows)[0]?.[0]);
  } catch (error) {
    const undefinedTable = "42P01";
    if (codeOf(error) === undefinedTable) return 0;
    throw error;
  }
}

/** Applies all that came after `applied`, or none of it. The record is the one that drizzle-kit keeps. */
export function migrate(connection: Connection, migrations: Migrations, applied: number): Promise<void> {
  const pending = readMigrationFiles({ migrationsFolder: migrations.folder }).filter(
    (migration) => migration.folderMillis > applied,
  );
  return connection.transaction(async (session) => {
    await session.exec(`create schema if not exists drizzle;
      create table if not exists drizzle.__drizzle_migrations
        (id serial primary key, hash text not null, created_at bigint)`);
    for (const { sql, hash, folderMillis } of pending) {
      for (const statement of sql) await session.exec(statement);
      const record = "insert into drizzle.__drizzle_migrations (hash, created_at) values ($1, $2)";
      await rowsOf(session, record, hash, folderMillis);
    }
  });
}
