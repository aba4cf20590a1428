import { failureFields, type Log } from "@patchbay/system";
import type { Chat } from "../chats/chats.ts";
import { addCalls, type CallCount } from "../turns/receipt.ts";

const pauses = { first: 1000, longest: 60_000 };
/** An app can invent names without end. Past this many, those that reached no server are counted together. */
const mostNames = 30;

/**
 * Counts one app's calls, in its item and in its turn's receipt. It adds no item, and for as long as the app keeps
 * calling it writes ever less often, but for the calls that may write.
 */
export class Tally {
  readonly #chat: Chat;
  readonly #itemId: string;
  readonly #log: Log;
  readonly #names = new Set<string>();
  #unstored: CallCount[] = [];
  #endId: string | undefined;
  #pause: NodeJS.Timeout | undefined;

  constructor(chat: Chat, itemId: string, log: Log) {
    this.#chat = chat;
    this.#itemId = itemId;
    this.#log = log;
  }

  /** Never rejects. With `atOnce`, it is stored when this resolves. */
  async add(count: Omit<CallCount, "byApp">, atOnce = false): Promise<void> {
    if (count.made !== 0 || this.#names.size < mostNames) this.#names.add(count.tool);
    const tool = this.#names.has(count.tool) ? count.tool : "…";
    this.#unstored = addCalls(this.#unstored, [{ ...count, tool, byApp: true }]);
    if (!this.#pause) await this.#storeAndPause(pauses.first);
    else if (atOnce) await this.store();
  }

  /** Never rejects. */
  async store(): Promise<void> {
    // Under the scheduler's lock, no turn ends and no message is edited between the reading and the writing.
    await this.#chat.scheduler
      .withQueue(() => this.#write(this.#unstored.splice(0)))
      .catch((error: unknown) => this.#log.warn(failureFields(error), "Could not count an app's calls"));
  }

  #storeAndPause(ms: number): Promise<void> {
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      if (this.#unstored.length > 0) void this.#storeAndPause(Math.min(2 * ms, pauses.longest));
    }, ms).unref();
    return this.store();
  }

  async #write(counts: CallCount[]): Promise<void> {
    if (counts.length === 0) return;
    const { transcript } = this.#chat.conversation;
    const item = await transcript.stored.get(this.#itemId);
    if (item?.kind !== "tool" || !item.app) return;
    await transcript.amend({ ...item, app: { ...item.app, calls: addCalls(item.app.calls ?? [], counts) } });

    // A turn that has yet to end reads them from the item.
    this.#endId ??= (await transcript.stored.from(item.position)).find(({ kind }) => kind === "turn-end")?.id;
    const end = this.#endId === undefined ? undefined : await transcript.stored.get(this.#endId);
    if (end?.kind === "turn-end" && end.receipt)
      await transcript.amend({
        ...end,
        receipt: { ...end.receipt, calls: addCalls(end.receipt.calls, counts) },
      });
  }
}
