import { z } from "zod";
import { CapabilityId } from "./capabilities.ts";
import { ChoiceChange, DisabledServers, ServerChoice, ServerChoices } from "./choices.ts";
import { limits } from "./limits.ts";
import { PresetName } from "./presets.ts";
import { ChatRules, GivenChatRules } from "./rules.ts";
import { GivenSelection, Selection, Switches } from "./selection.ts";
import { PullRequest } from "./ship.ts";
import { StorableText, WirePhrase } from "./text.ts";

export const Permission = z.enum(["plan", "ask", "edits", "full"]);
export type Permission = z.infer<typeof Permission>;

export const builtinEngine = "builtin";

/** One of those that `GET /engines` lists. */
export const EngineName = StorableText.min(1).max(64).describe('Such as "builtin", "claude-code" or "codex"');
export type EngineName = z.infer<typeof EngineName>;

export const AgentStatus = z.enum(["idle", "running", "waiting"]);
export type AgentStatus = z.infer<typeof AgentStatus>;

export const ModelRef = StorableText.max(300).regex(/^[^/]+\/.+$/, 'Write a model as "provider/model"');

const messageTooLong = `A message can hold ${limits.message / 1e6} million characters. Save the text in a file, and name the file.`;

export const MessageText = z
  .string()
  .max(limits.message, messageTooLong)
  .regex(/\S/, "A message cannot be empty");

export const Effort = z.enum(["low", "medium", "high"]);
export type Effort = z.infer<typeof Effort>;

export const Attachment = z.object({
  id: z.string(),
  name: z.string(),
  mediaType: z.string(),
  bytes: z.int(),
});
export type Attachment = z.infer<typeof Attachment>;

/** Ids that the upload route gave. */
export const AttachmentIds = z.array(z.guid()).max(limits.attachmentsPerMessage);

export const Worktree = z.object({
  /** The checkout that it was made from. */
  repository: z.string(),
  path: z.string(),
  branch: z.string(),
  /** The branch that it was made from, such as `main` or `origin/main`. Absent if that was not on a branch. */
  base: z.string().optional(),
  /** Present until the project's set-up has run well, or is skipped. While `due`, the next turn begins with it. */
  setUp: z
    .object({ state: z.enum(["due", "untrusted", "failed"]), output: z.string().optional() })
    .optional(),
});
export type Worktree = z.infer<typeof Worktree>;

/** How full the model's window was at the chat's latest request. */
export const ContextUse = z.object({
  tokens: z.number(),
  window: z.number(),
  /** True when the window is a default for the provider's type and not known for this model. */
  windowAssumed: z.boolean(),
  /** Estimates that add up to `tokens`. `prompt` includes the built-in tools. Only the built-in engine gives it. */
  breakdown: z
    .object({
      prompt: z.number(),
      conversation: z.number(),
      servers: z.array(z.object({ id: z.string(), tokens: z.number() })),
    })
    .optional(),
  /** The deferred tools whose schemas the chat has loaded, with a chip or through `load_tools`. */
  loaded: z.object({ chipped: z.array(z.string()), defined: z.array(z.string()) }).optional(),
  /** The instruction files, whose tokens are among the above. One that is not used has none, and a problem. */
  instructions: z
    .array(
      z.object({
        name: z.string(),
        tokens: z.number(),
        problem: z.string().optional(),
        problemPhrase: WirePhrase.optional(),
      }),
    )
    .optional(),
});
export type ContextUse = z.infer<typeof ContextUse>;

/** A port that one of a chat's jobs listens on. */
export const OpenPort = z.object({
  /** As the chat's commands know it. */
  port: z.int(),
  /** For a browser on the host's machine. It has another port if that one is taken there. */
  url: z.string(),
});
export type OpenPort = z.infer<typeof OpenPort>;

export const FailedJob = z.object({ itemId: z.string(), name: z.string(), command: z.string() });
export type FailedJob = z.infer<typeof FailedJob>;

