import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { PatchbayError, phrase } from "@patchbay/contract";
import { type HomePaths, homeFolder, homePaths } from "@patchbay/setup/home";
import { dropNodeProxy, tryLock } from "@patchbay/system";
import { type Address, liveAddress } from "./address.ts";
import type { OpenOptions } from "./start.ts";

type Reached = { paths: HomePaths } & ({ unlock(): void } | { unlock?: undefined; address: Address });

const patienceMs = 60_000;
const noticeAfterMs = 5000;

/** Takes the home folder's lock, or finds the host that has it. */
export async function reachHome({ env, signal, onWait, outwaitsBrief }: OpenOptions): Promise<Reached> {
  // It holds a password, and a child that a library starts gets this process's own variables.
  delete process.env.PATCHBAY_DATABASE_URL;
  const paths = homePaths(homeFolder(env));
  await mkdir(paths.data, { recursive: true, mode: 0o700 });
  // The link to the host carries its token.
  await dropNodeProxy();

  using waiting = new DisposableStack();
  waiting.adopt(
    setTimeout(() => onWait?.(), noticeAfterMs),
    clearTimeout,
  );
  for (let deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(100)) {
    signal?.throwIfAborted();
    const unlock = tryLock(paths.lock);
    if (unlock) return { paths, unlock };
    const address = await liveAddress(paths);
    if (address && !(address.brief && outwaitsBrief)) return { paths, address };
    // With no address, the holder is migrating, importing or restoring, which takes as long as the data is large.
    if (address || !existsSync(paths.address)) deadline = Date.now() + patienceMs;
  }
  throw new PatchbayError(
    "SERVICE_UNAVAILABLE",
    phrase("Another Patchbay has {home} open and does not answer. Quit it, then try again.", {
      home: paths.home,
    }),
  );
}
