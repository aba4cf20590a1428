import type { ContextUse, ItemBody, Permission, ProviderConfig, ToolOrigin } from "@patchbay/contract";
import type { CallContext, Tool, ToolResult, ToolSpec } from "./tool.ts";

export interface ProviderAccess extends ProviderConfig {
  id: string;
  apiKey?: string;
}

export interface ServerOffer {
  /** The granted servers that work or may yet. One that is `starting` has no tools so far. */
  servers: { id: string; starting: boolean; instructions?: string }[];
  /** In a stable order, with names that every provider accepts. */
  tools: ToolSpec[];
}

/** One turn's grant, and the only way from an engine to an MCP server. */
export interface TurnServers {
  /** Asked before each step. Only the first can wait, for at most 2 s. Tools can join later, and never leave. */
  offer(signal: AbortSignal): Promise<ServerOffer>;
  /** Throws a `Refusal` for any name that the grant does not cover. */
  call(name: string, input: unknown, context: CallContext): Promise<ToolResult>;
}

export type EngineEvent =
  | { type: "delta"; id: string; kind: "assistant" | "reasoning"; text: string }
  /** Drops the streamed text of an attempt that will be made again. */
  | { type: "discard"; id: string }
  /** A whole item. It replaces the deltas, or the earlier item, of the same id. */
  | { type: "item"; id: string; body: ItemBody<"assistant" | "reasoning" | "retry" | "notice"> }
  /** JSON that the host stores byte for byte and hands back as `history` in later turns. */
  | { type: "history"; entries: unknown[] }
  /** After each request. `tokens` is what it added to the bill, leaving out cache reads. */
  | { type: "usage"; tokens: number; context: ContextUse };

export interface ToolCall {
  name: string;
  input: unknown;
  origin?: ToolOrigin;
}

export interface Turn {
  message: string;
  history: unknown[];
  workspace: string;
  permission: Permission;
  provider: ProviderAccess;
  model: string;
  servers: TurnServers;
  /** Tools and prompt sections that the host adds to the engine's own. */
  extras: { tools: Tool[]; instructions: string[] };
  /** For child processes: the login environment, without Patchbay's variables or the providers' keys. */
  env: Record<string, string>;
  /** Real paths that a search must not enter, and that nothing may be read from. */
  hiddenPaths: string[];
  /** Where the whole of a long output goes. The model may read it unasked. It may not exist yet. */
  outputFolder: string;
  /** Resolves once the event is stored. */
  emit(event: EngineEvent): Promise<void>;
  /**
   * Shows a call in the transcript while `work` does it. A failure, a refusal or a Stop comes back as an error
   * result, at once in the case of Stop. Text comes back capped and well formed.
   */
  runTool(call: ToolCall, work: (context: CallContext) => Promise<ToolResult>): Promise<ToolResult>;
}

export type TurnOutcome = { outcome: "done" | "stopped" } | { outcome: "failed"; reason: string };

export interface Engine {
  /** A model's failure is an outcome. This rejects only when `emit` or `runTool` does. */
  run(turn: Turn, signal: AbortSignal): Promise<TurnOutcome>;
}