export const Agent = z.object({
  id: z.string(),
  title: z.string(),
  workspace: z.string(),
  engine: z.string(),
  model: z.string(),
  permission: Permission,
  /** The chat's own. Present only when it has any. */
  rules: ChatRules.optional(),
  status: AgentStatus,
  selection: Selection,
  /** Present only when not empty. Ids that are no longer offered are left out. */
  disabledServers: z.array(z.string()).optional(),
  /** Present only when not empty. Servers that are no longer offered are left out. */
  serverChoices: z.array(ServerChoice).optional(),
  /** The servers that the running turn can still call, whatever their switches now say. */
  turnServers: z.array(z.string()).optional(),
  /** Present only when not empty. */
  ports: z.array(OpenPort).optional(),
  /** The jobs that have failed since the model last heard. Present only when not empty. */
  failedJobs: z.array(FailedJob).optional(),
  /** Absent for the model's own default. */
  effort: Effort.optional(),
  /** Set when `workspace` is in a git worktree that Patchbay made. */
  worktree: Worktree.optional(),
  /** The latest that was opened or found from this chat. */
  pullRequest: PullRequest.optional(),
  /** US dollars so far, where the models' prices are known. */
  cost: z.number().optional(),
  archived: z.boolean(),
  context: ContextUse.optional(),
  /** Grows with every write, so that a client can drop an answer older than the one it has. */
  revision: z.int(),
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
});
export type Agent = z.infer<typeof Agent>;

/** What holds for the one turn that a message begins, and for its workers. */
export const TurnTerms = z.strictObject({
  unattended: z
    .boolean()
    .optional()
    .describe("Nobody can be asked, so a call that needs approval is blocked"),
  maxSteps: z.int().min(1).optional().describe("The most requests to a model"),
  maxCost: z.number().positive().optional().describe("In US dollars. The turn fails if no price is known"),
});
export type TurnTerms = z.infer<typeof TurnTerms>;

export const ChatGrant = z.object({
  filename: z.string(),
  /** The grant file, for `patchbay run --grant`. */
  text: z.string(),
  /** The rules that it lacks because they hold a secret, which is masked here. */
  leftOut: z.array(z.string()),
});
export type ChatGrant = z.infer<typeof ChatGrant>;

const switching = {
  /** All else is off, and so is whatever is added later. */
  only: z.array(CapabilityId).max(limits.switches).optional(),
  /** By capability id. Ids left out keep their state. Applied after `only`. */
  switches: Switches.optional(),
};

const level = {
  permission: Permission.optional(),
  rememberPermission: z
    .boolean()
    .optional()
    .describe("The app's next chats in this project start at that level too"),
};

// These two refuse unknown keys: a misspelt `disabledServers` must not leave a server on.
export const AgentStart = z.strictObject({
  workspace: StorableText.min(1),
  message: MessageText,
  model: ModelRef.optional(),
  engine: EngineName.optional(),
  ...level,
  rules: GivenChatRules.optional(),
  /** With none of this, `serverChoices`, `preset` and `selection`, the chat gets its project's default. */
  disabledServers: DisabledServers.optional(),
  serverChoices: ServerChoices.optional(),
  /** Instead of the two lists. */
  preset: PresetName.optional(),
  /** Instead of those: the whole of it, as a chat or a preset shows it. */
  selection: GivenSelection.optional(),
  ...switching,
  /** Switched off on top of whichever of those applies. */
  without: DisabledServers.optional(),
  effort: Effort.optional(),
  attachments: AttachmentIds.optional(),
  /** Gives the chat its own git worktree and branch, made from `base`. */
  worktree: z.boolean().optional(),
  /** A local or remote branch. Without one, a worktree is made from `workspace`'s current commit. */
  base: StorableText.min(1).max(1000).optional(),
  terms: TurnTerms.optional(),
  autoTitle: z
    .boolean()
    .optional()
    .describe("Once the model has begun to answer, ask it for a short title in one more small request"),
});
export type AgentStart = z.infer<typeof AgentStart>;

export const AgentChange = z.strictObject({
  /** The whole list. */
  disabledServers: DisabledServers.optional(),
  /** The list as the client last saw it. With it, only the difference is applied. */
  basedOn: DisabledServers.optional(),
  choiceChanges: z.array(ChoiceChange).max(limits.disabledServers).optional(),
  /** Applied before the rest. */
  preset: PresetName.optional(),
  ...switching,
  title: StorableText.trim().min(1).max(limits.title).optional(),
  /** Another engine's model moves the chat to that engine. */
  model: ModelRef.optional(),
  /** For an idle chat. Without `model`, it gets the one that it last had on that engine, or the default. */
  engine: EngineName.optional(),
  ...level,
  /** All of the chat's own rules, in place of those that it has. */
  rules: GivenChatRules.optional(),
  /** Null goes back to the model's own default. */
  effort: Effort.nullable().optional(),
  archived: z.boolean().optional(),
  /** For an idle chat whose folder has moved. */
  workspace: StorableText.min(1).optional(),
});
export type AgentChange = z.infer<typeof AgentChange>;
