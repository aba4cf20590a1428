import { EventEmitter, on } from "node:events";

/** Publishes to any number of listeners, and drops nothing for a slow one. */
export class Channel<Event> {
  readonly #emitter = new EventEmitter().setMaxListeners(0);

  publish(event: Event): void {
    this.#emitter.emit("event", event);
  }

  /** Ends every subscription. */
  close(): void {
    this.#emitter.emit("close");
  }

  /** Yields `first`, then all that is published from this call on, until `signal` aborts. */
  subscribe(first: Event[], signal: AbortSignal | undefined): AsyncGenerator<Event, void> {
    const published = signal?.aborted ? [] : on(this.#emitter, "event", { signal, close: ["close"] });
    return (async function* () {
      try {
        yield* first;
        for await (const [event] of published) yield event;
      } catch (error) {
        if (!signal?.aborted) throw error;
      } finally {
        if (!Array.isArray(published)) await published.return?.();
      }
    })();
  }
}
