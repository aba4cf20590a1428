import type {
  CallView,
  ContentPart,
  ContextUse,
  Effort,
  FailureCause,
  ItemBody,
  ModelFacts,
  OwnSettings,
  Permission,
  Phrase,
  ProviderConfig,
  Skill,
  Subagent,
  ToolOrigin,
} from "@patchbay/contract";
import type { HookedCall, InWorker, TurnHooks } from "./hooks.ts";
import type { TurnInstructions } from "./instructions.ts";
import type { Access, CallContext, Tool, ToolResult, ToolSpec } from "./tool.ts";

export interface ProviderAccess extends ProviderConfig {
  id: string;
  apiKey?: string;
}

export interface ServerOffer {
  /** The granted servers that work or may yet. One that is `starting` has no tools so far. */
  servers: { id: string; starting: boolean; instructions?: string }[];
  /** In a stable order, with names that every provider accepts. */
  tools: ToolSpec[];
  /** Absent if it is the same. Only its sizes may bear on a request. */
  whole?: WholeOffer;
}

/** What a turn would be offered with every switch on, as far as that is known without starting anything. */
export interface WholeOffer {
  /** One is `unmet` if a switch keeps the turn from learning all that it has. */
  servers: { id: string; instructions?: string; unmet?: true }[];
  tools: ToolSpec[];
}

/** One turn's grant, and the only way from an engine to an MCP server. */
export interface TurnServers {
  /** Asked before each step. Only the first can wait, for at most 2 s. Tools can join later, and leave only if cut off. */
  offer(signal: AbortSignal): Promise<ServerOffer>;
  /** Throws a `Refusal` for any name that the grant does not cover. */
  call(name: string, input: unknown, context: CallContext): Promise<ToolResult>;
}

/** What a turn is granted of the person's set-up. None of it is off, broken or waiting for trust. */
export interface TurnSetup {
  /** Those that the model may load. The host itself expands a `/name` that the person types. */
  skills: Skill[];
  /** Loads one of `skills`. Its description lists them. Absent when there are none. */
  skillTool?: Tool;
  /** `line` is what a model is shown of one. It is absent where the listing has no room. */
  subagents: (Subagent & { line?: string })[];
  instructions: TurnInstructions;
  /** Every skill on disk, granted or not, so that an engine can be kept from loading its own. */
  everySkill(): Promise<Skill[]>;
}

/** What the model has from here on. Until an engine reports a message or the notes, every turn brings them again. */
export interface Telling {
  /** By their `messageId`. */
  messages?: string[];
  notes?: boolean;
  /** All that `missed` gave. */
  missed?: boolean;
}

export type EngineEvent =
  | { type: "delta"; id: string; kind: "assistant" | "reasoning"; text: string }
  /** Drops the streamed text of an attempt that will be made again. */
  | { type: "discard"; id: string }
  /** A whole item. It replaces the deltas, or the earlier item, of the same id. */
  | {
      type: "item";
      id: string;
      body: ItemBody<"assistant" | "reasoning" | "retry" | "notice" | "compaction">;
    }
  /**
   * JSON that the host stores byte for byte and hands back as `history` in this engine's later turns. With `needs`,
   * those turns can do without all before the last so many entries, these included. With `goesOn`, the engine does not
   * wait for the disk, and may make its next request. No later reply, call, hook or steering message comes before they are
   * stored, and the turn fails if they cannot be.
   */
  | { type: "history"; entries: unknown[]; told?: Telling; needs?: number; goesOn?: true }
  /** Before each request, which is not to be made if the turn's signal has aborted by then. `priced`: its cost will be told. */
  | { type: "step"; priced: boolean }
  /**
   * After each request. `tokens` is what it added to the bill, leaving out cache reads; `cost` is in dollars.
   * `context` is absent when the request was not of the chat's own conversation, such as a worker's.
   */
  | { type: "usage"; tokens: number; cost?: number; context?: ContextUse };

export interface ToolCall {
  name: string;
  input: unknown;
  origin?: ToolOrigin;
  view?: CallView;
  /** With this the host runs the person's hooks round the call. An engine fires those for a tool that it runs itself. */
  hooked?: HookedCall;
}

export interface PersonMessage {
  messageId: string;
  message: string;
  /** Files that stay where they are for as long as the chat does. The model may read them unasked. */
  attachments: { name: string; mediaType: string; path: string }[];
}

/** The workspace as git sees it. */
export interface Checkout {
  /** "HEAD" when that is detached. */
  branch: string;
  /** The lines of a short status. Absent when it was not needed, or could not be had at once. */
  status?: string[];
}

/** A part of the conversation as it is handed to an engine that was not there for it. A `note` is Patchbay's. */
export type Passage =
  | ({ type: "message" } & Omit<PersonMessage, "messageId">)
  | { type: "reply" | "note"; text: string }
  | { type: "call"; name: string; input: unknown; content: ContentPart[]; isError: boolean };

