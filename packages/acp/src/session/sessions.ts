import { rm } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import type { Gateway, OpenGateway, ServerOffer } from "@patchbay/engine";
import type { SessionSpec } from "../adapters/adapter.ts";
import { folderFor } from "./folders.ts";
import { Session, type SessionOptions } from "./session.ts";

export interface Running {
  session: Session;
  gateway: Gateway;
  spec: SessionSpec;
  /** Removes the folder of a conversation that will not be resumed. */
  tidy(): Promise<void>;
}

export interface Need {
  spec: SessionSpec;
  offer: ServerOffer;
  resume: string | undefined;
  /** It will never be resumed. */
  passing?: boolean;
  /** Told of the gateway before the adapter can ask anything of it. */
  onGateway(gateway: Gateway): void;
}

type Options = Pick<SessionOptions, "adapter" | "processes" | "timings"> & { openGateway: OpenGateway };

/** Each takes about 350 MB. */
const maxIdle = 3;

/** The adapters of one engine: one for each chat, kept for a while between its turns. */
export class Sessions {
  readonly #options: Options;
  /** By chat, the longest idle first. */
  readonly #idle = new Map<string, { running: Running; timer: NodeJS.Timeout }>();
  readonly #stopping = new Map<string, Promise<unknown>>();

  constructor(options: Options) {
    this.#options = options;
  }

  /** Only a new process is sure to drop a server, in the engine and its sub-agents alike. So any change starts one. */
  async take(agentId: string, need: Need, signal: AbortSignal): Promise<Running> {
    const { spec, offer, resume } = need;
    const kept = this.#remove(agentId);
    if (kept) {
      const { session, gateway } = kept;
      const same = session.id === resume && gateway.shows(offer) && isDeepStrictEqual(kept.spec, spec);
      if (same && session.connection.alive) {
        need.onGateway(gateway);
        return kept;
      }
      void this.discard(agentId, kept);
    }
    // Two processes must not write one conversation.
    await this.#stopping.get(agentId);

    const folder = folderFor(spec.launch.data, agentId);
    async function tidy(): Promise<void> {
      if (need.passing) await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    }
    const gateway = await this.#options.openGateway(offer);
    try {
      need.onGateway(gateway);
      const session = await Session.start({ ...this.#options, spec, gateway, folder, resume }, signal);
      return { session, gateway, spec, tidy };
    } catch (error) {
      await gateway.close().then(tidy);
      throw error;
    }
  }

  /** Its turn is over. */
  keep(agentId: string, running: Running): void {
    const timer = setTimeout(() => void this.stop(agentId), this.#options.timings.idle).unref();
    this.#idle.set(agentId, { running, timer });
    for (const oldest of [...this.#idle.keys()].slice(0, -maxIdle)) void this.stop(oldest);
  }

  async discard(agentId: string, { session, gateway, tidy }: Running): Promise<void> {
    const stopping = Promise.all([gateway.close(), session.connection.close()]).then(tidy);
    this.#stopping.set(agentId, stopping);
    await stopping;
    if (this.#stopping.get(agentId) === stopping) this.#stopping.delete(agentId);
  }

  /** Stops a chat's adapter, if it is idle. */
  async stop(agentId: string): Promise<void> {
    const running = this.#remove(agentId);
    if (running) await this.discard(agentId, running);
  }

  /** Resolves once an adapter that was discarded has ended. */
  async stopped(agentId: string): Promise<void> {
    await this.#stopping.get(agentId);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#stopping.values(), ...[...this.#idle.keys()].map((id) => this.stop(id))]);
  }

  #remove(agentId: string): Running | undefined {
    const idle = this.#idle.get(agentId);
    clearTimeout(idle?.timer);
    this.#idle.delete(agentId);
    return idle?.running;
  }
}
