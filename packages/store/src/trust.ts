import { and, eq, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { prepared } from "./prepared.ts";
import { repositoryTrust } from "./schema.ts";
import { run } from "./sql-error.ts";

const byRepository = prepared((db) =>
  db
    .select({ record: repositoryTrust.record })
    .from(repositoryTrust)
    .where(
      and(
        eq(repositoryTrust.accountId, sql.placeholder("accountId")),
        eq(repositoryTrust.repository, sql.placeholder("repository")),
      ),
    ),
);

export function trustQueries(db: Database, accountId: string) {
  return {
    async get(repository: string): Promise<unknown> {
      const [row] = await run(byRepository(db).execute({ accountId, repository }));
      return row && JSON.parse(row.record);
    },

    async set(repository: string, value: unknown): Promise<void> {
      const set = { record: JSON.stringify(value) };
      const target = [repositoryTrust.accountId, repositoryTrust.repository];
      await run(
        db
          .insert(repositoryTrust)
          .values({ accountId, repository, ...set })
          .onConflictDoUpdate({ target, set }),
      );
    },
  };
}
