import { z } from "zod";
import { Attachment } from "./agents.ts";
import { CallView } from "./call-view.ts";
import { limits } from "./limits.ts";
import { LineComment } from "./line-comments.ts";
import { type Phrase, worded } from "./phrase.ts";
import { Question } from "./questions.ts";
import { Receipt } from "./receipt.ts";
import { RuleScope, RuleText, SourcedRule } from "./rules.ts";
import { hookEvents } from "./setup-parts.ts";
import { StorableText, WirePhrase } from "./text.ts";

export const ContentPart = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.literal("image"), mediaType: z.string(), base64: z.string() }),
]);
export type ContentPart = z.infer<typeof ContentPart>;

/** A part of a call's result in the transcript. An image has its bytes if they are few, and otherwise an `attachment`. */
export const OutputPart = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({
    type: z.literal("image"),
    mediaType: z.string(),
    base64: z.string().optional(),
    /** The id under which to read it. */
    attachment: z.string().optional(),
  }),
]);
export type OutputPart = z.infer<typeof OutputPart>;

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

/** Its hunks as the lines of a unified diff. */
export const diffText = ({ hunks }: FileDiff) =>
  hunks.flatMap((hunk) => [`@@ -${hunk.oldStart} +${hunk.newStart} @@`, ...hunk.lines]).join("\n");

/** Its path is relative to the workspace. A binary file has no hunks. */
export const FileChange = FileDiff.extend({
  status: z.enum(["added", "modified", "deleted"]),
  binary: z.boolean().optional(),
});
export type FileChange = z.infer<typeof FileChange>;

export const ChangeSummary = z.object({ files: z.int(), added: z.int(), removed: z.int() });
export type ChangeSummary = z.infer<typeof ChangeSummary>;

/** The input of the `todo` tool: the whole list, each time. */
export const TodoList = z.object({
  items: z.array(z.object({ text: z.string(), status: z.enum(["pending", "doing", "done"]) })),
});
export type TodoList = z.infer<typeof TodoList>;

/** `chat` allows the like of this call for the rest of the chat; `always` allows an MCP tool in every chat. */
export const ApprovalDecision = z.enum(["once", "chat", "always", "deny"]);
export type ApprovalDecision = z.infer<typeof ApprovalDecision>;

export const Approval = z.object({
  /** New for each question, since one call can ask twice. */
  id: z.string(),
  question: z.string(),
  questionPhrase: WirePhrase.optional(),
  /** The command, path or arguments, to be shown whole. */
  detail: z.string().optional(),
  /** What `chat` would allow, such as "edits in this folder". */
  scope: z.string().optional(),
  scopePhrase: WirePhrase.optional(),
  /** How an MCP tool's description and schema differ from those that the person allowed. */
  toolChange: FileDiff.optional(),
  choices: z.array(ApprovalDecision),
  /** Allow rules that together would answer this, for the person to edit and keep. Absent if it asks every time. */
  rules: z.array(z.string()).optional(),
  /** Where those can be kept. */
  ruleScopes: z.array(RuleScope).optional(),
  /** The commands of a compound command, and which of them the question is about. */
  parts: z.array(z.object({ text: z.string(), needsAnswer: z.boolean() })).optional(),
});
export type Approval = z.infer<typeof Approval>;

export const ApprovalAnswer = z.object({
  decision: ApprovalDecision,
  /** With the decision `once`: keeps `rules`, or else those that the approval offered, as allow rules there. */
  scope: RuleScope.optional(),
  rules: z.array(RuleText).min(1).max(limits.rules).optional(),
  /** With the decision `deny`: what the agent should do instead. The model gets it with the denial. */
  instead: StorableText.trim().max(limits.instead).optional(),
});
export type ApprovalAnswer = z.infer<typeof ApprovalAnswer>;

export const Blocked = z.object({
  /** The question that nobody could be asked, or else the refusal. */
  reason: z.string(),
  detail: z.string().optional(),
  /** Nobody could be asked, so an allow rule may help. */
  unasked: z.boolean().optional(),
});
export type Blocked = z.infer<typeof Blocked>;

export const ToolOrigin = z.object({ server: z.string(), tool: z.string() });
export type ToolOrigin = z.infer<typeof ToolOrigin>;

/** The interface with which a server shows one of its calls. */
export const CallApp = z.object({
  /** Tells its server from another of the same name. */
  identity: z.string(),
  /** Its `ui://` resource. */
  page: z.string(),
  /** As the server got it. */
  input: z.unknown(),
  /** As the server gave it. Absent if it was too large to keep. */
  result: z.record(z.string(), z.unknown()).optional(),
  /** Those that the app has made. */
  calls: Receipt.shape.calls.optional(),
});
export type CallApp = z.infer<typeof CallApp>;

