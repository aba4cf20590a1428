import {
  type AgentStatus,
  type ApprovalDecision,
  type ElicitationAnswer,
  PatchbayError,
} from "@patchbay/contract";
import type { AccountStore, AgentRow, AgentUpdate } from "@patchbay/store";
import { serial } from "@patchbay/system";
import { Waiting } from "../approvals/waiting.ts";
import { failureFields, type Log } from "../log.ts";
import { LiveGrant } from "./live-grant.ts";
import { type Message, messageItem } from "./message.ts";
import { Queue } from "./queue.ts";
import { Transcript } from "./transcript.ts";

export interface ChatOptions {
  account: string;
  store: AccountStore;
  log: Log;
  /** Must not reject. */
  runTurn(chat: Chat, message: Message, signal: AbortSignal): Promise<void>;
  onChange(chat: Chat): void;
}

export const noSuchChat = () => new PatchbayError("NOT_FOUND", "There is no such chat.");

/** An agent in this host: its last known row, its transcript, and the queue that runs one turn at a time. */
export class Chat {
  readonly account: string;
  readonly store: AccountStore;
  readonly transcript: Transcript;
  readonly approvals = new Waiting<ApprovalDecision>(() => void this.#recordStatus());
  readonly elicitations = new Waiting<ElicitationAnswer>(() => void this.#recordStatus());
  readonly #options: ChatOptions;
  readonly #inTurn = serial();
  readonly #queue: Queue;
  #row: AgentRow;
  #turn: { controller: AbortController; done: Promise<void>; grant: LiveGrant } | undefined;
  #closed = false;

  constructor(row: AgentRow, options: ChatOptions) {
    this.#row = row;
    this.#options = options;
    this.account = options.account;
    this.store = options.store;
    this.transcript = new Transcript(options.store.items(row.id));
    this.#queue = new Queue(this.transcript);
  }

  get id(): string {
    return this.#row.id;
  }

  /** As last read or written. */
  get row(): AgentRow {
    return this.#row;
  }

  get status(): AgentStatus {
    if (!this.#turn) return "idle";
    return this.approvals.size + this.elicitations.size > 0 ? "waiting" : "running";
  }

  /** Undefined between turns. */
  get grant(): LiveGrant | undefined {
    return this.#turn?.grant;
  }

  /** Tells clients of a change that is not in the row. */
  announce(): void {
    this.#options.onChange(this);
  }

  async reload(): Promise<AgentRow> {
    return this.#accept(await this.store.agents.get(this.id));
  }

  async update(update: AgentUpdate | ((row: AgentRow) => AgentUpdate)): Promise<void> {
    this.#accept(await this.store.agents.update(this.id, update));
    this.#options.onChange(this);
  }

  /** For the model, at its next turn. */
  addNote(text: string): Promise<void> {
    return this.update((row) => ({ notes: [...row.notes, text] }));
  }

  /** Resolves once the message is stored, and its turn begun or queued. */
  send(message: Message, steer = false): Promise<void> {
    return this.#whileOpen(async () => {
      if (!this.#turn)
        return this.#wake(message, () => this.transcript.put(message.id, messageItem(message)));
      await this.#queue.add(message, steer);
      await this.#recordStatus({ updatedAt: new Date(), archived: false });
    });
  }

  /** Begins a turn with `message` in place of the items that `drop` names. */
  rewind(message: Message, drop: () => Promise<string[]>): Promise<void> {
    return this.whileIdle(async () => {
      const dropped = await drop();
      await this.#wake(message, () => this.transcript.rewind(dropped, message.id, messageItem(message)));
    });
  }

  /** No turn begins or ends while `work` has the waiting messages. */
  withQueue<T>(work: (queue: Queue) => Promise<T>): Promise<T> {
    return this.#inTurn(() => work(this.#queue));
  }

  /** No turn begins while `work` runs. Refused if one is running. */
  whileIdle<T>(work: () => Promise<T>): Promise<T> {
    return this.#whileOpen(() => {
      if (this.#turn)
        throw new PatchbayError("CONFLICT", "This chat is working. Stop it or wait, then try again.");
      return work();
    });
  }

  /** Ends the running turn. Messages queued behind it stay in the transcript, unsent. */
  async stop(): Promise<void> {
    const turn = await this.#inTurn(async () => {
      this.#queue.clear();
      this.#turn?.controller.abort();
      return this.#turn;
    });
    await turn?.done;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.stop();
    this.transcript.close();
  }

  /** Closes what a turn left open. Jobs and waiting messages outlast it. */
  settle(): Promise<void> {
    return this.withQueue((queue) =>
      this.transcript.settle((item) => item.kind === "job" || queue.has(item.id)),
    );
  }

  #whileOpen<T>(work: () => Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      if (this.#closed) throw new PatchbayError("SERVICE_UNAVAILABLE", "This chat is closing.");
      await this.#mend();
      return work();
    });
  }

  /** The status is stored first, since the next host looks for a cut-off turn only where it is not idle. */
  async #wake(message: Message, storeMessage: () => Promise<unknown>): Promise<void> {
    await this.store.agents
      .update(this.id, { status: "running", updatedAt: new Date(), archived: false })
      .then((row) => this.#accept(row))
      .catch((error) => this.#warn(error, "Could not record a chat's status"));
    await storeMessage();
    this.#begin(message);
    this.announce();
  }

  #begin(message: Message): void {
    const controller = new AbortController();
    const done = this.#options
      .runTurn(this, message, controller.signal)
      .then(() => this.#inTurn(() => this.#next()));
    this.#turn = { controller, done, grant: new LiveGrant() };
  }

  async #next(): Promise<void> {
    const message = this.#queue.shift();
    if (message) {
      // It moves below the reply that it waited for.
      const moved = this.transcript.put(message.id, messageItem(message), { last: true });
      await moved.catch((error) => this.#warn(error, "Could not mark a queued message as sent"));
      this.#begin(message);
    } else {
      this.#turn = undefined;
      this.#mendLater();
    }
    await this.#recordStatus({ updatedAt: new Date() });
  }

  /** Stores the end of a turn that ended while the store was failing. */
  async #mend(): Promise<void> {
    if (this.#turn || this.#closed || !this.transcript.hasUnsaved) return;
    await this.transcript.settle((item) => item.kind === "job");
    await this.transcript.saveAnnounced();
    await this.#recordStatus();
  }

  #mendLater(): void {
    if (!this.transcript.hasUnsaved) return;
    setTimeout(() => this.#inTurn(() => this.#mend()).catch(() => this.#mendLater()), 1000).unref();
  }

  /** The status that counts is the one in memory; the row's copy only tells the next host what was cut off. */
  async #recordStatus(also: AgentUpdate = {}): Promise<void> {
    await this.update({ ...also, status: this.status }).catch((error) => {
      this.#warn(error, "Could not record a chat's status");
      this.#options.onChange(this);
    });
  }

  #accept(row: AgentRow | undefined): AgentRow {
    if (!row) throw noSuchChat();
    if (row.revision >= this.#row.revision) this.#row = row;
    return this.#row;
  }

  #warn(error: unknown, message: string): void {
    this.#options.log.warn({ agent: this.id, ...failureFields(error) }, message);
  }
}
