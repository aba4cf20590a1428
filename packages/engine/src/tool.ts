import type {
  ContentPart,
  ElicitationAnswer,
  ElicitationRequest,
  FileDiff,
  ToolOrigin,
} from "@patchbay/contract";

export type JsonSchema = Record<string, unknown>;

/** A tool as a model is shown it. */
export interface ToolSpec {
  name: string;
  description: string;
  inputSchema: JsonSchema;
  origin?: ToolOrigin;
}

export interface Tool extends ToolSpec {
  /** `input` is whatever the model sent. A thrown error's message becomes the result that the model reads. */
  call(input: unknown, context: CallContext): Promise<ToolResult>;
}

export interface ToolResult {
  content: ContentPart[];
  isError?: boolean;
  /** A few words for people, such as "3 files". */
  summary?: string;
  diff?: FileDiff;
}

/** What a call is about to do. Paths are absolute; the host resolves their symlinks. */
export type Access =
  | { kind: "read"; path: string }
  | { kind: "write"; path: string; diff: FileDiff }
  | { kind: "shell"; command: string }
  | { kind: "mcp"; server: string; tool: string; readOnly: boolean; input: unknown }
  | { kind: "register-server"; name: string; definition: unknown; replaces: boolean };

export interface CallContext {
  signal: AbortSignal;
  /** Resolves when the access is allowed, asking the person if need be. Otherwise throws a `Refusal`. */
  authorize(access: Access): Promise<void>;
  progress(text: string): void;
  /** Resolves with `cancel` once `signal` aborts or the call ends. */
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
