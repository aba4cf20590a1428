import { existsSync, readFileSync } from "node:fs";
import type { AgentCapabilities, ToolCallUpdate } from "@agentclientprotocol/sdk/unstable";

export interface AgentOptions {
  /** A file that records each start and each request. Read it with `readAgentLog`. */
  log?: string;
  /** While this file exists, sessions are refused for want of a sign-in. */
  signedOutIf?: string;
  /** While this file exists, no earlier session is known. */
  forgetfulIf?: string;
  /** Its answer when asked for its own MCP servers as Codex is. The default is `[]`. */
  listing?: string;
  /** Its plan, when asked for its sign-in as Claude Code is. */
  subscription?: string;
  /** Its answer when it is asked for a summary. */
  summary?: string;
  /** It stays in the loose mode in which it starts. */
  ignoreMode?: boolean;
  /** What it says it can do. The default is HTTP servers and `session/resume`. */
  capabilities?: AgentCapabilities;
}

/** One step of a prompt that is a JSON array. Any other prompt is answered with `heard: <its text>`. */
export type AgentStep =
  /** A session update, sent as written. */
  | { update: object }
  /** Asks permission for this tool call, and says which kind of option was chosen. */
  | { ask: ToolCallUpdate }
  /** Calls a tool of a server that it was given, as `ENTRY_TOOL`, once it has permission. It says the result. */
  | { mcp: [entry: string, tool: string, input?: Record<string, unknown>] }
  /** A line for its standard error. */
  | { log: string }
  /** Fails the prompt with this error. */
  | { fail: { code: number; message: string; data?: unknown } }
  /** `freeze` blocks the whole process. `stall` ignores only this turn, and a Stop. `wait` lasts until a Stop. */
  | "crash"
  | "freeze"
  | "stall"
  | "wait";

export interface AgentEvent {
  /** "start", or an ACP method. */
  event: string;
  pid: number;
  /** For "start", the environment. */
  params: Record<string, unknown>;
}

/** An ACP agent that starts quickly and misbehaves to order, as a value for `engines.<name>.command`, under any name. */
export function scriptedAgent(options: AgentOptions = {}): string[] {
  return [process.execPath, `${import.meta.dirname}/agent-main.ts`, JSON.stringify(options)];
}

export const agentSteps = (...steps: AgentStep[]) => JSON.stringify(steps);

export function readAgentLog(file: string, event: string): AgentEvent[] {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((line): AgentEvent => JSON.parse(line)).filter((each) => each.event === event);
}
