import { setTimeout as sleep } from "node:timers/promises";
import { type Phrase, PhraseError, phrase } from "@patchbay/contract";
import { abortable, seconds } from "@patchbay/system";
import type { Dialect, Listing } from "../protocol/listing.ts";
import type { OpenOptions } from "../protocol/open.ts";
import type { Session } from "../protocol/session.ts";

const giveWayMs = 150;

export interface ConnectionEvents {
  onListed(part: Partial<Listing>, dialect: Dialect): void;
  /** It could not be opened. Being stopped meanwhile is not a failure. */
  onFailed(error: unknown): void;
  onCrashed(reason: Phrase): void;
  /** It has had no request for a while. Repeats for as long as that is so. */
  onIdle(): void;
  onClosed(): void;
}

/** The life of one process or HTTP session: opening, keeping its listing fresh, and closing. */
/** The MCP library is large, and a turn that calls no server does without it. */
export const loadProtocol = () => import("../protocol/session.ts");

export class Connection {
  /** Resolves once its tools are listed. */
  readonly ready: Promise<Session>;
  /** Resolves once its prompts and resources are too. Never rejects. */
  listed: Promise<void>;
  /** Resolves once the changes that it has announced are listed. Never rejects. */
  caughtUp: Promise<void> = Promise.resolve();
  state: "opening" | "open" | "ending" = "opening";

  readonly #events: ConnectionEvents;
  readonly #log: (line: string) => void;
  readonly #stop = new AbortController();
  readonly #idleTimer: NodeJS.Timeout;
  #session: Session | undefined;
  #requests = 0;
  #stale = false;
  #relisting = false;
  #closing: Promise<void> | undefined;

  /** Starting takes the host's one thread for a while, so one that nobody waits for lets a turn's request go first. */
  constructor(options: Omit<OpenOptions, "signal">, events: ConnectionEvents, unhurried = false) {
    this.#events = events;
    this.#log = options.log;
    this.#idleTimer = setInterval(() => this.busy || events.onIdle(), options.timings.idle).unref();
    this.ready = this.#open(options, unhurried);
    this.listed = this.ready.then((session) => this.#listExtras(session)).catch(() => {});
  }

  get busy(): boolean {
    return this.#requests > 0;
  }

  /** False once the server has been told that its root is another folder. */
  serves(folder: string): boolean {
    return this.#session?.roots.serves(folder) ?? true;
  }

  async use<T>(work: () => Promise<T>): Promise<T> {
    this.#requests++;
    try {
      return await work();
    } finally {
      this.#requests--;
      if (this.state === "ending") this.retire();
      else this.#idleTimer.refresh();
    }
  }

  /** Lists everything again. Rejects if the tools cannot be listed. */
  relist(): Promise<void> {
    const work = Promise.all([this.ready, this.listed]).then(async ([session]) => {
      this.#report(await session.listTools(), session);
      await this.#listExtras(session);
    });
    this.listed = work.catch(() => {});
    return work;
  }

  /** Takes no more requests, and closes once those that are running have ended. */
  retire(): void {
    this.state = "ending";
    if (!this.busy) void this.close();
  }

  close(): Promise<void> {
    this.state = "ending";
    clearInterval(this.#idleTimer);
    this.#stop.abort(new PhraseError(phrase("it was stopped")));
    this.#closing ??= this.ready
      .catch(() => {})
      .then(() => this.#session?.close())
      .finally(() => this.#events.onClosed());
    return this.#closing;
  }

  async #open(options: Omit<OpenOptions, "signal">, unhurried: boolean): Promise<Session> {
    const limit = options.timings.connect;
    const late = new AbortController();
    const timer = setTimeout(
      () => late.abort(new PhraseError(phrase("no answer in {limit}", { limit: seconds(limit) }))),
      limit,
    );
    const signal = AbortSignal.any([this.#stop.signal, late.signal]);
    try {
      if (unhurried) await sleep(giveWayMs, undefined, { signal });
      const { Session } = await loadProtocol();
      const session = await Session.open(
        { ...options, signal },
        { onChanged: () => this.#onChanged(), onLost: (crash) => this.#onLost(crash) },
      );
      this.#session = session;
      this.#report(await abortable(session.listTools(), signal), session);
      if (this.state === "opening") this.state = "open";
      return session;
    } catch (error) {
      const cause = signal.aborted ? signal.reason : error;
      if (this.state === "opening") this.#events.onFailed(cause);
      void this.close();
      throw cause;
    } finally {
      clearTimeout(timer);
    }
  }

  async #listExtras(session: Session): Promise<void> {
    this.#report(await session.listExtras(), session);
  }

  #report(part: Partial<Listing>, session: Session): void {
    if (this.state !== "ending") this.#events.onListed(part, session.dialect);
  }

  #onLost(crash: Phrase | undefined): void {
    // While opening, the request that fails tells the story.
    if (this.state !== "open") return;
    if (crash) this.#events.onCrashed(crash);
    this.retire();
  }

  #onChanged(): void {
    this.#stale = true;
    if (!this.#relisting) this.caughtUp = this.#catchUp();
  }

  /** Slows down, since some servers announce a change each time that they are listed. */
  async #catchUp(): Promise<void> {
    this.#relisting = true;
    for (let pause = 10; this.#stale && this.state !== "ending"; pause = Math.min(pause * 2, 60_000)) {
      this.#stale = false;
      await this.relist().catch((error: unknown) => this.#log(`Could not list its tools again: ${error}`));
      if (this.#stale) await sleep(pause, undefined, { ref: false });
    }
    this.#relisting = false;
  }
}
