import type { ContextUse } from "@patchbay/contract";
import type { AgentRow, AgentUpdate } from "@patchbay/store";
import type { Chat } from "../chats/chat.ts";
import { failureFields, type Log } from "../log.ts";

/** Long enough for the step's calls, or the next request, to have left. */
const storeAfterMs = 100;

type SoFar = Omit<NonNullable<AgentRow["turnSoFar"]>, "tokens" | "cost">;

/** What a turn and its workers have used. The chat's row follows a moment later, so that no step waits for it. */
export class Spending {
  readonly total: { tokens: number; cost?: number } = { tokens: 0 };
  readonly #chat: Chat;
  readonly #log: Log;
  readonly #soFar: () => SoFar;
  #unstored: Pick<AgentUpdate, "cost" | "context"> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #stored = Promise.resolve();

  constructor(chat: Chat, log: Log, soFar: () => SoFar) {
    this.#chat = chat;
    this.#log = log;
    this.#soFar = soFar;
  }

  add({ tokens, cost, context }: { tokens: number; cost?: number; context?: ContextUse }): void {
    this.total.tokens += tokens;
    this.total.cost = plus(this.total.cost, cost);
    this.#unstored = { cost: plus(this.#unstored?.cost, cost), context: context ?? this.#unstored?.context };
    this.#timer ??= setTimeout(() => void this.store(), storeAfterMs);
  }

  /** Never rejects: a turn goes on when its row fails. */
  store(): Promise<void> {
    const unstored = this.#unstored;
    clearTimeout(this.#timer);
    this.#timer = this.#unstored = undefined;
    if (!unstored) return this.#stored;
    const turnSoFar = { ...this.#soFar(), ...this.total };
    this.#stored = this.#chat
      .update((row) => ({ turnSoFar, context: unstored.context, cost: plus(row.cost, unstored.cost) }))
      .catch((error: unknown) =>
        this.#log.warn({ agent: this.#chat.id, ...failureFields(error) }, "Could not store what a turn used"),
      );
    return this.#stored;
  }
}

const plus = (sum: number | undefined, cost: number | undefined) =>
  cost === undefined ? sum : (sum ?? 0) + cost;
