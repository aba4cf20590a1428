import { renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { destination, type Logger, pino } from "pino";

export type Log = Pick<Logger, "info" | "warn" | "error">;

const rotateAtBytes = 5 * 1024 * 1024;

export function openLog(folder: string): Log {
  const file = join(folder, "host.log");
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > rotateAtBytes) renameSync(file, `${file}.1`);
  const stream = destination({ dest: file, mkdir: true, sync: true, mode: 0o600 });
  // A full disk must not turn a warning into a crash.
  stream.on("error", () => {});
  return pino({ base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, stream);
}

/** What the log may know of a failure: its kind and where it arose. A message can quote anything, secrets too. */
export function failureFields(error: unknown): { kind: string; code?: string; at?: string } {
  if (!(error instanceof Error)) return { kind: typeof error };
  const frames = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length);
  return {
    kind: error.name,
    code: "code" in error && error.code !== undefined ? String(error.code) : undefined,
    at: frames?.match(/^ +at (.+)$/m)?.[1],
  };
}
