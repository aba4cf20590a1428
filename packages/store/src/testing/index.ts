import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import pg from "pg";
import { inject } from "vitest";
import type { Connection } from "../database/connection.ts";
import { type DatabaseOptions, openDatabase } from "../database.ts";

declare module "vitest" {
  interface ProvidedContext {
    postgres?: string;
    databases: string;
  }
}

const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));
export const repositoryRoot = beside("../../../..");
export const migrations = join(repositoryRoot, "migrations");
export const seeds = beside("../../dist");

/** How many characters of JSON the database gives while `work` runs. */
export async function charactersRead(connection: Connection, work: () => Promise<unknown>): Promise<number> {
  const session = await connection.use(async (it) => it);
  const { query } = session;
  let characters = 0;
  session.query = async (statement) => {
    const rows = await query.call(session, statement);
    characters += JSON.stringify(rows).length;
    return rows;
  };
  await work().finally(() => Object.assign(session, { query }));
  return characters;
}

/** A new folder for a database that is kept open until the run ends. */
export const lastingHome = () => mkdtempSync(join(inject("databases"), "home-"));

/** The URL of a new, empty database in a cluster. Undefined without one: the test is then on PGlite. */
export async function newDatabaseUrl(cluster = inject("postgres")): Promise<string | undefined> {
  if (!cluster) return undefined;
  const name = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  const client = await new pg.Client(cluster).connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return new URL(name, cluster).href;
}

/** Returns a function that opens one database, the same each time: in `home`, or in the project's Postgres. */
export async function testDatabase(home: string, options: DatabaseOptions = {}) {
  const url = "url" in options ? options.url : await newDatabaseUrl();
  return (migrationsFolder = migrations) =>
    openDatabase(join(home, "pglite"), migrationsFolder, { seeds, durable: false, ...options, url });
}
