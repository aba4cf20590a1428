import { hash } from "node:crypto";
import { ToolList } from "@patchbay/contract";
import { and, eq } from "drizzle-orm";
import type { Database } from "./database.ts";
import { toolList } from "./schema.ts";
import { run } from "./sql-error.ts";

export function toolListQueries(db: Database, accountId: string, agentId: string) {
  return {
    /** Returns its id, which is the same for the same list. */
    async add(list: ToolList): Promise<string> {
      const json = JSON.stringify(list);
      const id = hash("sha256", json).slice(0, 32);
      await run(db.insert(toolList).values({ accountId, agentId, id, list: json }).onConflictDoNothing());
      return id;
    },

    async get(id: string): Promise<ToolList | undefined> {
      const match = and(
        eq(toolList.accountId, accountId),
        eq(toolList.agentId, agentId),
        eq(toolList.id, id),
      );
      const [row] = await run(db.select({ list: toolList.list }).from(toolList).where(match));
      return row && ToolList.parse(JSON.parse(row.list));
    },
  };
}