/** What is asked of the person: by an MCP server, a flat JSON Schema to fill in or a link to open; by the agent, questions. */
export const ElicitationRequest = z.discriminatedUnion("mode", [
  z.object({ mode: z.literal("form"), message: z.string(), schema: z.record(z.string(), z.unknown()) }),
  z.object({ mode: z.literal("url"), message: z.string(), url: z.string() }),
  z.object({ mode: z.literal("questions"), message: z.string(), questions: z.array(Question) }),
]);
export type ElicitationRequest = z.infer<typeof ElicitationRequest>;

export const ElicitationAnswer = z.object({
  action: z.enum(["accept", "decline", "cancel"]),
  content: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]))
    .optional(),
});
export type ElicitationAnswer = z.infer<typeof ElicitationAnswer>;

export const TurnEnding = z.enum(["done", "stopped", "failed", "interrupted"]);

/** Why a turn failed, where a program can act on it. `usage-limit`: the plan, quota or credit is used up for now. */
export const FailureCause = z.enum(["usage-limit"]);
export type FailureCause = z.infer<typeof FailureCause>;

/** Fields that the host gives every item. */
const Placed = z.object({
  id: z.string(),
  /** Order in the transcript. */
  position: z.int(),
  /** Order of writes in the chat. An item that changes is sent again, whole, with a higher one. */
  seq: z.int(),
  createdAt: z.iso.datetime(),
  /** The `task` call whose worker made this item. */
  parentId: z.string().optional(),
});

