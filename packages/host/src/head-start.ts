import { mkdirSync, readFileSync } from "node:fs";
import { enableCompileCache, flushCompileCache } from "node:module";
import { homeFolder, homePaths } from "@patchbay/setup/home";

/** A host that was killed leaves its address behind. */
function seemsTaken(address: string): boolean {
  try {
    return process.kill(JSON.parse(readFileSync(address, "utf8")).pid, 0);
  } catch {
    return false;
  }
}

/** For a process that may become the host, before it imports anything else. */
export async function headStart(): Promise<void> {
  const { address, cache } = homePaths(homeFolder(process.env));
  try {
    mkdirSync(cache, { recursive: true, mode: 0o700 });
  } catch {
    // Opening the home folder fails next, and says why.
    return;
  }
  // Only a guess, which costs time if it is wrong: the lock decides who is the host.
  if (!seemsTaken(address) && !process.env.PATCHBAY_DATABASE_URL)
    await (await import("@patchbay/store/thread")).startThreadEarly(cache);
  // Keeps the compiled form of all that is imported from now on. It comes second, since the thread sets flags of V8.
  enableCompileCache(cache);
  // By itself Node writes the cache only at a clean exit.
  for (const ms of [1000, 10_000]) setTimeout(flushCompileCache, ms).unref();
}
