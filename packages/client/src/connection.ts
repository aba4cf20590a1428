import { createORPCClient } from "@orpc/client";
import type { Api } from "@patchbay/contract";
import { HostAwayError, isNotFound, type Link } from "./link.ts";
import { type Observable, observable } from "./observable.ts";

export type ConnectionStatus = "connecting" | "open" | "reconnecting";

export interface Follower<Event> {
  /** Called again after every break, so it can resume from what has arrived. */
  open(api: Api, signal: AbortSignal): Promise<AsyncIterable<Event>>;
  onEvent(event: Event): void;
  /** The host refused or ended the stream. It is tried again, unless what it follows does not exist. */
  onError?(error: unknown): void;
}

/** A link that is opened again whenever it closes. */
export interface Connection {
  /** Calls wait for the first link, and reject at once while the host is away. */
  api: Api;
  status: Observable<ConnectionStatus>;
  /** Returns a function that stops following. */
  follow<Event>(follower: Follower<Event>): () => void;
  close(): void;
}

const FIRST_LINK_WAIT_MS = 30_000;
const backoff = (failures: number) => Math.min(100 * 2 ** failures, 3000);
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export function connect(open: () => Promise<Link>): Connection {
  const status = observable<ConnectionStatus>("connecting");
  let link: Link | undefined;
  let stopped = false;
  const patience = setTimeout(() => status.set("reconnecting"), FIRST_LINK_WAIT_MS);

  async function keepOpen() {
    for (let failures = 0; !stopped; failures++) {
      link = await open().catch(() => undefined);
      clearTimeout(patience);
      if (stopped) return link?.close();
      if (link) {
        failures = 0;
        status.set("open");
        await link.closed;
        link = undefined;
      }
      status.set("reconnecting");
      await sleep(backoff(failures));
    }
  }

  function until(reached: (status: ConnectionStatus) => boolean): Promise<void> {
    return new Promise((resolve) => {
      if (reached(status.get())) return resolve();
      const stop = status.subscribe(() => {
        if (!reached(status.get())) return;
        stop();
        resolve();
      });
    });
  }

  const api: Api = createORPCClient({
    async call(path, input, options) {
      await until((now) => now !== "connecting");
      if (!link) throw new HostAwayError();
      const procedure = path.reduce<object>((routes, key) => Reflect.get(routes, key), link.api);
      return (procedure as (input: unknown, options: unknown) => Promise<unknown>)(input, options);
    },
  });

  async function keepFollowing<Event>(follower: Follower<Event>, signal: AbortSignal) {
    for (let failures = 0; !stopped; failures++) {
      await until((now) => now === "open");
      if (signal.aborted) return;
      const used = link;
      try {
        for await (const event of await follower.open(api, signal)) {
          if (signal.aborted) return;
          failures = 0;
          follower.onEvent(event);
        }
      } catch (error) {
        if (signal.aborted) return;
        if (link === used && !(error instanceof HostAwayError)) follower.onError?.(error);
        if (isNotFound(error)) return;
      }
      await sleep(backoff(failures));
    }
  }

  void keepOpen();
  return {
    api,
    status,
    follow(follower) {
      const following = new AbortController();
      void keepFollowing(follower, following.signal);
      return () => following.abort();
    },
    close() {
      stopped = true;
      clearTimeout(patience);
      link?.close();
      link = undefined;
      status.set("reconnecting");
    },
  };
}
