import {
  ChatRules,
  ContextUse,
  Effort,
  Permission,
  PullRequest,
  Receipt,
  Worktree,
} from "@patchbay/contract";
import { getTableColumns, sql } from "drizzle-orm";
import { z } from "zod";
import { codingAgent } from "./schema.ts";
import { fromColumns, SelectionColumns } from "./selection.ts";

/** The selection is read as text: drizzle parses jsonb strings a second time, which would pass `"[]"` off as a list. */
export const agentColumns = {
  ...getTableColumns(codingAgent),
  disabledServers: sql<string | null>`${codingAgent.disabledServers}::text`,
  serverChoices: sql<string | null>`${codingAgent.serverChoices}::text`,
  switches: sql<string | null>`${codingAgent.switches}::text`,
};

const Strings = z.array(z.string());

/** Undefined if it is not of that shape. */
const json = <T>(shape: z.ZodType<T>, empty: string) =>
  z
    .string()
    .nullable()
    .transform((text) => shape.safeParse(JSON.parse(text ?? empty)).data);

const TurnSoFar = z.object({
  messageId: z.string(),
  servers: Receipt.shape.servers,
  capabilities: Receipt.shape.capabilities,
  used: Receipt.shape.used,
  unconfined: Receipt.shape.unconfined,
  tokens: z.number(),
  cost: z.number().optional(),
});

/** A value that got round the API reads as the safest one, so that one bad row never breaks a listing. */
const Stored = z.object({
  id: z.string(),
  ordinal: z.number(),
  title: z.string(),
  workspace: z.string(),
  engine: z.string(),
  /** Those that the chat has left, each with the model that it last had there. */
  formerEngines: z.record(z.string(), z.string()).catch({}),
  model: z.string(),
  permission: Permission.catch("ask"),
  disabledServers: json(SelectionColumns.shape.disabledServers, "[]"),
  serverChoices: json(SelectionColumns.shape.serverChoices, "[]"),
  switches: json(SelectionColumns.shape.switches, "{}"),
  onlyNamed: z.boolean(),
  sources: z.record(z.string(), z.string()).catch({}),
  used: Strings.catch([]),
  turnSoFar: TurnSoFar.optional().catch(undefined),
  allowed: Strings.catch([]),
  /** "damaged" may have lost a deny rule. */
  rules: z
    .union([ChatRules.nullable().transform((rules) => rules ?? undefined), z.literal("damaged")])
    .catch("damaged"),
  context: ContextUse.optional().catch(undefined),
  effort: Effort.optional().catch(undefined),
  worktree: Worktree.optional().catch(undefined),
  pullRequest: PullRequest.optional().catch(undefined),
  cost: z.number().optional().catch(undefined),
  notes: Strings.catch([]),
  archived: z.boolean(),
  revision: z.number(),
  createdAt: z.date(),
  updatedAt: z.date(),
});

/** If any part of the selection is damaged, nobody can say what the chat may use, so all is off. */
export const AgentRow = Stored.transform(
  ({ disabledServers, serverChoices, switches, onlyNamed, ...row }) => {
    const whole = disabledServers &&
      serverChoices &&
      switches && { disabledServers, serverChoices, switches, onlyNamed };
    const allOff = { disabledServers: [], serverChoices: serverChoices ?? [], switches: {}, onlyNamed: true };
    return { ...row, selection: fromColumns(whole ?? allOff), selectionDamaged: !whole };
  },
);
export type AgentRow = z.infer<typeof AgentRow>;
