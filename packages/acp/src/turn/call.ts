import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import type { ToolCallUpdate } from "@agentclientprotocol/sdk/unstable";
import { phrase } from "@patchbay/contract";
import {
  type Access,
  type Gateway,
  type GatewayCall,
  hostEntry,
  interruptedText,
  Refusal,
  type ToolResult,
  type ToolUse,
} from "@patchbay/engine";
import { type Action, type Setting, toActions, useOf } from "./actions.ts";
import type { Influence } from "./influence.ts";
import { callTo, merge, outputOf, type Report, toolNamed } from "./report.ts";
import { type ShownCall, showCall } from "./shown-call.ts";
import type { Voice } from "./voice.ts";

export interface CallSetting extends Setting {
  /** The engine has no tool but the gateway's. */
  apart?: boolean;
  gateway(): Gateway | undefined;
  /** Whether it is allowed without a question. */
  isFree(access: Access): Promise<boolean>;
  influence: Pick<Influence, "admit" | "made" | "compacting">;
}

/** One of the engine's tool calls, from the adapter's first word of it to its last. */
export class Call {
  readonly voice: Voice;
  /** The gateway has the call, and shows it. */
  claimed = false;
  readonly #setting: CallSetting;
  #report: Report;
  #lines: (Action & ShownCall)[] | undefined;
  /** It asked as a call to the gateway. Later updates may give it the name that the model used. */
  #announced = false;
  #named: string | undefined;
  #allowed: ToolUse[] = [];
  #over = false;
  #asking = false;

  constructor(toolCallId: string, voice: Voice, setting: CallSetting) {
    this.#report = { toolCallId };
    this.voice = voice;
    this.#setting = setting;
  }

  get running(): boolean {
    return !this.#over && (this.claimed || this.#lines !== undefined);
  }

  /** Whether it is on its way to that tool of the gateway, by the dispatch's name. */
  awaits(tool: string): boolean {
    return !this.#over && !this.claimed && (this.#namedTool ? this.#namedTool === tool : this.#unnamed);
  }

  get #gatewayCall(): GatewayCall | undefined {
    return callTo(this.#setting.gateway()?.entries ?? [], this.#report);
  }

  /** Kept once known, since a call's title can change. */
  get #namedTool(): string | undefined {
    this.#named ??= toolNamed(this.#setting.gateway()?.entries ?? [], this.#report);
    return this.#named;
  }

  /** Of an engine that has only the gateway's tools, and titles its calls as it likes. */
  get #unnamed(): boolean {
    return Boolean(this.#setting.apart) && this.#report.kind === "other";
  }

  get #forGateway(): boolean {
    return (
      this.claimed || this.#announced || this.#unnamed || (this.#gatewayCall ?? this.#namedTool) !== undefined
    );
  }

  /** A change to the plan shows as the plan, and the start of a subagent as its task. */
  get #bookkeeping(): boolean {
    const { name, kind } = this.#report;
    return kind === "think" && /^(TodoWrite|Task[A-Z]|Agent$)/.test(name ?? "");
  }

  /** A pending call is not shown yet, since its arguments are still arriving. */
  async update(update: ToolCallUpdate): Promise<void> {
    if (this.#over) return;
    this.#report = merge(this.#report, update);
    const { status, terminal } = this.#report;
    if (status === "completed" || status === "failed") return this.#complete(status === "failed");
    if (status !== "in_progress" || this.#forGateway || this.#bookkeeping) return;
    const [line] = await this.#show(false);
    if (terminal) line?.context?.output(terminal.slice(-4000));
  }

  /** Shows the call, and returns the slow part: asking. That gives the refusal, or undefined if the call may go ahead. */
  async prepare(request: ToolCallUpdate): Promise<() => Promise<Error | undefined>> {
    const { locations } = this.#report;
    this.#report = merge(this.#report, {
      ...request,
      status: undefined,
      title: this.#report.title ?? request.title,
    });
    this.#report.locations = [...(locations ?? []), ...(request.locations ?? [])];
    // The dispatch asks, once. If it refuses, the call still goes to the gateway, which gives the model the reason.
    const forGateway = this.#gatewayCall;
    this.#announced = forGateway !== undefined;
    // Some of the host's tools never ask, and so would run at their announcement.
    if (forGateway?.entry === hostEntry) return async () => undefined;
    if (forGateway) return async () => void (await this.#setting.gateway()?.announce(forGateway));
    // Without an id the call could not be matched with its announcement, so it is asked about when it comes.
    if (toolNamed(this.#setting.gateway()?.entries ?? [], this.#report)) return async () => undefined;

    // Afresh, since a request can say more than the call did. Whatever it names has to be allowed.
    const actions = await toActions(this.#report, this.#setting, true);
    const [first] = actions.flatMap(({ accesses }) => accesses);
    // A subagent's start is shown as its task, so the call needs a line only when a rule stands in its way.
    if (!first || (first.kind === "use" && (await this.#setting.isFree(first)))) return async () => undefined;
    if (this.#over) this.#lines = undefined;
    this.#over = false;
    const lines = await this.#show(true);

    return async () => {
      this.#asking = true;
      try {
        const uses: ToolUse[] = [];
        for (const [index, action] of actions.entries()) {
          const context = (lines[index] ?? lines[0])?.context;
          if (!context) throw new Refusal("The turn was stopped.");
          const use = useOf(this.#report, action);
          await this.#setting.influence.admit(use);
          for (const access of action.accesses) await context.authorize(access, use);
          uses.push(use);
        }
        this.#allowed = uses;
        // Codex's sandbox lets an allowed patch write its files, but not make their folders.
        for (const access of actions.flatMap(({ use, accesses }) => (use ? accesses : [])))
          if (access.kind === "write") await mkdir(dirname(access.path), { recursive: true });
        return undefined;
      } catch (error) {
        const refusal = error instanceof Error ? error : new Refusal(String(error));
        await this.#end(refusal);
        return refusal;
      } finally {
        this.#asking = false;
      }
    };
  }

  /** For a call that is still open when its turn ends. Codex reports no end for a command that its sandbox hindered. */
  leave(interrupted: boolean): Promise<void> {
    if (this.#asking) return this.#end(new Refusal("The turn ended before this call was allowed."));
    return this.#end(
      interrupted
        ? new Error(interruptedText)
        : { content: outputOf(this.#report), summary: phrase("no result reported") },
    );
  }

  async #end(ending: ToolResult | Error): Promise<void> {
    this.#over = true;
    for (const { end, diff } of this.#lines ?? [])
      await end(ending instanceof Error || ending.isError ? ending : { ...ending, diff });
  }

  async #complete(isError: boolean): Promise<void> {
    // A call that failed on its way to the gateway would otherwise leave no trace.
    const shownElsewhere = this.claimed || (this.#forGateway && !isError);
    if (!shownElsewhere && (isError || !this.#bookkeeping)) await this.#show(false);
    await this.#end({ content: outputOf(this.#report), isError });
    if (!isError) for (const use of this.#allowed) await this.#setting.influence.made(use);
  }

  async #show(asking: boolean): Promise<(Action & ShownCall)[]> {
    if (this.#lines) return this.#lines;
    await this.voice.pause();
    this.#lines = [];
    for (const action of await toActions(this.#report, this.#setting, asking))
      this.#lines.push({ ...action, ...(await showCall(this.voice.reporter, action.call)) });
    return this.#lines;
  }
}
