import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type {
  RequestPermissionRequest,
  SessionNotification,
  SessionUpdate,
} from "@agentclientprotocol/sdk/unstable";
import { joined, toStorableText } from "@patchbay/contract";
import type { ExternalTurn, Reporter } from "@patchbay/engine";
import { serial } from "@patchbay/system";
import type { Adapter } from "../adapters/adapter.ts";
import type { Listener } from "../session/connection.ts";
import { Call, type CallSetting } from "./call.ts";
import { toParts } from "./report.ts";
import { Voice } from "./voice.ts";
import { Workers } from "./workers.ts";

type Update<Kind> = Extract<SessionUpdate, { sessionUpdate: Kind }>;

export interface FeedOptions {
  turn: ExternalTurn;
  adapter: Adapter;
  setting: CallSetting;
  /** False for the session of a sub-agent. */
  isOwn(sessionId: string): boolean;
  onUsage(update: Update<"usage_update">): Promise<void>;
  /** False if this plan is the one that the transcript already shows. Claude Code repeats it with every turn. */
  isNewPlan(entries: unknown): boolean;
}

const textOf = (blocks: Parameters<typeof toParts>[0][]) =>
  blocks
    .flatMap(toParts)
    .map((part) => (part.type === "text" ? part.text : "[image]"))
    .join("");

/** Turns what an adapter sends during one turn into items, in the order in which it was sent. */
export class Feed implements Listener {
  readonly voice: Voice;
  readonly workers: Workers;
  /** Aborts with the error if an item could not be stored. */
  readonly broken = new AbortController();
  /** What the engine gave as the reason for failing, where it does so in text. */
  failure: string | undefined;
  /** The reasons of the refusals that the model has not been given. */
  readonly refusals: string[] = [];
  readonly #options: FeedOptions;
  readonly #calls = new Map<string, Call>();
  readonly #compactions = new Map<string, { id: string; summary?: string }>();
  /** By session, the calls that have begun and not ended. */
  readonly #open = new Map<string, Set<string>>();
  readonly #inOrder = serial();
  #atGateway = 0;

  constructor(options: FeedOptions) {
    this.#options = options;
    this.voice = new Voice(options.turn);
    this.workers = new Workers(options.turn);
  }

  get madeCalls(): boolean {
    return this.#calls.size > 0;
  }

  get busy(): boolean {
    return this.#atGateway > 0 || [...this.#calls.values()].some((call) => call.running);
  }

  update({ sessionId, update }: SessionNotification): void {
    this.#inOrder(() => this.#apply(sessionId, update)).catch((error: unknown) => this.broken.abort(error));
  }

  async permit({ sessionId, toolCall }: RequestPermissionRequest): Promise<boolean> {
    try {
      const ask = await this.#inOrder(() => this.#call(sessionId, toolCall.toolCallId).prepare(toolCall));
      const refusal = await ask();
      if (refusal) this.refusals.push(refusal.message);
      return !refusal;
    } catch (error) {
      this.broken.abort(error);
      return false;
    }
  }

  /** For the gateway. A call can reach it before the adapter has told of it, and of the text before it. */
  async claim(callId: string | undefined, tool: string): Promise<Pick<Reporter, "runTool">> {
    const find = () =>
      callId ? this.#calls.get(callId) : [...this.#calls.values()].find((call) => call.awaits(tool));
    // An agent that Patchbay does not know may never tell of the call at all.
    for (let tries = callId || this.#options.adapter.apart ? 100 : 25; !find() && tries > 0; tries--)
      await sleep(10);
    const reporter = await this.#inOrder(async () => {
      const call = callId ? this.#call(undefined, callId) : find();
      if (call) call.claimed = true;
      const voice = call?.voice ?? this.voice;
      await voice.pause();
      return voice.reporter;
    });
    return {
      runTool: (call, work) => {
        this.#atGateway++;
        return reporter.runTool(call, work).finally(() => this.#atGateway--);
      },
    };
  }

  step(): Promise<void> {
    const { turn, adapter } = this.#options;
    return turn.emit({ type: "step", priced: adapter.reportsCost ?? false });
  }

  /** Stores all that has come. */
  pause(): Promise<void> {
    return this.#inOrder(() => this.voice.pause());
  }

  /** Stores all that has come, and closes what the engine left open. */
  settle(interrupted: boolean): Promise<void> {
    return this.#inOrder(async () => {
      for (const call of this.#calls.values()) await call.leave(interrupted);
      await this.workers.endAll();
      await this.voice.pause();
    });
  }

  #voice(sessionId: string | undefined): Voice {
    return (sessionId && this.workers.voice(sessionId)) || this.voice;
  }

  #call(sessionId: string | undefined, id: string): Call {
    const call = this.#calls.get(id) ?? new Call(id, this.#voice(sessionId), this.#options.setting);
    this.#calls.set(id, call);
    return call;
  }

  async #apply(sessionId: string, update: SessionUpdate): Promise<void> {
    const { adapter, isOwn, isNewPlan, onUsage } = this.#options;
    const voice = this.#voice(sessionId);
    const own = isOwn(sessionId);
    if (own && adapter.announcesFailure?.(update)) this.failure = "";

    switch (update.sessionUpdate) {
      case "agent_message_chunk":
        if (!own || this.failure === undefined)
          return voice.say("assistant", update.messageId, textOf([update.content]));
        this.failure += textOf([update.content]);
        return;
      case "agent_thought_chunk":
        return voice.say("reasoning", update.messageId, textOf([update.content]));
      case "tool_call":
      case "tool_call_update":
        await this.#call(sessionId, update.toolCallId).update(update);
        return this.#countStep(sessionId, update);
      case "plan":
        return !own || isNewPlan(update.entries) ? voice.plan(update.entries) : undefined;
      case "subagent_update":
        return this.workers.update(voice, update);
      case "notice": {
        const level =
          update.severity === "error" ? "error" : update.severity === "warning" ? "warning" : "info";
        return voice.notice(level, joined([update.title, update.description ?? undefined], "\n"));
      }
      case "compaction_update":
        await this.#compaction(voice, update);
        return own
          ? this.#options.setting.influence.compacting(
              update.status,
              this.#compactions.get(update.compactionId)?.summary,
            )
          : undefined;
      case "usage_update":
        return own ? onUsage(update) : undefined;
    }
  }

  /** An engine does not tell of its requests, but it makes one whenever the last of its calls has ended. */
  async #countStep(sessionId: string, update: Update<"tool_call" | "tool_call_update">): Promise<void> {
    const open = this.#open.get(sessionId) ?? new Set();
    this.#open.set(sessionId, open);
    if (update.sessionUpdate === "tool_call") open.add(update.toolCallId);
    const ended = update.status === "completed" || update.status === "failed";
    if (ended && open.delete(update.toolCallId) && open.size === 0) await this.step();
  }

  async #compaction(voice: Voice, update: Update<"compaction_update">): Promise<void> {
    const known = this.#compactions.get(update.compactionId) ?? { id: randomUUID() };
    if (update.summary) known.summary = toStorableText(textOf(update.summary));
    this.#compactions.set(update.compactionId, known);
    const status =
      update.status === "in_progress" ? "running" : update.status === "completed" ? "done" : "failed";
    await voice.pause();
    await voice.reporter.emit({
      type: "item",
      id: known.id,
      body: { kind: "compaction", status, summary: known.summary },
    });
  }
}
