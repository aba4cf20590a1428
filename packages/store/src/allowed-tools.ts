import { and, eq } from "drizzle-orm";
import type { Database } from "./database.ts";
import { allowedTool } from "./schema.ts";
import { run } from "./sql-error.ts";

export function allowedToolQueries(db: Database, accountId: string) {
  const of = (server: string) => and(eq(allowedTool.accountId, accountId), eq(allowedTool.server, server));

  return {
    /** Each tool's definition when it was allowed, by its name. */
    async list(server: string): Promise<Map<string, string>> {
      const rows = await run(db.select().from(allowedTool).where(of(server)));
      return new Map(rows.map((row) => [row.tool, row.definition]));
    },

    async add(server: string, tool: string, definition: string): Promise<void> {
      const target = [allowedTool.accountId, allowedTool.server, allowedTool.tool];
      await run(
        db
          .insert(allowedTool)
          .values({ accountId, server, tool, definition })
          .onConflictDoUpdate({ target, set: { definition } }),
      );
    },

    /** One tool, or without one all of the server's. */
    async remove(server: string, tool?: string): Promise<void> {
      const named = tool === undefined ? undefined : eq(allowedTool.tool, tool);
      await run(db.delete(allowedTool).where(and(of(server), named)));
    },

    async renameServer(from: string, to: string): Promise<void> {
      await run(
        db.transaction(async (tx) => {
          await tx.delete(allowedTool).where(of(to));
          await tx.update(allowedTool).set({ server: to }).where(of(from));
        }),
      );
    },
  };
}
