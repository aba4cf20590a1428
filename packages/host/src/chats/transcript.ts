import { randomUUID } from "node:crypto";
import type { Item, ItemBody, TranscriptEvent } from "@patchbay/contract";
import type { ItemQueries } from "@patchbay/store";
import { serial } from "@patchbay/system";
import { Channel } from "../channel.ts";
import { settled } from "./open-items.ts";

export const pageSize = 100;

type Delta = Extract<TranscriptEvent, { type: "delta" }>;

export interface Placing {
  /** Moves an open item to the end. */
  last?: boolean;
  parentId?: string;
}

/** One chat's items: stored, then published. All goes through one queue, so a watcher sees no gap and no repeat. */
export class Transcript {
  readonly #items: ItemQueries;
  readonly #channel = new Channel<TranscriptEvent>();
  readonly #inTurn = serial();
  /** Items that will be written again, and keep their place when they are. */
  readonly #open = new Map<string, Item>();
  readonly #streaming = new Map<string, Delta>();
  /** Announced, and not stored yet. */
  readonly #unsaved = new Map<string, ItemBody>();
  #seq: number | undefined;

  constructor(items: ItemQueries) {
    this.#items = items;
  }

  add(body: ItemBody): Promise<Item> {
    return this.put(randomUUID(), body);
  }

  /** Stores an item whole. It takes the place of the open item or streaming text with its id. */
  put(id: string, body: ItemBody, placing?: Placing): Promise<Item> {
    return this.#inTurn(() => this.#store(id, body, placing));
  }

  /** Rewrites a stored item where it stands. */
  amend(item: Item): Promise<Item> {
    return this.#inTurn(async () => this.#write({ ...item, seq: await this.#nextSeq() }));
  }

  /** Puts a message in place of the `dropped` items and the model's history of their turns. */
  rewind(dropped: string[], id: string, body: ItemBody<"user">): Promise<void> {
    return this.#inTurn(async () => {
      const seq = await this.#nextSeq();
      await this.#items.rewind(dropped, { ...body, edited: true, id, seq, position: seq, createdAt: now() });
      for (const each of dropped) this.#open.delete(each);
      this.#channel.publish({ type: "sync", reset: true, ...(await this.#items.page(pageSize)) });
    });
  }

  /** For news of the store's own failure: watchers get the item even if it cannot be kept. */
  announce(body: ItemBody): Promise<void> {
    const id = randomUUID();
    return this.#inTurn(async () => {
      await this.#store(id, body).catch(() => {
        this.#unsaved.set(id, body);
        const seq = this.#seq ?? 0;
        this.#channel.publish({ type: "item", item: { ...body, id, seq, position: seq, createdAt: now() } });
      });
    });
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  saveAnnounced(): Promise<void> {
    return this.#inTurn(async () => {
      for (const [id, body] of this.#unsaved) {
        await this.#store(id, body);
        this.#unsaved.delete(id);
      }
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

  /** Closes whatever a turn left open, here or before a crash, but for what `goesOn`. */
  settle(goesOn: (item: Item) => boolean): Promise<void> {
    return this.#inTurn(async () => {
      for (const { id, kind, text } of [...this.#streaming.values()]) await this.#store(id, { kind, text });
      for (const item of await this.#items.open()) {
        const closed = settled(item);
        if (closed && !goesOn(item)) await this.#write({ ...closed, seq: await this.#nextSeq() });
      }
    });
  }

  watch(
    after: number | undefined,
    signal: AbortSignal | undefined,
  ): Promise<AsyncGenerator<TranscriptEvent, void>> {
    return this.#inTurn(async () => {
      const missed = await this.#missed(after);
      const page = await this.#items.page(missed ? 1 : pageSize);
      const sync: TranscriptEvent = { type: "sync", reset: !missed, ...page, items: missed ?? page.items };
      return this.#channel.subscribe([sync, ...this.#streaming.values()], signal);
    });
  }

  close(): void {
    this.#channel.close();
  }

  /** Undefined when a watcher has to start afresh: it is too far behind, or holds items that were dropped. */
  async #missed(after: number | undefined): Promise<Item[] | undefined> {
    const lastSeq = await this.#lastSeq();
    if (after === undefined || after > lastSeq || lastSeq - after > 10 * pageSize) return undefined;
    const items = await this.#items.changedAfter(after);
    return items.some((item) => item.kind === "user" && item.edited) ? undefined : items;
  }

  async #store(id: string, body: ItemBody, { last, parentId }: Placing = {}): Promise<Item> {
    const seq = await this.#nextSeq();
    const before = last ? undefined : this.#open.get(id);
    const position = before?.position ?? this.#streaming.get(id)?.position ?? seq;
    return this.#write({ ...body, id, seq, position, createdAt: before?.createdAt ?? now(), parentId });
  }

  async #write(item: Item): Promise<Item> {
    const open = settled(item) !== undefined;
    await this.#items.put(item, open);
    this.#streaming.delete(item.id);
    if (open) this.#open.set(item.id, item);
    else this.#open.delete(item.id);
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
