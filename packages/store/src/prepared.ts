import type { Database } from "./database.ts";

/** Building a statement costs about as much as running it, so those of every turn and step are built once. */
export function prepared<Query>(
  build: (db: Database) => { prepare(name: string): Query },
): (db: Database) => Query {
  const known = new WeakMap<Database, Query>();
  return (db) => {
    const query = known.get(db) ?? build(db).prepare("");
    known.set(db, query);
    return query;
  };
}
