import { randomUUID } from "node:crypto";
import {
  builtinEngine,
  type Item,
  type ItemBody,
  PatchbayError,
  phrase,
  type ToolList,
} from "@patchbay/contract";
import type {
  AccountQueries,
  AccountStore,
  AgentRow,
  AgentUpdate,
  HistoryRecord,
  Told,
} from "@patchbay/store";
import { engineMark } from "./engine-mark.ts";
import { isSent, type Message, messageItem } from "./message.ts";
import { isOf } from "./missed.ts";
import { settled } from "./open-items.ts";
import type { Snapshot } from "./snapshot.ts";
import { type Transaction, Transcript } from "./transcript.ts";

export const noSuchChat = () => new PatchbayError("NOT_FOUND", phrase("There is no such chat."));

/** What an edited message takes the place of. */
export interface Replaced {
  itemIds: string[];
  /** For the model, if it should know. */
  note?: string;
}

export interface Closing {
  /** By id, so that storing them again adds nothing. */
  items: Map<string, ItemBody>;
  row?: AgentUpdate;
  toolList?: ToolList;
}

/**
 * All that is stored of one chat: its row, its transcript and its model's history. Whatever must agree between them
 * is written here in one transaction.
 *
 * A sent message stays open, and a note stays in the row, until the transaction that puts it in the history. So what
 * the model has yet to be told is always in the store, whatever fails and wherever the host is killed.
 */
export class Conversation {
  readonly id: string;
  readonly transcript: Transcript;
  /** Tells clients how the chat stands. */
  readonly announce: () => void;
  /** Capabilities that the next turn waits for, by id. Not stored, since no start outlasts the host. */
  awaited: string[] = [];
  /** Whether the model may still give the chat its title. Not stored: after a restart the title stays as it is. */
  titleWanted = false;
  readonly #store: AccountStore;
  readonly #keepsOwn: (engine: string) => boolean;
  #row: AgentRow;

  /** `keepsOwn` says whether an engine keeps a conversation by itself, where nothing can be taken back. */
  constructor(
    row: AgentRow,
    store: AccountStore,
    announce: () => void,
    keepsOwn: (engine: string) => boolean,
  ) {
    this.#keepsOwn = keepsOwn;
    this.id = row.id;
    this.transcript = new Transcript(store.items(row.id));
    this.#row = row;
    this.#store = store;
    this.announce = announce;
  }

  /** As last read or written. */
  get row(): AgentRow {
    return this.#row;
  }

  async reload(): Promise<AgentRow> {
    return this.#accept(await this.#store.agents.get(this.id));
  }

  async update(update: AgentUpdate | ((row: AgentRow) => AgentUpdate)): Promise<void> {
    this.#accept(await this.#store.agents.update(this.id, update));
    this.announce();
  }

  /** For the model, at its next turn. */
  addNote(text: string): Promise<void> {
    return this.update((row) => ({ notes: [...row.notes, text] }));
  }

  /** What `engine` has written and still needs, and the records of every engine from there on. */
  async history(engine: string): Promise<{ history: unknown[]; records: HistoryRecord[] }> {
    const records = await this.#store.history(this.id).inView(engine);
    return { history: records.filter(isOf(engine)).map(({ entry }) => entry), records };
  }

  wholeHistory(): Promise<HistoryRecord[]> {
    return this.#store.history(this.id).all();
  }