/** Whatever must handle every kind is a switch that ends in `satisfies never`, so the compiler names it for a new one. */
export const Item = z.discriminatedUnion("kind", [
  Placed.extend({
    kind: z.literal("user"),
    text: z.string(),
    attachments: z.array(Attachment).optional(),
    /**
     * Absent once the agent has it. `queued` waits for the turn's end and `steering` for its next step.
     * `unsent` was still waiting when the chat or the host stopped. `withdrawn` is not shown.
     */
    delivery: z.enum(["queued", "steering", "unsent", "withdrawn"]).optional(),
    /** It is being edited. Neither it nor the messages that wait behind it are sent meanwhile. */
    held: z.boolean().optional(),
    /** It joined a running turn, and began none. */
    steered: z.boolean().optional(),
    /** It took the place of an earlier message and of all that followed that. */
    edited: z.boolean().optional(),
  }),
  Placed.extend({ kind: z.literal("assistant"), text: z.string() }),
  Placed.extend({ kind: z.literal("reasoning"), text: z.string() }),
  Placed.extend({
    kind: z.literal("tool"),
    /** The name that the model used. */
    name: z.string(),
    /** Set for an MCP server's tool. */
    origin: ToolOrigin.optional(),
    /** The MCP servers that it was sent to. Read it with `serversReached`. */
    reached: z.array(z.string()).optional(),
    /** It failed or was refused because the person had cut its server off. */
    cutOff: z.boolean().optional(),
    /** What it was kept from doing without a person's word: by a rule, by the level, or since nobody could be asked. */
    blocked: z.array(Blocked).optional(),
    view: CallView.optional(),
    input: z.unknown(),
    status: z.enum(["running", "waiting", "done", "error", "refused", "interrupted"]),
    /** Set while `waiting`. */
    approval: Approval.optional(),
    /** The rules that allowed it, denied it or made it ask. */
    answeredBy: z.array(SourcedRule).optional(),
    /** The narrowest allow rules under which it would run unasked at the level `ask`. */
    needs: z.array(z.string()).optional(),
    /** A few words for the end of the line: progress while running, then such as "3 files". */
    summary: z.string().optional(),
    summaryPhrase: WirePhrase.optional(),
    /** While `running`, the end of the output so far. */
    output: z.array(OutputPart).optional(),
    /** The proposed change while `waiting`, then the one made. */
    diff: FileDiff.optional(),
    /** In place of `diff`, for a call that changed several files or deleted one. */
    changes: z.array(FileChange).optional(),
    app: CallApp.optional(),
    durationMs: z.number().optional(),
  }),
  Placed.extend({
    /** A command in the background. It outlasts its turn. */
    kind: z.literal("job"),
    /** What the model calls it. */
    name: z.string(),
    command: z.string(),
    status: z.enum(["running", "exited", "stopped"]),
    exitCode: z.int().optional(),
    /** The end of its output. */
    output: z.string(),
  }),
  Placed.extend({
    /** From here on the model sees `summary` in place of the older conversation. It is absent while being written. */
    kind: z.literal("compaction"),
    status: z.enum(["running", "done", "failed"]),
    summary: z.string().optional(),
    /** It stands only for what an engine had missed when it took the chat over. */
    partial: z.boolean().optional(),
  }),
  Placed.extend({
    kind: z.literal("elicitation"),
    /** Empty when the agent itself asks. */
    server: z.string(),
    request: ElicitationRequest,
    status: z.enum(["waiting", "accept", "decline", "cancel"]),
    /** To each of the agent's questions. What a server was told is not kept. */
    answers: z.array(z.array(z.string())).optional(),
  }),
  Placed.extend({
    kind: z.literal("retry"),
    reason: z.string(),
    reasonPhrase: WirePhrase.optional(),
    attempt: z.int(),
    maxAttempts: z.int(),
    /** When the next attempt starts. Absent once the wait is over. */
    retryAt: z.iso.datetime().optional(),
  }),
  Placed.extend({
    kind: z.literal("notice"),
    level: z.enum(["info", "warning", "error"]),
    text: z.string(),
    textPhrase: WirePhrase.optional(),
    /** It says that the engine ended its work early, though the turn counts as done. */
    cutShort: z.boolean().optional(),
    /** It marks the point from which the chat runs on this engine. */
    engine: z.string().optional(),
  }),
  Placed.extend({
    /** Something that one of the person's hooks did. One that runs and says nothing leaves no item. */
    kind: z.literal("hook"),
    name: z.string(),
    event: z.enum(hookEvents),
    /** `objected` is to what had been done already, and the model is told. `changed` is of a call's input. */
    outcome: z.enum(["blocked", "objected", "stopped", "changed", "context", "message", "failed"]),
    /** Its reason, what it added, or why it failed. */
    text: z.string(),
    textPhrase: WirePhrase.optional(),
    /** Of the call that it ran for, by the name that it was given. */
    tool: z.string().optional(),
    /** The user item that it ran for, at UserPromptSubmit. */
    messageId: z.string().optional(),
  }),
  Placed.extend({
    /** Another engine or model has read a diff, apart from any turn. The chat's model is told nothing of it. */
    kind: z.literal("review"),
    /** As people know it, such as "Codex". */
    reviewer: z.string(),
    model: z.string(),
    /** With `unreadable`, `answer` is what it said in place of a list of findings. */
    status: z.enum(["running", "done", "unreadable", "failed", "stopped"]),
    findings: z.array(LineComment),
    answer: z.string().optional(),
    reason: z.string().optional(),
    reasonPhrase: WirePhrase.optional(),
    /** How many changed files it was not shown: they are secret, binary or too long. */
    leftOut: z.int().optional(),
    /** Its engine may have had servers and tools of its own. */
    unconfined: z.boolean().optional(),
    tokens: z.number().optional(),
    /** US dollars. Absent where that is not known. */
    cost: z.number().optional(),
    durationMs: z.number().optional(),
  }),
  Placed.extend({
    kind: z.literal("turn-end"),
    /** The user item that began the turn. */
    messageId: z.string(),
    outcome: TurnEnding,
    /** Its engine or provider could not go on, as at a usage limit or when signed out. Another may. */
    engineFailed: z.boolean().optional(),
    cause: FailureCause.optional(),
    /** The servers in the turn's grant. */
    servers: z.array(z.string()).optional(),
    /** Absent when the turn had no server and tried to call none. */
    receipt: Receipt.optional(),
    tokens: z.number().optional(),
    /** US dollars, where the model's price is known. */
    cost: z.number().optional(),
    /** `cost` leaves out work whose price is not known, such as a worker's on another engine. */
    costPartial: z.boolean().optional(),
    /** Set when the turn changed files. */
    changes: ChangeSummary.optional(),
    undone: z.boolean().optional(),
    /** How many of those files the undo left as they were. */
    left: z.int().optional(),
    durationMs: z.number().optional(),
  }),
]);
export type Item = z.infer<typeof Item>;
export type ItemOf<Kind extends Item["kind"]> = Extract<Item, { kind: Kind }>;

/** An item as its author writes it, before the host places it. */
export type ItemBody<Kind extends Item["kind"] = Item["kind"]> = {
  [Each in Kind]: Omit<ItemOf<Each>, keyof z.infer<typeof Placed>>;
}[Kind];

/** The first release did not store `reached`, so of its calls all that were not refused count. */
export function serversReached({ reached, origin, status }: ItemOf<"tool">): string[] {
  return reached ?? (origin && status !== "refused" ? [origin.server] : []);
}

const hookDeeds: Record<ItemOf<"hook">["outcome"], string> = {
  blocked: "blocked this",
  objected: "asked for more work",
  stopped: "stopped the turn",
  changed: "changed the call",
  context: "added context",
  message: "says",
  failed: "failed",
};

/** In English, for a terminal or an export. What was only for the model or a tool is left out. */
export function hookLine({ name, outcome, text }: ItemOf<"hook">): string {
  const said = outcome === "context" || outcome === "changed" ? "." : `: ${text}`;
  return `The hook "${name}" ${hookDeeds[outcome]}${said}`;
}

export function notice(level: ItemOf<"notice">["level"], said: Phrase) {
  return { kind: "notice" as const, level, ...worded("text", said) };
}
