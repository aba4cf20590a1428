import { and, eq } from "drizzle-orm";
import type { Database } from "./database.ts";
import { serverListing } from "./schema.ts";
import { run } from "./sql-error.ts";

export function listingQueries(db: Database, accountId: string) {
  return {
    async get(key: string): Promise<unknown> {
      const match = and(eq(serverListing.accountId, accountId), eq(serverListing.key, key));
      const [row] = await run(db.select({ listing: serverListing.listing }).from(serverListing).where(match));
      return row && JSON.parse(row.listing);
    },

    async set(key: string, listing: unknown): Promise<void> {
      const values = { listing: JSON.stringify(listing), seenAt: new Date() };
      await run(
        db
          .insert(serverListing)
          .values({ accountId, key, ...values })
          .onConflictDoUpdate({ target: [serverListing.accountId, serverListing.key], set: values }),
      );
    },
  };
}