export interface Reporter {
  /** Resolves once the event is stored. */
  emit(event: EngineEvent): Promise<void>;
  /**
   * Shows a call in the transcript while `work` does it. A failure, a refusal or a Stop comes back as an error
   * result, at once in the case of Stop. Text comes back capped and well formed.
   */
  runTool(call: ToolCall, work: (context: CallContext) => Promise<ToolResult>): Promise<ToolResult>;
}

/** What the host hands any engine. */
export interface EngineTurn extends PersonMessage, Reporter {
  /** The chat. */
  agentId: string;
  /** Messages that were sent before this one and have not reached the model, as when their turn failed early. */
  earlier: PersonMessage[];
  /** What has happened since the last turn that the model should know, such as an undo. */
  notes: string[];
  /** A `null` in it means that a conversation which the engine keeps by itself is no longer this chat's. */
  history: unknown[];
  /**
   * What other engines have had of the chat and this one has not, or with `whole` all that any has had. Past `room`
   * tokens, it begins at the last summary that there is. Absent while no engine has had anything. Not for a worker.
   */
  missed?(wanted: { room: number; whole?: boolean }): Promise<Passage[]>;
  workspace: string;
  /** As it is at the moment: it can change in mid-turn. */
  readonly permission: Permission;
  effort?: Effort;
  servers: TurnServers;
  setup: TurnSetup;
  /** Of an external engine, the weakest first. */
  ownSettings?: OwnSettings[];
  /** Absent when the turn has none. */
  hooks?: TurnHooks;
  /** The tools that run commands. They are the host's, since it sandboxes them and jobs outlast a turn. */
  commandTools: Tool[];
  /** Tools and prompt sections that the host adds to the engine's own. Workers do not get these. */
  extras: { tools: Tool[]; instructions: string[] };
  /** For child processes: the login environment, without Patchbay's variables or the providers' keys. */
  env: Record<string, string>;
  /** Real paths that a search must not enter, and that nothing may be read from. */
  hiddenPaths: string[];
  /** Whether a search of a folder may give the name, or the content, of a file in it. The path is a real one. */
  maySearch(path: string, what: "name" | "content"): boolean;
  /** Takes known secrets out of text that is for the model. The message and each call's result have had that done. */
  mask(text: string): string;
  /** Where the whole of a long output goes. The model may read it unasked. It may not exist yet. */
  outputFolder: string;
  /** Undefined outside a repository. Quick enough for each step: a status is read only if the branch is not `told`. */
  checkout(told: string | undefined): Promise<Checkout | undefined>;
  /** Resolves if the access is allowed without a question. Otherwise throws a `Refusal`, and nobody is asked. */
  authorizeUnasked(access: Access): Promise<void>;
  /** Messages that the person has sent to steer since this was last asked. Ask before each step, and before ending. */
  steering(): Promise<PersonMessage[]>;
  /** The reporter for the worker of a `task` call, whose items nest under that call. Its history is not kept. */
  worker(callId: string, subagent?: string): Reporter;
  /** Has the host run the worker of a `task` call, on any engine. Throws, with what to do, if it cannot start. */
  delegate(errand: Errand, context: CallContext): Promise<WorkerOutcome>;
}

/** What a worker is to do. */
export interface Task {
  prompt: string;
  subagent?: Subagent;
}

/** A task, with where it runs and what it goes without. */
export interface Errand extends Task {
  /** As the model wrote it. Absent for the chat's own. */
  engine?: string;
  /** Absent for all of the turn's. */
  servers?: string[];
  readOnly?: boolean;
}

/** A turn of the built-in engine. */
export interface Turn extends EngineTurn {
  provider: ProviderAccess;
  model: string;
  /** The person's overrides of the model catalog. */
  modelFacts: ModelFacts;
  /** For a subagent: `provider/model`, or one of this provider's by its id or family. Throws if there is none. */
  otherModel(wanted: string, signal: AbortSignal): Promise<Pick<Turn, "provider" | "model" | "modelFacts">>;
  /** The port that the host listens on, which no tool may reach. */
  ownPort(): Promise<number>;
  /** Set for a worker that has only some of the built-in tools. */
  keepsTool?(tool: ToolSpec): boolean;
  /** Set for a worker's turn: how hooks know it. */
  asWorker?: InWorker;
}

/** `interrupted` is an engine that crashed or hung. The next turn resumes the conversation. */
export type TurnOutcome =
  | { outcome: "done" | "stopped" }
  /** With `engineFailed`, another engine or provider might have done the turn. */
  | { outcome: "failed" | "interrupted"; reason: Phrase; engineFailed?: boolean; cause?: FailureCause };

/** How a worker's turn ended. `report` is the text of its last reply. */
export type WorkerOutcome = TurnOutcome & { report: string };
