import { appendFileSync, existsSync, readFileSync } from "node:fs";

export interface MarkerEvent {
  event: "start" | "call" | "cancel";
  pid: number;
  /** A tool's name, or "prompts/get" or "resources/read". */
  tool?: string;
  input?: unknown;
  /** `env` and `cwd` come with `start`. */
  env?: Record<string, string>;
  cwd?: string;
}

export function writeMarker(file: string | undefined, event: Omit<MarkerEvent, "pid">): void {
  if (file) appendFileSync(file, `${JSON.stringify({ ...event, pid: process.pid })}\n`);
}

/** What a stub has been through, oldest first. Empty if it never started. */
export function readMarker(file: string): MarkerEvent[] {
  if (!existsSync(file)) return [];
  const wholeLines = readFileSync(file, "utf8").split("\n").slice(0, -1);
  return wholeLines.map((line) => JSON.parse(line));
}
