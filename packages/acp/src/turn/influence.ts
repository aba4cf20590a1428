import { type Phrase, phrase } from "@patchbay/contract";
import type { ToolUse } from "@patchbay/engine";
import type { Adapter } from "../adapters/adapter.ts";
import { Asides, fromPatchbay } from "./asides.ts";
import { Briefing } from "./briefing.ts";
import { CallHooks, together } from "./call-hooks.ts";
import { type Caller, postedHooks } from "./posted-hooks.ts";
import { commandIn } from "./prompt.ts";
import type { WorkerTurn } from "./worker-turn.ts";

/** Where the person's instructions and hooks come into one turn of an engine. */
export class Influence {
  readonly asides = new Asides();
  readonly briefing: Briefing;
  readonly #turn: WorkerTurn;
  readonly #adapter: Adapter;
  readonly #calls: CallHooks;
  readonly #command: string | undefined;
  /** By call, for the subagents that the engine starts itself. */
  readonly #callers = new Map<string | undefined, Caller>();
  #summarizing = false;

  constructor(turn: WorkerTurn, adapter: Adapter, told: string[]) {
    this.#turn = turn;
    this.#adapter = adapter;
    this.#calls = new CallHooks(turn.hooks, turn.asWorker);
    this.#command = commandIn(turn.message);
    this.briefing = new Briefing(turn.setup.instructions, [adapter.guidance, ...(turn.role ?? [])], told);
    this.#countSystemPrompt();
  }

  /** The conversation is a new one, or a summary. Its model has only what its system prompt holds. */
  beginAgain(): void {
    this.briefing.forget();
    this.#countSystemPrompt();
  }

  #countSystemPrompt(): void {
    if (this.#adapter.takesSetup || this.#adapter.apart) this.briefing.standing();
  }

  /** For an engine that cannot wait for hooks, the one compaction that they can still prevent is a typed one. */
  async blocksCommand(): Promise<Phrase | undefined> {
    if (this.#command !== "compact" || this.#adapter.postsHooks) return undefined;
    const custom_instructions = this.#turn.message.trim().slice("/compact".length).trim();
    const answer = await this.#turn.hooks?.fire("PreCompact", { trigger: "manual", custom_instructions });
    return answer?.block === undefined
      ? undefined
      : phrase("A hook kept the conversation from being summarized.");
  }

  /** What goes with the message, such as the instructions that the model lacks. */
  async opening(): Promise<string[]> {
    if (this.#command) return [];
    const { hooks, asWorker } = this.#turn;
    const started = asWorker && (await hooks?.fire("SubagentStart", asWorker));
    return [this.briefing.standing(), started?.context].flatMap((text) => text || []);
  }

  /** The model has finished. Returns what it still has to hear, or what a hook sends it back to work with. */
  async closing(last_assistant_message: string): Promise<string | undefined> {
    if (this.#command === "compact") return undefined;
    const news = this.asides.take();
    if (news) return news;
    const { hooks, asWorker } = this.#turn;
    const answer = await (asWorker
      ? hooks?.fire("SubagentStop", { ...asWorker, last_assistant_message })
      : hooks?.fire("Stop", { last_assistant_message }));
    return answer?.block === undefined
      ? undefined
      : fromPatchbay(together(answer.context, answer.block) ?? "");
  }

  /** Throws if a hook blocks a call of the engine's own. */
  async admit(use: ToolUse): Promise<void> {
    this.asides.add(await this.#calls.admit(use));
  }

  /** A call that was admitted has succeeded. */
  async made(use: ToolUse): Promise<void> {
    if (this.#adapter.postsHooks) return;
    const { file_path: filePath } = use.tool_input;
    if (typeof filePath === "string") this.asides.add(await this.briefing.at(filePath));
    this.asides.add(await this.#calls.after(use, { filePath, success: true }));
  }

  async compacting(status: string, compact_summary = ""): Promise<void> {
    const hooks = this.#adapter.postsHooks ? undefined : this.#turn.hooks;
    const trigger = this.#command === "compact" ? "manual" : "auto";
    const was = this.#summarizing;
    this.#summarizing = status === "in_progress";
    if (this.#summarizing && !was && trigger === "auto")
      await hooks?.fire("PreCompact", { trigger, custom_instructions: "" });
    if (!was || status !== "completed") return;
    this.beginAgain();
    if (trigger === "auto") this.asides.add(this.briefing.standing());
    this.asides.add((await hooks?.fire("PostCompact", { trigger, compact_summary }))?.context);
  }

  /** Who makes a call through the gateway. */
  callerOf(callId: string | undefined): Caller {
    return this.#callers.get(callId) ?? { worker: this.#turn.asWorker, briefing: this.briefing };
  }

  /** Answers the events that an engine posts. */
  posted(refusals: string[]): (event: unknown) => Promise<object> {
    const { asides, briefing } = this;
    return postedHooks({
      turn: this.#turn,
      calls: this.#calls,
      callers: this.#callers,
      asides,
      briefing,
      refusals,
    });
  }
}
