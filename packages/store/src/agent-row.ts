import { ContextUse, Effort, EngineName, Permission, Worktree } from "@patchbay/contract";
import { getTableColumns, sql } from "drizzle-orm";
import { z } from "zod";
import { codingAgent } from "./schema.ts";

/** The list is read as text: drizzle parses jsonb strings a second time, which would pass `"[]"` off as a list. */
export const agentColumns = {
  ...getTableColumns(codingAgent),
  disabledServers: sql<string | null>`${codingAgent.disabledServers}::text`,
};

const Strings = z.array(z.string());

/** A value that got round the API reads as the safest one, so that one bad row never breaks a listing. */
export const AgentRow = z.object({
  id: z.string(),
  ordinal: z.number(),
  title: z.string(),
  workspace: z.string(),
  engine: EngineName.catch("builtin"),
  model: z.string(),
  permission: Permission.catch("ask"),
  disabledServers: z
    .string()
    .nullable()
    .transform(
      (json): string[] | "unreadable" => Strings.safeParse(JSON.parse(json ?? "[]")).data ?? "unreadable",
    ),
  allowed: Strings.catch([]),
  context: ContextUse.optional().catch(undefined),
  effort: Effort.optional().catch(undefined),
  worktree: Worktree.optional().catch(undefined),
  cost: z.number().optional().catch(undefined),
  notes: Strings.catch([]),
  archived: z.boolean(),
  revision: z.number(),
  createdAt: z.date(),
  updatedAt: z.date(),
});
export type AgentRow = z.infer<typeof AgentRow>;
