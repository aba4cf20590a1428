import { Permission } from "@patchbay/contract";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "./database.ts";
import { prepared } from "./prepared.ts";
import { projectPermission } from "./schema.ts";
import { run } from "./sql-error.ts";

/** Both only widen, so a damaged value reads as none. */
const Row = z.object({
  project: z.string(),
  allow: z.array(z.string()).catch([]),
  level: Permission.optional().catch(undefined),
});

const byProject = prepared((db) =>
  db
    .select()
    .from(projectPermission)
    .where(
      and(
        eq(projectPermission.accountId, sql.placeholder("accountId")),
        eq(projectPermission.project, sql.placeholder("project")),
      ),
    ),
);

export function projectPermissionQueries(db: Database, accountId: string) {
  const owned = eq(projectPermission.accountId, accountId);
  const of = (project: string) => and(owned, eq(projectPermission.project, project));
  const target = [projectPermission.accountId, projectPermission.project];
  const json = (rules: string[]) => sql`${JSON.stringify(rules)}::text::jsonb`;
  const without = (rules: string[]) =>
    sql`${projectPermission.allow} - array(select jsonb_array_elements_text(${json(rules)}))`;

  return {
    /** One project's, or else every project's. */
    async list(project?: string) {
      const rows = await run(
        project === undefined
          ? db.select().from(projectPermission).where(owned).orderBy(projectPermission.project)
          : byProject(db).execute({ accountId, project }),
      );
      return rows.map((row) => Row.parse(row));
    },

    async allow(project: string, rules: string[]): Promise<void> {
      await run(
        db
          .insert(projectPermission)
          .values({ accountId, project, allow: json(rules) })
          .onConflictDoUpdate({ target, set: { allow: sql`(${without(rules)}) || ${json(rules)}` } }),
      );
    },

    async remove(project: string, rule: string): Promise<void> {
      await run(
        db
          .update(projectPermission)
          .set({ allow: without([rule]) })
          .where(of(project)),
      );
    },

    async setLevel(project: string, level: Permission): Promise<void> {
      await run(
        db
          .insert(projectPermission)
          .values({ accountId, project, level })
          .onConflictDoUpdate({ target, set: { level } }),
      );
    },
  };
}
