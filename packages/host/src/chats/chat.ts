import { randomUUID } from "node:crypto";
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
import { Transcript } from "./transcript.ts";

export interface Message {
  id: string;
  text: string;
}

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
  #row: AgentRow;
  #queue: Message[] = [];
  #turn: { controller: AbortController; done: Promise<void> } | undefined;
  #closed = false;

  constructor(row: AgentRow, options: ChatOptions) {
    this.#row = row;
    this.#options = options;
    this.account = options.account;
    this.store = options.store;
    this.transcript = new Transcript(options.store.items(row.id));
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

  async reload(): Promise<AgentRow> {
    return this.#accept(await this.store.agents.get(this.id));
  }

  async update(update: AgentUpdate | ((row: AgentRow) => AgentUpdate)): Promise<void> {
    this.#accept(await this.store.agents.update(this.id, update));
    this.#options.onChange(this);
  }

  /** Resolves with the message's id once it is stored, and its turn begun or queued. */
  send(text: string): Promise<string> {
    return this.#inTurn(async () => {
      if (this.#closed) throw new PatchbayError("SERVICE_UNAVAILABLE", "This chat is closing.");
      const message = { id: randomUUID(), text };
      await this.transcript.put(message.id, { kind: "user", text, delivery: this.#turn && "queued" });
      if (this.#turn) this.#queue.push(message);
      else this.#begin(message);
      await this.#recordStatus({ updatedAt: new Date(), archived: false });
      return message.id;
    });
  }

  /** Ends the running turn. Messages queued behind it stay in the transcript, unsent. */
  async stop(): Promise<void> {
    const turn = await this.#inTurn(async () => {
      this.#queue = [];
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

  /** Closes what a turn left open. */
  settle(): Promise<void> {
    return this.#inTurn(() => this.transcript.settle(this.#queue.map((message) => message.id)));
  }

  #begin(message: Message): void {
    const controller = new AbortController();
    const done = this.#options
      .runTurn(this, message, controller.signal)
      .then(() => this.#inTurn(() => this.#next()));
    this.#turn = { controller, done };
  }

  async #next(): Promise<void> {
    const message = this.#queue.shift();
    if (message) {
      // It moves below the reply that it waited for.
      const moved = this.transcript.put(message.id, { kind: "user", text: message.text }, { last: true });
      await moved.catch((error) => this.#warn(error, "Could not mark a queued message as sent"));
      this.#begin(message);
    } else {
      this.#turn = undefined;
    }
    await this.#recordStatus({ updatedAt: new Date() });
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
