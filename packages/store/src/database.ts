import { PatchbayError, phrase } from "@patchbay/contract";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { drizzle } from "drizzle-orm/pg-proxy";
import { backUp } from "./backups/files.ts";
import { isSound } from "./database/check.ts";
import { Connection, type Session, type Statement } from "./database/connection.ts";
import { prepareFolder, updateLabel } from "./database/folder.ts";
import { lastMigration, migrate, newerRelease, readMigrations } from "./database/migrate.ts";
import { startPglite } from "./database/pglite.ts";
import { isSuspect } from "./database/suspicion.ts";
import { corrupt, failureWith, isDamage, SqlError } from "./sql-error.ts";

export type Database = Omit<PgDatabase<PgQueryResultHKT>, "transaction"> & {
  /** Inside `work`, use only `tx`: the database itself waits for the transaction to end. */
  transaction<T>(work: (tx: Database) => Promise<T>): Promise<T>;
};

export type OpenDatabase = Database & {
  $client: Connection;
  /** Undefined on a Postgres server. */
  $folder: string | undefined;
};

export interface DatabaseOptions {
  /** Selects Postgres, and `folder` is then not made. */
  url?: string;
  /** The folder in which the build leaves an empty database. */
  seeds?: string;
  /** False where losing it to a power cut would not matter, as in most tests. */
  durable?: boolean;
  /** Runs PGlite in a thread of its own. */
  threaded?: boolean;
}

/**
 * Opens and migrates the database in `folder`, with a backup beside it first. PGlite takes no lock, so the caller
 * must hold one. Failures are `PatchbayError`s and `SqlError`s.
 */
export async function openDatabase(
  folder: string,
  migrationsFolder: string,
  { url, seeds, durable = true, threaded }: DatabaseOptions = {},
): Promise<OpenDatabase> {
  const migrations = readMigrations(migrationsFolder);
  const connection = url
    ? (await import("./database/postgres.ts")).connectPostgres(url)
    : new Connection(() => startPglite(folder, { durable, threaded }));
  try {
    if (!url) {
      await prepareFolder(folder, migrations, seeds, durable);
      if (isSuspect(folder) && !(await isSound(connection, folder))) throw failureWith(corrupt);
    }

    const applied = await connection.use(lastMigration);
    if (applied > migrations.latest) throw newerRelease(phrase("The database"));
    if (applied < migrations.latest) {
      const backup = applied > 0 && (await backUp(connection, folder, { kind: "schema", time: applied }));
      await migrate(connection, migrations, applied).catch((error: unknown) => {
        throw backup && !isDamage(error) ? migrationFailure(error, backup) : error;
      });
    }
    if (!url) await updateLabel(folder, migrations.latest);
  } catch (error) {
    await connection.close();
    throw error instanceof PatchbayError || error instanceof SqlError ? error : new SqlError(error);
  }

  const database = over(
    (statement) => connection.use((session) => session.query(statement)),
    (work) => connection.transaction((session) => work(within(session))),
  );
  return Object.assign(database, { $client: connection, $folder: url ? undefined : folder });
}

function migrationFailure(error: unknown, backup: string): PatchbayError {
  return new PatchbayError(
    "SERVICE_UNAVAILABLE",
    phrase(
      "The database could not be brought up to date, and is as it was. {cause} There is a backup in {backup}.",
      { cause: new SqlError(error).phrase, backup },
    ),
  );
}

/** Drizzle's own drivers are tied to one client for life, and ours is replaced when it is lost. */
function over(
  query: (statement: Statement) => Promise<unknown[]>,
  transaction: Database["transaction"],
): Database {
  const database = drizzle(async (sql, params, method) => ({
    rows: await query({ sql, params, rowMode: method === "all" ? "array" : "object" }),
  }));
  return Object.assign(database, { transaction });
}

/** Kept, since statements are built once for each `Database`. */
const transactions = new WeakMap<Session, Database>();

function within(session: Session): Database {
  const tx: Database = transactions.get(session) ?? over(session.query, (work) => work(tx));
  transactions.set(session, tx);
  return tx;
}
