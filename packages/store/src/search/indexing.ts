import { setTimeout as sleep } from "node:timers/promises";
import type { UpkeepOptions } from "../database/upkeep.ts";
import { giveWay } from "../give-way.ts";
import type { Search } from "./search.ts";

const every = 3000;
const retryAfter = 10 * 60_000;

/** Keeps the indexes up to date in the background, between turns. Returns the function that ends it. */
export function scheduleIndexing(
  searches: () => Search[],
  { busy, onFailure }: Pick<UpkeepOptions, "busy" | "onFailure">,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const wait = (ms: number) => sleep(ms, undefined, { signal, ref: false }).catch(() => {});

  async function catchUp(): Promise<void> {
    for (const search of searches())
      while (!signal.aborted && (!busy() || search.isFarBehind) && (await search.advance()))
        // A host that is never idle still gets its index, slowly.
        await (busy() ? wait(200) : giveWay());
  }

  async function keepUp(): Promise<void> {
    for (await wait(every); !signal.aborted; await wait(every))
      await catchUp().catch((error: unknown) => {
        onFailure(error);
        return wait(retryAfter);
      });
  }

  const running = keepUp();
  return () => {
    stopping.abort();
    return running;
  };
}
