import { z } from "zod";

export const ContentPart = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("image"), mediaType: z.string(), base64: z.string() }),
]);
export type ContentPart = z.infer<typeof ContentPart>;

export const FileDiff = z.object({
  path: z.string(),
  added: z.int(),
  removed: z.int(),
  /** Each line starts with " ", "+" or "-". */
  hunks: z.array(z.object({ oldStart: z.int(), newStart: z.int(), lines: z.array(z.string()) })),
  /** True when `hunks` holds only the start of a large change. */
  truncated: z.boolean().optional(),
});
export type FileDiff = z.infer<typeof FileDiff>;

/** `chat` allows the like of this call for the rest of the chat; `always` allows an MCP tool in every chat. */
export const ApprovalDecision = z.enum(["once", "chat", "always", "deny"]);
export type ApprovalDecision = z.infer<typeof ApprovalDecision>;

export const Approval = z.object({
  /** New for each question, since one call can ask twice. */
  id: z.string(),
  question: z.string(),
  /** The command, path or arguments, to be shown whole. */
  detail: z.string().optional(),
  /** What `chat` would allow, such as "edits in this folder". */
  scope: z.string().optional(),
  choices: z.array(ApprovalDecision),
});
export type Approval = z.infer<typeof Approval>;

export const ToolOrigin = z.object({ server: z.string(), tool: z.string() });
export type ToolOrigin = z.infer<typeof ToolOrigin>;

/** What an MCP server asks of the person: a flat JSON Schema to fill in, or a link to open. */
export const ElicitationRequest = z.discriminatedUnion("mode", [
  z.object({ mode: z.literal("form"), message: z.string(), schema: z.record(z.string(), z.unknown()) }),
  z.object({ mode: z.literal("url"), message: z.string(), url: z.string() }),
]);
export type ElicitationRequest = z.infer<typeof ElicitationRequest>;

export const ElicitationAnswer = z.object({
  action: z.enum(["accept", "decline", "cancel"]),
  content: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]))
    .optional(),
});
export type ElicitationAnswer = z.infer<typeof ElicitationAnswer>;

/** Fields that the host gives every item. */
const Placed = z.object({
  id: z.string(),
  /** Order in the transcript. */
  position: z.int(),
  /** Order of writes in the chat. An item that changes is sent again, whole, with a higher one. */
  seq: z.int(),
  createdAt: z.iso.datetime(),
});

export const Item = z.discriminatedUnion("kind", [
  Placed.extend({
    kind: z.literal("user"),
    text: z.string(),
    /** Absent once its turn has begun. `unsent` was still queued when the chat or the host stopped. */
    delivery: z.enum(["queued", "unsent"]).optional(),
  }),
  Placed.extend({ kind: z.literal("assistant"), text: z.string() }),
  Placed.extend({ kind: z.literal("reasoning"), text: z.string() }),
  Placed.extend({
    kind: z.literal("tool"),
    /** The name that the model used. */
    name: z.string(),
    /** Set for an MCP server's tool. */
    origin: ToolOrigin.optional(),
    input: z.unknown(),
    status: z.enum(["running", "waiting", "done", "error", "refused", "interrupted"]),
    /** Set while `waiting`. */
    approval: Approval.optional(),
    /** A few words for the end of the line: progress while running, then such as "3 files". */
    summary: z.string().optional(),
    output: z.array(ContentPart).optional(),
    /** The proposed change while `waiting`, then the one made. */
    diff: FileDiff.optional(),
    durationMs: z.number().optional(),
  }),
  Placed.extend({
    kind: z.literal("elicitation"),
    server: z.string(),
    request: ElicitationRequest,
    status: z.enum(["waiting", "accept", "decline", "cancel"]),
  }),
  Placed.extend({
    kind: z.literal("retry"),
    reason: z.string(),
    attempt: z.int(),
    maxAttempts: z.int(),
    /** When the next attempt starts. Absent once the wait is over. */
    retryAt: z.iso.datetime().optional(),
  }),
  Placed.extend({ kind: z.literal("notice"), level: z.enum(["info", "warning", "error"]), text: z.string() }),
  Placed.extend({
    kind: z.literal("turn-end"),
    /** The user item that began the turn. */
    messageId: z.string(),
    outcome: z.enum(["done", "stopped", "failed", "interrupted"]),
    /** The servers in the turn's grant. */
    servers: z.array(z.string()).optional(),
    tokens: z.number().optional(),
    durationMs: z.number().optional(),
  }),
]);
export type Item = z.infer<typeof Item>;
export type ItemOf<Kind extends Item["kind"]> = Extract<Item, { kind: Kind }>;

/** An item as its author writes it, before the host places it. */
export type ItemBody<Kind extends Item["kind"] = Item["kind"]> = {
  [Each in Kind]: Omit<ItemOf<Each>, keyof z.infer<typeof Placed>>;
}[Kind];
