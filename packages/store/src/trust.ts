import { and, eq } from "drizzle-orm";
import type { Database } from "./database.ts";
import { repositoryTrust } from "./schema.ts";
import { run } from "./sql-error.ts";

export function trustQueries(db: Database, accountId: string) {
  return {
    async get(repository: string): Promise<unknown> {
      const match = and(eq(repositoryTrust.accountId, accountId), eq(repositoryTrust.repository, repository));
      const [row] = await run(
        db.select({ record: repositoryTrust.record }).from(repositoryTrust).where(match),
      );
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
