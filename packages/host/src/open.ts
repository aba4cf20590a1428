import { setImmediate as nextTick } from "node:timers/promises";
import { PatchbayError, phrase } from "@patchbay/contract";
import type { Address } from "./address.ts";
import { reachHome } from "./reach-home.ts";
import type { OpenOptions, OwnHost } from "./start.ts";

/** `own` is set when this process became the host, and must close it. */
export interface OpenedHost {
  address: Address;
  own?: OwnHost;
}

/** Becomes the host of the home folder, or finds the process that is. */
export async function openHost(options: OpenOptions): Promise<OpenedHost> {
  const reached = await reachHome(options);
  if (reached.unlock) {
    // Loaded late, so that attaching does not pay for them.
    const { openHomeDatabase } = await import("./database.ts");
    const opening = openHomeDatabase(reached.paths, options.root, options.env.PATCHBAY_DATABASE_URL);
    // The host is told of a failure. Meanwhile the database's thread gets its order, and works while the host loads.
    opening.catch(() => {});
    await nextTick();
    const { startHost } = await import("./start.ts");
    const own = await startHost(reached.paths, options, { unlock: reached.unlock, database: opening });
    return { address: own.address, own };
  }
  const { address } = reached;
  if (options.env.PATCHBAY_DATABASE_URL && !address.postgres)
    throw new PatchbayError(
      "CONFLICT",
      phrase("Patchbay is running on its built-in database. Quit it to use PATCHBAY_DATABASE_URL."),
    );
  return { address };
}
