import { mkdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { PatchbayError } from "@patchbay/contract";
import { type Environment, tryLock } from "@patchbay/system";
import { type Address, liveAddress } from "./address.ts";
import { homeFolder, homePaths } from "./home.ts";
import { type HostPort, relay } from "./relay.ts";
import type { OwnHost } from "./start.ts";

export interface OpenOptions {
  env: Environment;
  /** The folder that holds `migrations/` and `apps/web/dist/`. */
  root: string;
  /** 0 takes a free one. */
  port?: number;
}

/** `own` is set when this process became the host, and must close it. */
export type OpenedHost =
  | { address: Address; own: OwnHost }
  | { address: Address; own?: undefined; relay(port: HostPort): Promise<"host" | "port"> };

const patienceMs = 60_000;

/** Becomes the host of the home folder, or finds the process that is. */
export async function openHost(options: OpenOptions): Promise<OpenedHost> {
  const paths = homePaths(homeFolder(options.env));
  await mkdir(paths.data, { recursive: true, mode: 0o700 });

  // The lock's holder may be starting or stopping, and have no address yet or any more.
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(100)) {
    const unlock = tryLock(paths.lock);
    if (unlock) {
      // Loaded late, so that attaching does not pay for it.
      const { startHost } = await import("./start.ts");
      const own = await startHost(paths, options, unlock);
      return { address: own.address, own };
    }
    const address = await liveAddress(paths);
    if (address) return { address, relay: (port) => relay(address, port) };
  }
  throw new PatchbayError(
    "SERVICE_UNAVAILABLE",
    `Another Patchbay has ${paths.home} open and does not answer. Quit it, then try again.`,
  );
}
