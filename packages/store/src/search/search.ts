import { dirname } from "node:path";
import type { SearchMatch } from "@patchbay/contract";
import { serial } from "@patchbay/system";
import { nearlyFull } from "../database/pglite.ts";
import { giveWay } from "../give-way.ts";
import { find, type Sought } from "./find.ts";
import { IndexFile, isIndexFailure } from "./index-file.ts";
import type { SearchSource } from "./source.ts";

const chatsAtOnce = 10;
/** More than the database keeps for itself, so that the index is never why a write is refused. */
const reservedBytes = 64 * 2 ** 20;

/** One account's search, and the upkeep of its index. A write only notes its chat here, and does no other work. */
export class Search {
  readonly #source: SearchSource;
  readonly #file: string | undefined;
  readonly #inTurn = serial();
  /** The chats that the index is behind on, the last changed last. Of one that is not `whole`, only new writes are read. */
  #behind = new Map<string, { whole: boolean }>();
  #index: IndexFile | undefined;

  constructor(source: SearchSource, file: string | undefined) {
    this.#source = source;
    this.#file = file;
  }

  /** `whole` if items have gone, or come with old numbers. */
  changed(chat: string, whole = false): void {
    const before = this.#behind.get(chat);
    this.#behind.delete(chat);
    this.#behind.set(chat, { whole: whole || before?.whole === true });
  }

  /** Whether there is more to do than a search does by itself. */
  get isFarBehind(): boolean {
    return !this.#index || this.#behind.size > chatsAtOnce;
  }

  /** The results are the same however far the index has come, and also without one. */
  find(sought: Sought): Promise<SearchMatch[]> {
    const source = this.#source;
    return this.#inTurn(async () => {
      sought.signal?.throwIfAborted();
      try {
        return await this.#withIndex(async (index) => {
          if (!this.isFarBehind) await this.#indexSome(index);
          return find({ source, index, unindexed: [...this.#behind.keys()].reverse() }, sought);
        });
      } catch (error) {
        if (!isIndexFailure(error)) throw error;
        return find({ source, unindexed: (await source.stamps()).map(([id]) => id).reverse() }, sought);
      }
    });
  }

  /** Indexes a few chats. False if there were none, or no room for them. */
  advance(): Promise<boolean> {
    return this.#inTurn(() => this.#withIndex((index) => this.#indexSome(index)));
  }

  close(): Promise<void> {
    return this.#inTurn(async () => this.#close());
  }

  #close(): void {
    const index = this.#index;
    this.#index = undefined;
    index?.close();
  }

  /** An index that fails is thrown away, and the next use begins another. */
  async #withIndex<T>(work: (index: IndexFile) => Promise<T>): Promise<T> {
    try {
      return await work(this.#index ?? (await this.#open()));
    } catch (error) {
      if (isIndexFailure(error)) {
        this.#close();
        if (this.#file) IndexFile.remove(this.#file);
      }
      throw error;
    }
  }

  /** Finds what has changed with no index open: in another process, by an import, or by a restore. */
  async #open(): Promise<IndexFile> {
    const stamps = await this.#source.stamps();
    const index = new IndexFile(this.#file);
    this.#index = index;
    const had = index.stamps();
    const exist = new Set(stamps.map(([id]) => id));
    const gone = [...had.keys()].filter((id) => !exist.has(id));
    const stale = stamps.filter(([id, stamp]) => had.get(id) !== stamp).map(([id]) => id);
    const noted = [...this.#behind.keys()];
    this.#behind = new Map();
    for (const id of [...gone, ...stale, ...noted]) this.changed(id, true);
    return index;
  }

  async #indexSome(index: IndexFile): Promise<boolean> {
    const taken = new Map(this.#behind.entries().take(chatsAtOnce));
    if (taken.size === 0 || (this.#file && nearlyFull(dirname(this.#file), reservedBytes))) return false;
    // The stamp is read before the items, so it never vouches for more than the index has.
    const chats = await this.#source.chats([...taken.keys()]);
    const afresh = new Set([...chats.keys()].filter((id) => taken.get(id)?.whole));
    const deleted = [...taken.keys()].filter((id) => !chats.has(id));
    if (deleted.length > 0) index.write([], deleted);

    const from = [...chats.keys()].map((chat) => ({ chat, seq: afresh.has(chat) ? 0 : index.seqOf(chat) }));
    for await (const batch of this.#source.itemsAfter(from)) {
      const additions = batch.map(({ chat, items, seq, done }) => {
        const { title = "", stamp = "" } = (done && chats.get(chat)) || {};
        const entries = done ? [...items, { id: "", words: title }] : items;
        return { chat, afresh: afresh.delete(chat), entries, seq, stamp };
      });
      await giveWay();
      index.write(additions, []);
    }
    for (const [id, change] of taken) if (this.#behind.get(id) === change) this.#behind.delete(id);
    return true;
  }
}
