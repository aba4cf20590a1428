import { renameSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Log } from "@patchbay/system";
import { destination, pino } from "pino";

const rotateAtBytes = 5 * 1024 * 1024;

export function openLog(folder: string): Log {
  const file = join(folder, "host.log");
  try {
    if (statSync(file).size > rotateAtBytes) renameSync(file, `${file}.1`);
  } catch {
    // There is none yet, or Windows refuses because someone is reading it.
  }
  const stream = destination({ dest: file, mkdir: true, sync: true, mode: 0o600 });
  // A full disk must not turn a warning into a crash.
  stream.on("error", () => {});
  return pino({ base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, stream);
}