  /** Moves the chat to another engine, and marks that in the transcript. */
  async changeEngine(
    to: { engine: { name: string; title: string }; model: string },
    update: (row: AgentRow) => AgentUpdate,
  ): Promise<void> {
    const transaction: Transaction = (storeItems) =>
      this.#store.transaction(async (store) => {
        await store.history(this.id).sign(this.#row.engine);
        await store.agents.update(this.id, (row) => ({
          ...update(row),
          engine: to.engine.name,
          model: to.model,
          formerEngines: { ...row.formerEngines, [row.engine]: row.model },
          context: null,
        }));
        await storeItems(store.items(this.id));
      });
    await this.transcript.put(randomUUID(), engineMark(to.engine), { transaction });
    await this.reload();
    this.announce();
  }

  /** The messages that show as sent and are not in the model's history, in order. */
  async untold(): Promise<Message[]> {
    return (await this.#store.items(this.id).open()).filter(isSent);
  }

  async addHistory(
    turn: { messageId: string; engine: string; needs?: number },
    entries: unknown[],
    told: Told,
  ): Promise<void> {
    const { messageId, engine, needs } = turn;
    const records = entries.map((entry, at) => ({
      engine,
      ...(at === entries.length - 1 && { needs }),
      entry,
    }));
    if (told.messages.length + told.notes.length === 0 && !told.missed)
      return this.#store.history(this.id).append(messageId, records);
    const signed = records.map((record, index) => (index === 0 ? { ...record, told } : record));
    const row = await this.#store.transaction(async (store) => {
      await store.history(this.id).append(messageId, signed);
      await store.items(this.id).setOpen(told.messages, false);
      if (told.notes.length === 0) return this.#row;
      return store.agents.update(this.id, ({ notes }) => ({ notes: told.notes.reduce(withoutOne, notes) }));
    });
    this.#accept(row);
  }

  /** Marks the chat as running, which is how the next host finds a turn that was cut off. */
  async beginTurn(message: Message, replaced?: Replaced): Promise<void> {
    const transaction: Transaction = (storeItems) =>
      this.#store.transaction(async (store) => {
        await store.agents.set(this.id, { status: "running", updatedAt: new Date(), archived: false });
        if (replaced) await this.#forget(store, replaced, message.id);
        await storeItems(store.items(this.id));
      });
    const body = { ...messageItem(message), edited: replaced && true };
    await this.transcript.put(message.id, body, { last: true, transaction, replaces: replaced?.itemIds });
  }

  /** Closes all that is open but the messages that still `wait`, and marks the chat as idle. */
  endTurn({ items, row, toolList }: Closing, waits: (messageId: string) => boolean): Promise<void> {
    return this.transcript.settle(items, waits, (storeItems) =>
      this.#store.transaction(async (store) => {
        await storeItems(store.items(this.id));
        if (toolList) await store.toolLists(this.id).add(toolList);
        await store.agents.set(this.id, { ...row, status: "idle" });
      }),
    );
  }

  async snapshot(): Promise<Snapshot> {
    const { notes, context } = this.#row;
    const [items, history] = [
      await this.transcript.stored.from(0),
      await this.#store.history(this.id).rows(),
    ];
    return { items, untold: (await this.untold()).map(({ id }) => id), history, notes, context };
  }

  /** Items that are still here stay as they now are, so a turn that was undone since still says so. */
  async goBackTo({ items, untold, history, notes, context }: Snapshot, note: string): Promise<void> {
    const now = await this.transcript.stored.from(0);
    const [had, has] = [new Set(items.map(({ id }) => id)), new Set(now.map(({ id }) => id))];
    const missing = items.filter(({ id }) => !has.has(id));
    // Something has to be written, for its new number to tell watchers of the change.
    const back = missing.length > 0 ? missing : now.filter(({ id }) => had.has(id)).slice(-1);
    const transaction: Transaction = (storeItems) =>
      this.#store.transaction(async (store) => {
        const stored = store.items(this.id);
        await storeItems(stored);
        await stored.setOpen(
          items.filter(isSent).map(({ id }) => id),
          false,
        );
        await stored.setOpen(untold, true);
        await store.history(this.id).replace(history);
        // In the first release no other engine's chats could be edited.
        await store.history(this.id).sign(builtinEngine);
        const records = await store.history(this.id).all();
        const engines = records.flatMap(({ engine }) => engine ?? []);
        await this.#beginAgain(store, engines, records.at(-1)?.messageId ?? "");
        await store.agents.set(this.id, { notes: [...notes, note], context, updatedAt: new Date() });
      });
    await this.transcript.putBack(
      back.map((item) => (isSent(item) ? item : (settled(item) ?? item))),
      { replaces: now.filter(({ id }) => !had.has(id)).map(({ id }) => id), transaction },
    );
    await this.reload();
    this.announce();
  }

  /** Fills a new chat with a conversation that `engine` had elsewhere. No engine here has it, until it is handed over. */
  async takeOver(engine: string, items: Item[], note: string): Promise<void> {
    const messages = items.filter(isSent).map(({ id }) => id);
    const transaction: Transaction = (storeItems) =>
      this.#store.transaction(async (store) => {
        await storeItems(store.items(this.id));
        await store.items(this.id).setOpen(messages, false);
        for (const id of messages)
          await store
            .history(this.id)
            .append(id, [{ engine, entry: null, told: { messages: [id], notes: [] } }]);
        await store.agents.set(this.id, { notes: [note] });
      });
    await this.transcript.putBack(items, { replaces: [], transaction });
    await this.reload();
    this.announce();
  }

  /** What the dropped turns told the model, and the transcript still shows, it has to be told again. */
  async #forget(store: AccountQueries, { itemIds, note }: Replaced, messageId: string): Promise<void> {
    const lost = await store.history(this.id).drop(itemIds);
    await this.#beginAgain(store, lost.engines, messageId);
    await store.items(this.id).setOpen(lost.messages, true);
    await store.agents.update(this.id, (row) => {
      const notes = [...lost.notes, ...row.notes];
      return { notes: note && !notes.includes(note) ? [...notes, note] : notes };
    });
  }

  /** The conversation that such an engine keeps has what the chat no longer has, or is another chat's. */
  #beginAgain(store: AccountQueries, engines: string[], messageId: string): Promise<void> {
    const records = [...new Set(engines)].filter(this.#keepsOwn).map((engine) => ({ engine, entry: null }));
    return store.history(this.id).append(messageId, records);
  }

  #accept(row: AgentRow | undefined): AgentRow {
    if (!row) throw noSuchChat();
    if (row.revision >= this.#row.revision) this.#row = row;
    return this.#row;
  }
}

/** The same words can be noted twice, as after undo, redo and undo. */
function withoutOne(notes: string[], note: string): string[] {
  return notes.includes(note) ? notes.toSpliced(notes.indexOf(note), 1) : notes;
}
