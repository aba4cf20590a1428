import { randomUUID } from "node:crypto";
import type { Item, ItemBody, TranscriptEvent } from "@patchbay/contract";
import type { ItemQueries } from "@patchbay/store";
import { serial } from "@patchbay/system";
import { Channel } from "../channel.ts";
import { settled } from "./open-items.ts";

export const pageSize = 100;

type Delta = Extract<TranscriptEvent, { type: "delta" }>;

/** One chat's items: stored, then published. All goes through one queue, so a watcher sees no gap and no repeat. */
export class Transcript {
  readonly #items: ItemQueries;
  readonly #channel = new Channel<TranscriptEvent>();
  readonly #inTurn = serial();
  /** Items that will be written again, and keep their place when they are. */
  readonly #open = new Map<string, Item>();
  readonly #streaming = new Map<string, Delta>();
  #seq: number | undefined;

  constructor(items: ItemQueries) {
    this.#items = items;
  }

  add(body: ItemBody): Promise<Item> {
    return this.put(randomUUID(), body);
  }

  /** Stores an item whole. It takes the place of the open item or streaming text with its id, unless `last`. */
  put(id: string, body: ItemBody, { last = false } = {}): Promise<Item> {
    return this.#inTurn(() => this.#store(id, body, last));
  }

  /** For news of the store's own failure: watchers get the item even if it cannot be kept. */
  announce(body: ItemBody): Promise<void> {
    const id = randomUUID();
    return this.#inTurn(async () => {
      await this.#store(id, body, true).catch(() => {
        const seq = this.#seq ?? 0;
        this.#channel.publish({ type: "item", item: { ...body, id, seq, position: seq, createdAt: now() } });
      });
    });
  }

  stream(id: string, kind: Delta["kind"], text: string): Promise<void> {
    return this.#inTurn(async () => {
      const before = this.#streaming.get(id);
      const delta: Delta = {
        type: "delta",
        id,
        kind,
        position: before?.position ?? (await this.#nextSeq()),
        text,
      };
      this.#streaming.set(id, { ...delta, text: (before?.text ?? "") + text });
      this.#channel.publish(delta);
    });
  }

  discard(id: string): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#streaming.delete(id)) this.#channel.publish({ type: "discard", id });
    });
  }

  /** Closes whatever a turn left open, here or before a crash, but for the messages that are still `queued`. */
  settle(queued: string[]): Promise<void> {
    return this.#inTurn(async () => {
      for (const { id, kind, text } of [...this.#streaming.values()])
        await this.#store(id, { kind, text }, false);
      for (const item of await this.#items.open()) {
        const closed = settled(item);
        if (!closed || queued.includes(item.id)) continue;
        this.#open.set(item.id, item);
        await this.#store(item.id, closed, false);
      }
    });
  }

  watch(
    after: number | undefined,
    signal: AbortSignal | undefined,
  ): Promise<AsyncGenerator<TranscriptEvent, void>> {
    return this.#inTurn(async () => {
      const lastSeq = await this.#lastSeq();
      const resumable = after !== undefined && after <= lastSeq && lastSeq - after <= 10 * pageSize;
      const page = await this.#items.page(resumable ? 1 : pageSize);
      const items = resumable ? await this.#items.changedAfter(after) : page.items;
      const sync: TranscriptEvent = { type: "sync", reset: !resumable, items, hasEarlier: page.hasEarlier };
      return this.#channel.subscribe([sync, ...this.#streaming.values()], signal);
    });
  }

  close(): void {
    this.#channel.close();
  }

  async #store(id: string, body: ItemBody, last: boolean): Promise<Item> {
    const seq = await this.#nextSeq();
    const before = last ? undefined : this.#open.get(id);
    const position = before?.position ?? this.#streaming.get(id)?.position ?? seq;
    const item: Item = { ...body, id, seq, position, createdAt: before?.createdAt ?? now() };
    const open = settled(item) !== undefined;
    await this.#items.put(item, open);
    this.#streaming.delete(id);
    if (open) this.#open.set(id, item);
    else this.#open.delete(id);
    this.#channel.publish({ type: "item", item });
    return item;
  }

  async #lastSeq(): Promise<number> {
    this.#seq ??= await this.#items.lastSeq();
    return this.#seq;
  }

  async #nextSeq(): Promise<number> {
    this.#seq = (await this.#lastSeq()) + 1;
    return this.#seq;
  }
}

const now = () => new Date().toISOString();
