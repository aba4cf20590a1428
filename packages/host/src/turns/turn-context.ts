import { randomUUID } from "node:crypto";
import type { ApprovalAnswer, ElicitationAnswer, Phrase } from "@patchbay/contract";
import type { TurnOutcome } from "@patchbay/engine";
import type { AgentUpdate } from "@patchbay/store";
import { failureFields, type Log } from "@patchbay/system";
import type { TurnCheckpoint } from "@patchbay/workspace";
import { Waiting } from "../approvals/waiting.ts";
import type { Conversation } from "../conversation/conversation.ts";
import type { Message } from "../conversation/message.ts";
import { capPassed, capReached } from "./caps.ts";
import { Spending } from "./spending.ts";
import type { TurnEnd } from "./turn-end.ts";
import { TurnGrant } from "./turn-grant.ts";
import { WriteBehind } from "./write-behind.ts";

/** All that one turn owns, from its stored message to its end: its grant, questions, spending and checkpoint. */
export class TurnContext {
  readonly message: Message;
  readonly checkpoint: TurnCheckpoint;
  readonly spending: Spending;
  readonly grant = new TurnGrant();
  readonly writes = new WriteBehind();
  // The row's status only has to say that a turn runs. Writing it gives the new status a new revision.
  readonly approvals = new Waiting<ApprovalAnswer>(() => this.#store({}));
  readonly elicitations = new Waiting<ElicitationAnswer>(() => this.#store({}));
  readonly #conversation: Pick<Conversation, "id" | "row" | "update" | "announce">;
  readonly #log: Log;
  readonly #over = new AbortController();
  readonly #underway = new Set<Promise<unknown>>();
  readonly #startedAt = performance.now();
  #steps = 0;
  #unpriced = false;
  #capped: Phrase | undefined;

  constructor(
    conversation: Pick<Conversation, "id" | "row" | "update" | "announce">,
    message: Message,
    checkpoint: TurnCheckpoint,
    log: Log,
  ) {
    this.#conversation = conversation;
    this.#log = log;
    this.message = message;
    this.checkpoint = checkpoint;
    this.spending = new Spending(conversation.row.cost, () => this.#store(this.#spent()));
  }

  /** Aborts at a Stop, and at the latest when the turn finishes. */
  get signal(): AbortSignal {
    return this.#over.signal;
  }

  get asking(): boolean {
    return this.approvals.size + this.elicitations.size > 0;
  }

  stop(): void {
    this.#over.abort();
  }

  /** Counts a request that the agent or a worker is about to make, or stops the turn at a cap. */
  step(priced: boolean): void {
    if (this.signal.aborted) return;
    const soFar = { steps: this.#steps++, cost: this.spending.total.cost, priced };
    this.#capped = capReached(this.message.terms ?? {}, soFar);
    if (this.#capped) this.stop();
    else this.#unpriced ||= !priced;
  }

  /** The turn does not end before `work` has. It has to end soon after `signal` aborts. */
  waitFor<T>(work: Promise<T>): Promise<T> {
    const done = () => this.#underway.delete(work);
    this.#underway.add(work);
    work.then(done, done);
    return work;
  }

  /** Ends whatever still runs, and says what the turn came to. Never rejects. */
  async finish(ending: TurnOutcome): Promise<TurnEnd> {
    this.stop();
    this.grant.release();
    await Promise.allSettled(this.#underway);
    await this.writes.stored.catch(() => {});
    this.spending.finish();
    const changes = await this.checkpoint.finish().catch(this.#warn("Could not finish a turn's checkpoint"));
    const passed = ending.outcome === "done" && capPassed(this.message.terms ?? {}, this.spending.total.cost);
    const reason = this.#capped ?? passed;
    return {
      ...(reason ? { outcome: "failed", reason } : ending),
      ...this.spending.total,
      costPartial: (this.#unpriced && this.spending.total.cost !== undefined) || undefined,
      id: randomUUID(),
      messageId: this.message.id,
      had: this.grant.offered(),
      changes,
      durationMs: Math.round(performance.now() - this.#startedAt),
      row: { ...this.#spent(), updatedAt: new Date() },
    };
  }

  #spent(): AgentUpdate {
    const { total, ofChat } = this.spending;
    const { servers, capabilities, used, unconfined } = this.grant.offered();
    const turnSoFar = { messageId: this.message.id, servers, capabilities, used, unconfined, ...total };
    const { row } = this.#conversation;
    const sources = { ...row.sources, ...this.grant.sources };
    return { ...ofChat, turnSoFar, sources, used: [...new Set([...row.used, ...(used ?? [])])] };
  }

  /** A turn goes on when its row fails. */
  #store(update: AgentUpdate): void {
    const stored = this.#conversation.update(update).catch((error: unknown) => {
      this.#warn("Could not store how a turn stands")(error);
      this.#conversation.announce();
    });
    void this.waitFor(stored);
  }

  #warn(message: string) {
    return (error: unknown) =>
      void this.#log.warn({ agent: this.#conversation.id, ...failureFields(error) }, message);
  }
}
