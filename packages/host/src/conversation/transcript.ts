import { randomUUID } from "node:crypto";
import { type Item, type ItemBody, notice, type Phrase, type TranscriptEvent } from "@patchbay/contract";
import type { ItemQueries } from "@patchbay/store";
import { serial } from "@patchbay/system";
import { localEvents } from "../events.ts";
import { isSent } from "./message.ts";
import { settled } from "./open-items.ts";

export const pageSize = 100;
/** A watcher that has missed more writes than this starts afresh. */
const mostBehind = 10 * pageSize;

type Delta = Extract<TranscriptEvent, { type: "delta" }>;

/** Stores what `work` writes together with whatever else has to agree with it. */
export type Transaction = (work: (items: ItemQueries) => Promise<void>) => Promise<void>;

export interface Placing {
  /** Moves an open item to the end. */
  last?: boolean;
  parentId?: string;
  /** The ids of items that go as this one comes. */
  replaces?: string[];
  transaction?: Transaction;
}

/** One chat's items: stored, then published. All goes through one queue, so a watcher sees no gap and no repeat. */
export class Transcript {
  readonly stored: Pick<ItemQueries, "get" | "from" | "page" | "unansweredMessage">;
  readonly #items: ItemQueries;
  readonly #events = localEvents<TranscriptEvent>();
  readonly #inOrder = serial();
  /** Items that this host will write again, and that keep their place when it does. */
  readonly #open = new Map<string, Item>();
  readonly #streaming = new Map<string, Delta>();
  readonly #unsaved = new Map<string, ItemBody>();
  #seq: number | undefined;

  constructor(items: ItemQueries) {
    this.stored = this.#items = items;
  }

  /** Stores an item whole. It takes the place of the open item or streaming text with its id. */
  put(id: string, body: ItemBody, placing: Placing = {}): Promise<void> {
    return this.#inOrder(async () => this.#write([await this.#place(id, body, placing)], placing));
  }

  /** Rewrites a stored item where it stands. */
  amend(item: Item): Promise<void> {
    return this.#inOrder(async () => this.#write([{ ...item, seq: await this.#nextSeq() }]));
  }

  /** Stores `items` where they once stood, in place of those that it `replaces`. Every watcher starts afresh. */
  putBack(items: Item[], placing: Required<Pick<Placing, "replaces" | "transaction">>): Promise<void> {
    return this.#inOrder(async () => {
      this.#seq = (await this.#lastSeq()) + mostBehind;
      const numbered: Item[] = [];
      for (const item of items) numbered.push({ ...item, seq: await this.#nextSeq() });
      await this.#write(numbered, placing);
    });
  }

  /** Never rejects: watchers get it even if it cannot be stored yet. */
  notice(level: ItemBody<"notice">["level"], said: Phrase, cutShort?: true): Promise<void> {
    const [id, body] = [randomUUID(), { ...notice(level, said), ...(cutShort && { cutShort }) }];
    return this.put(id, body).catch(() => this.showUnsaved(id, body));
  }

  stream(id: string, kind: Delta["kind"], text: string): Promise<void> {
    return this.#inOrder(async () => {
      const before = this.#streaming.get(id);
      const position = before?.position ?? (await this.#nextSeq());
      const delta: Delta = { type: "delta", id, kind, position, text };
      this.#streaming.set(id, { ...delta, text: (before?.text ?? "") + text });
      this.#events.publish(delta);
    });
  }

  discard(id: string): Promise<void> {
    return this.#inOrder(async () => {
      if (this.#streaming.delete(id)) this.#events.publish({ type: "discard", id });
    });
  }

  /** Closes whatever a turn left open, but for this host's jobs and reviews and each message that `waits`, and adds `last`. */
  settle(last: Map<string, ItemBody>, waits: (messageId: string) => boolean, transaction: Transaction) {
    const goesOn = ({ kind, id }: Item) =>
      kind === "job" || kind === "review" ? this.#open.has(id) : waits(id);
    return this.#inOrder(async () => {
      const items: Item[] = [];
      for (const { id, kind, text } of this.#streaming.values())
        items.push(await this.#place(id, { kind, text }));
      for (const item of await this.#items.open()) {
        const closed = settled(item);
        if (closed && !goesOn(item)) items.push({ ...closed, seq: await this.#nextSeq() });
      }
      for (const [id, body] of new Map([...this.#unsaved, ...last])) items.push(await this.#place(id, body));
      await this.#write(items, { transaction });
    });
  }

  /** For when the store fails. The next `settle` stores it. */
  showUnsaved(id: string, body: ItemBody): void {
    if (this.#unsaved.has(id)) return;
    this.#unsaved.set(id, body);
    const seq = this.#seq ?? 0;
    this.#events.publish({ type: "item", item: { ...body, id, seq, position: seq, createdAt: now() } });
  }

  watch(after: number | undefined, signal: AbortSignal | undefined) {
    return this.#inOrder(async () => {
      const missed = await this.#missed(after);
      const page = await this.#items.page(missed ? 1 : pageSize);
      const sync: TranscriptEvent = { type: "sync", reset: !missed, ...page, items: missed ?? page.items };
      return this.#events.follow([sync, ...this.#streaming.values()], signal);
    });
  }

  close(): void {
    this.#events.end();
  }

  /** Undefined when a watcher has to start afresh: it is too far behind, or holds items that were dropped. */
  async #missed(after: number | undefined): Promise<Item[] | undefined> {
    const lastSeq = await this.#lastSeq();
    if (after === undefined || after > lastSeq || lastSeq - after > mostBehind) return undefined;
    const items = await this.#items.changedAfter(after);
    return items.some((item) => item.kind === "user" && item.edited) ? undefined : items;
  }

  async #place(id: string, body: ItemBody, { last, parentId }: Placing = {}): Promise<Item> {
    const seq = await this.#nextSeq();
    const before = last ? undefined : this.#open.get(id);
    const position = before?.position ?? this.#streaming.get(id)?.position ?? seq;
    return { ...body, id, seq, position, createdAt: before?.createdAt ?? now(), parentId };
  }

  async #write(given: Item[], { transaction, replaces }: Placing = {}): Promise<void> {
    const items: Item[] = [];
    const store = async (queries: ItemQueries) => {
      if (replaces) await queries.delete(replaces);
      for (const item of given)
        items.push(await queries.put(item, isSent(item) || settled(item) !== undefined));
    };
    await (transaction ? transaction(store) : store(this.#items));
    for (const id of [...(replaces ?? []), ...items.map((item) => item.id)])
      for (const known of [this.#open, this.#streaming, this.#unsaved]) known.delete(id);
    for (const item of items) if (!isSent(item) && settled(item)) this.#open.set(item.id, item);

    if (!replaces) for (const item of items) this.#events.publish({ type: "item", item });
    else {
      // The write has happened, so a failure to read must not pass for its failure.
      const page = await this.#items.page(pageSize).catch(() => ({ items, hasEarlier: true }));
      this.#events.publish({ type: "sync", reset: true, ...page });
    }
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
