import type { PathLike } from "node:fs";
import { rename as renameNow } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { hasCode } from "./errno.ts";

/** Windows refuses a rename while anything has either file open, as a virus scanner does with each new one. This waits. */
export async function rename(from: PathLike, to: PathLike, patienceMs = 10_000): Promise<void> {
  const deadline = Date.now() + (process.platform === "win32" ? patienceMs : 0);
  for (let pause = 10; ; pause = Math.min(pause * 2, 250)) {
    try {
      return await renameNow(from, to);
    } catch (error) {
      if (!hasCode(error, "EPERM", "EACCES", "EBUSY") || Date.now() >= deadline) throw error;
    }
    await sleep(pause);
  }
}
