import type {
  CallApp,
  CallView,
  ContentPart,
  ElicitationAnswer,
  ElicitationRequest,
  FileChange,
  FileDiff,
  Phrase,
  ToolOrigin,
} from "@patchbay/contract";
import type { ToolUse } from "./hooks.ts";

export type JsonSchema = Record<string, unknown>;

/** A tool as it is offered. A model is shown its name, description and schema. */
export interface ToolSpec {
  name: string;
  description: string;
  inputSchema: JsonSchema;
  origin?: ToolOrigin;
  view?: CallView;
  /** The plan level refuses every call of it, and so is not offered it. */
  changes?: boolean;
}

export interface Tool extends ToolSpec {
  /** Its calls may run beside those of other such tools. */
  concurrent?: boolean;
  /** Who gets it, if not everyone: the `agent` but no worker, or a model that is trained on `patches`. */
  onlyFor?: "agent" | "patches";
  /** What `call` would take `input` to mean. Undefined for one that it would refuse. */
  meant?(input: unknown): unknown;
  /** `input` is whatever the model sent. A thrown error's message becomes the result that the model reads. */
  call(input: unknown, context: CallContext): Promise<ToolResult>;
}

export interface ToolResult {
  content: ContentPart[];
  isError?: boolean;
  /** A few words for people, such as "3 files". */
  summary?: Phrase;
  diff?: FileDiff;
  /** In place of `diff`, for a call that changed several files or deleted one. */
  changes?: FileChange[];
  /** For people, where an MCP tool has an interface. */
  app?: CallApp;
  /** The server's own answer, for a call that an app made. */
  raw?: Record<string, unknown>;
}

/** What a call is about to do. Paths are absolute; the host resolves their symlinks. */
export type Access =
  | { kind: "read"; path: string }
  /** With `more`, the call will ask for another file before it writes any. */
  | { kind: "write"; path: string; diff: FileDiff; deletes?: boolean; more?: boolean }
  /**
   * `folder` is where it runs, if not in the workspace itself. `unconfined` says why it is not sandboxed as usual, and
   * `noSandbox` that there is none to be had, so that the agent did not choose that.
   */
  | {
      kind: "shell";
      command: string;
      folder?: string;
      sandboxed?: boolean;
      unconfined?: Phrase;
      noSandbox?: boolean;
    }
  /** The model is to load a skill or start a worker. Only a rule stands in its way. */
  | { kind: "use"; tool: "Skill" | "Task"; name: string }
  /** A sandboxed command wants to reach this host. */
  | { kind: "network"; host: string }
  /** `web_fetch` is to request `url`. With `redirected`, a server named it and not the model. */
  | { kind: "fetch"; host: string; url: string; redirected: boolean }
  | { kind: "web-search"; query: string }
  /** The model is making the same call for the third time in a row. */
  | { kind: "repeat"; name: string; input: unknown }
  /** The person's hook wants them asked about this call. */
  | { kind: "hook"; hook: string; reason?: string; name: string; input: unknown }
  | {
      kind: "mcp";
      server: string;
      /** Servers in different files can have one name. This tells them apart, and approvals are kept under it. */
      identity: string;
      tool: string;
      /** The tool's description and schema as text. An approval holds only for as long as this stays the same. */
      definition: string;
      readOnly: boolean;
      input: unknown;
    }
  /** An external engine's own tool, of which nothing more is known. */
  | { kind: "engine-tool"; name: string; readOnly: boolean; input: unknown }
  /** An external engine is to start in a folder, whose settings it loads. `lines` show those that are new. */
  | { kind: "trust-folder"; engine: string; folder: string; lines?: string[] }
  /** A worker is to start on an engine that Patchbay cannot confine, and so may have more than the chat. */
  | { kind: "unconfined-worker"; engine: string; prompt: string }
  | { kind: "register-server"; name: string; definition: unknown; replaces: boolean };

export interface CallContext {
  /** Of the call's item in the transcript. */
  id: string;
  signal: AbortSignal;
  /** The most that the result should hold, for the model's window. */
  resultBytes?: number;
  /**
   * Resolves when the access is allowed, asking the person if need be. Otherwise throws a `Refusal`. An engine gives
   * `use` for a tool that it runs itself, so that hooks have their say in the question.
   */
  authorize(access: Access, use?: ToolUse): Promise<void>;
  /** What a hook has put in place of the input of a `hooked` call. */
  updatedInput?: unknown;
  /** Shows the input as the tool took it, where the model spelled it another way. */
  understood?(input: unknown): Promise<void>;
  /** Awaited before a request goes to an MCP server, and again with false if it proves not to have arrived. */
  reaches?(server: string, arrives: boolean): Promise<void>;
  /** The call leaves a command running, which may change files `until` it ends. */
  goesOn?(until: Promise<unknown>): void;
  progress(text: string): void;
  /** Shows the end of the output so far, in place of what was shown before. */
  output(tail: string): void;
  /** Resolves with `cancel` once `signal` aborts or the call ends. `server` is empty for the agent's own questions. */
  elicit(server: string, request: ElicitationRequest, signal: AbortSignal): Promise<ElicitationAnswer>;
}

/** A call that was not made, with a reason that the model can act on. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

/** The host cuts a longer result and saves the whole. A tool that knows a better cut stays under these. */
export const outputLimits = { lines: 2000, bytes: 50_000 } as const;

export const interruptedText =
  "This call was interrupted. It may have had effects; check before repeating it.";

export function textResult(text: string, rest: Omit<ToolResult, "content"> = {}): ToolResult {
  return { content: [{ type: "text", text }], ...rest };
}
