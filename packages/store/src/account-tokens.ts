import { asc, eq } from "drizzle-orm";
import type { Database } from "./database.ts";
import { account, accountToken } from "./schema.ts";
import { run } from "./sql-error.ts";

/** An account has at most one token, and only its hash is kept. */
export function accountTokenQueries(db: Database) {
  return {
    /** Every account, oldest first. One without a hash cannot be signed in to. */
    list: () =>
      run(
        db
          .select({ id: account.id, createdAt: account.createdAt, hash: accountToken.hash })
          .from(account)
          .leftJoin(accountToken, eq(accountToken.accountId, account.id))
          .orderBy(asc(account.createdAt), asc(account.id)),
      ),

    /** Creates the account if need be. False if it has a token already. */
    async add(accountId: string, hash: string): Promise<boolean> {
      const added = db.transaction(async (tx) => {
        await tx.insert(account).values({ id: accountId }).onConflictDoNothing();
        return tx.insert(accountToken).values({ accountId, hash }).onConflictDoNothing().returning();
      });
      return (await run(added)).length > 0;
    },

    async remove(accountId: string): Promise<void> {
      await run(db.delete(accountToken).where(eq(accountToken.accountId, accountId)));
    },
  };
}
