import { addAbortListener } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { ContentBlock, StopReason } from "@agentclientprotocol/sdk/unstable";
import { type ContextUse, defaultEngineModel, english, type Phrase, phrase } from "@patchbay/contract";
import type { Gateway, Passage, Telling, TurnOutcome } from "@patchbay/engine";
import type { Adapter } from "../adapters/adapter.ts";
import { engineFailure, explain, isRefusal } from "../failures.ts";
import type { Session } from "../session/session.ts";
import type { Running, Sessions } from "../session/sessions.ts";
import { SetupFailure } from "../setup-failure.ts";
import { fromPatchbay } from "./asides.ts";
import { missedBy } from "./catch-up.ts";
import { Feed } from "./feed.ts";
import { forGateway, withHostTools } from "./host-tools.ts";
import { Influence } from "./influence.ts";
import { type Memory, recall } from "./memory.ts";
import { commandIn, messagesOf, textBlock, toPrompt } from "./prompt.ts";
import { afterFailure, emptied } from "./record.ts";
import { succeeds } from "./succeeds.ts";
import type { WorkerTurn } from "./worker-turn.ts";

export interface AcpTurnOptions {
  adapter: Adapter;
  sessions: Sessions;
  onSession(session: Session): void;
}

/** How often one turn is taken up again after a refusal has ended it. */
const maxRefusals = 5;

const cutShort: Partial<Record<StopReason, Phrase>> = {
  max_tokens: phrase("The reply was cut off at the model's output limit."),
  max_turn_requests: phrase("The turn reached the engine's limit of model requests."),
  refusal: phrase("The model declined to go on."),
};

/** One turn: finds the chat an adapter, prompts it, and reports what it does. */
export class AcpTurn {
  readonly #turn: WorkerTurn;
  readonly #options: AcpTurnOptions;
  readonly #influence: Influence;
  readonly #feed: Feed;
  readonly #signal: AbortSignal;
  #stored: Memory | undefined;
  #memory: Memory;
  #gateway: Gateway | undefined;
  #running: Running | undefined;
  #context: ContextUse | undefined;
  #prompted = false;
  #stopServing = () => {};

  constructor(turn: WorkerTurn, options: AcpTurnOptions, stop: AbortSignal) {
    const { adapter } = options;
    const gateway = () => this.#gateway;
    this.#turn = turn;
    this.#options = options;
    const recalled = recall(turn.history);
    this.#stored = recalled?.inDoubt ? undefined : recalled;
    this.#memory = { sessionId: "", defaults: {}, told: [], cost: 0, ...recalled };
    this.#influence = new Influence(turn, adapter, this.#memory.told);
    this.#feed = new Feed({
      turn,
      adapter,
      setting: {
        workspace: turn.workspace,
        harmlessTools: adapter.harmlessTools,
        apart: adapter.apart,
        gateway,
        isFree: (access) => succeeds(turn.authorizeUnasked(access)),
        influence: this.#influence,
      },
      isOwn: (sessionId) => sessionId === this.#memory.sessionId,
      onUsage: ({ used, size, cost }) =>
        this.#use(used, size, cost?.currency === "USD" ? cost.amount : undefined),
      isNewPlan: (entries) => {
        const before = this.#memory.plan ?? "[]";
        this.#memory.plan = JSON.stringify(entries);
        return this.#memory.plan !== before;
      },
    });
    this.#signal = AbortSignal.any([stop, this.#feed.broken.signal]);
  }

  /** The last thing that its model said. */
  get report(): string {
    return this.#feed.voice.said;
  }

  async run(): Promise<TurnOutcome> {
    const ending = await this.#converse()
      .catch(
        (error: unknown): TurnOutcome =>
          this.#signal.aborted
            ? { outcome: "stopped" }
            : { ...explain(error, this.#options.adapter), engineFailed: true },
      )
      .catch((error: unknown) => {
        this.#letGo(false);
        throw error;
      });
    const sound = ending.outcome === "done" || ending.outcome === "stopped";
    // After a failure the next turn starts afresh, and so finds a sign-in that the person has made since.
    this.#letGo(sound);
    this.#feed.broken.signal.throwIfAborted();
    // The host marks the calls of an interrupted turn, and withdraws their questions.
    await (ending.outcome === "interrupted"
      ? this.#feed.pause()
      : this.#feed.settle(ending.outcome !== "done"));
    const { notes, message } = this.#turn;
    const told = notes.length > 0 && !commandIn(message) && (sound || this.#feed.madeCalls);
    const missed = this.#prompted && this.#settleHandOver(ending);
    if (this.#prompted)
      await this.#remember(told || missed ? { notes: told, ...(missed && { missed }) } : undefined);
    return ending;
  }

  /** Whether the model was handed passages in this turn, and has shown that it has them. */
  #settleHandOver(ending: TurnOutcome): boolean {
    const { inDoubt, ...sure } = this.#memory;
    const answered = ending.outcome === "done" || (ending.outcome === "stopped" && this.report !== "");
    if (!inDoubt) return false;
    if (answered || this.#feed.madeCalls) this.#memory = sure;
    else if ("reason" in ending) this.#memory.context = afterFailure(sure.context, english(ending.reason));
    return !this.#memory.inDoubt;
  }

  /** A command has to be all of its prompt, so what the session lacks waits for the next message. */
  async #missed(): Promise<Passage[]> {
    if (this.#turn.asWorker || commandIn(this.#turn.message)) return [];
    const passages = await missedBy(this.#memory, this.#turn, async (turn) => {
      const apart = new AcpTurn(turn, { ...this.#options, onSession() {} }, this.#signal);
      return { ...(await apart.run()), report: apart.report };
    });
    const { behind, ...memory } = this.#memory;
    this.#memory = passages.length > 0 ? { ...memory, inDoubt: true } : memory;
    return passages;
  }

  #letGo(keep: boolean): void {
    const { sessions, onSession } = this.#options;
    this.#stopServing();
    if (!this.#running) return;
    const { session } = this.#running;
    session.listener = undefined;
    for (const worker of this.#feed.workers.working) session.connection.cancel(worker);
    onSession(session);
    if (keep && !this.#turn.asWorker) sessions.keep(this.#turn.agentId, this.#running);
    else void sessions.discard(this.#turn.agentId, this.#running);
  }

  async #converse(): Promise<TurnOutcome> {
    await this.#feed.step();
    this.#signal.throwIfAborted();
    const session = await this.#start();
    await this.#prepare(session);
    session.listener = this.#feed;

    const { adapter } = this.#options;
    const blocked = await this.#influence.blocksCommand();
    if (blocked) return { outcome: "failed", reason: blocked };
    const reading = { ...adapter, takesImages: session.takesImages };
    const missed = await this.#missed();
    let prompt = await toPrompt(this.#turn, reading, await this.#influence.opening(), missed);
    this.#signal.throwIfAborted();
    this.#prompted = true;
    await this.#remember({ messages: messagesOf(this.#turn).map(({ messageId }) => messageId) });
    for (let refused = 0; ; ) {
      const stopReason = await this.#prompt(session, prompt);
      if (this.#signal.aborted) return { outcome: "stopped" };
      const { failure, refusals, voice } = this.#feed;
      if (failure !== undefined) return { ...engineFailure(failure, adapter), engineFailed: true };
      if (cutShort[stopReason]) {
        await voice.notice("warning", cutShort[stopReason], true);
        return { outcome: "done" };
      }
      const reasons = refusals.splice(0).join(" ");
      // Codex takes a refusal as the end of its turn. The model gets the reason and goes on, as on any other engine.
      if (stopReason === "cancelled" && (!reasons || refused++ === maxRefusals))
        return { outcome: "stopped" };
      const more =
        stopReason === "cancelled"
          ? fromPatchbay(`Your call was not made. ${reasons}`)
          : await this.#influence.closing(voice.said);
      if (!more) return { outcome: "done" };
      prompt = [textBlock(more)];
    }
  }

  async #start(): Promise<Session> {
    const { adapter, sessions } = this.#options;
    const { agentId, launch, workspace, hiddenPaths, ownSettings = [], ownSkills, tools } = this.#turn;
    const { asides, briefing } = this.#influence;
    const servers = withHostTools(this.#turn.servers, tools);
    const subagents = this.#turn.setup.subagents.map((each) => ({
      ...each,
      prompt: this.#turn.mask(each.prompt),
    }));
    const setup =
      adapter.takesSetup || adapter.apart ? { instructions: briefing.whole, subagents } : undefined;
    const ports = { tools, hooked: this.#turn.hooked, asides };
    const answer = this.#influence.posted(this.#feed.refusals);
    const need = {
      spec: { launch, workspace, hiddenPaths, ownSettings, ownSkills, setup },
      offer: await servers.offer(this.#signal),
      resume: this.#stored?.sessionId,
      passing: this.#turn.asWorker !== undefined,
      onGateway: (gateway: Gateway) => {
        this.#gateway = gateway;
        this.#stopServing = gateway.serve({
          servers,
          reporter: async (callId, tool) =>
            forGateway(await this.#feed.claim(callId, tool), {
              ...ports,
              ...this.#influence.callerOf(callId),
            }),
          hook: answer,
        });
      },
    };
    this.#running = await sessions.take(agentId, need, this.#signal);
    return this.#running.session;
  }

  async #prepare(session: Session): Promise<void> {
    // These requests cannot be cancelled, and a Stop must not wait for an adapter that is frozen.
    using _ = addAbortListener(this.#signal, () => void session.connection.close());
    if (session.id !== this.#stored?.sessionId) await this.#beginConversation(session);
    await this.#configure(session);
  }

  async #beginConversation(session: Session): Promise<void> {
    const { adapter } = this.#options;
    if (this.#stored)
      await this.#feed.voice.notice(
        "warning",
        phrase("{title} no longer has this chat's conversation, so it is given the transcript.", {
          title: adapter.title,
        }),
      );
    if (adapter.opening)
      await session.connection.request("session/prompt", {
        sessionId: session.id,
        prompt: [textBlock(adapter.opening)],
      });
    const defaults = { model: session.current("model"), effort: session.current("thought_level") };
    const context = emptied(this.#memory.context);
    this.#memory = { sessionId: session.id, defaults, told: [], cost: 0, ...(context && { context }) };
    if (this.#turn.missed) this.#memory.behind = true;
    this.#influence.beginAgain();
  }

  async #configure(session: Session): Promise<void> {
    const { title, mode } = this.#options.adapter;
    const { effort, preferredModel } = this.#turn;
    const { defaults } = this.#memory;
    const preferred = preferredModel?.replace(/^.*\//, "");
    const model = preferred && session.offers("model", preferred) ? preferred : this.#turn.model;
    if (mode && (!(await session.choose("mode", mode)) || session.current("mode") !== mode))
      throw new SetupFailure(
        phrase('{title} could not be put in its "{permission}" mode, so nothing was sent.', {
          title,
          permission: mode,
        }),
      );

    if (model !== defaultEngineModel) {
      const taken = await session.choose("model", model).catch((error: unknown) => {
        if (!isRefusal(error)) throw error;
      });
      if (!taken) {
        const offered = session.facts.models.map(({ id }) => id).join(", ") || defaultEngineModel;
        throw new SetupFailure(
          phrase('{title} does not take the model "{model}". It offers: {offered}.', {
            title,
            model,
            offered,
          }),
        );
      }
    } else if (defaults.model && session.offers("model", defaults.model))
      await session.choose("model", defaults.model);

    const level = effort ?? defaults.effort;
    if (level && session.offers("thought_level", level)) await session.choose("thought_level", level);
  }

  async #prompt(session: Session, prompt: ContentBlock[]): Promise<StopReason> {
    const { stopReason, usage } = await session.connection.prompt(
      { sessionId: session.id, prompt },
      this.#signal,
      () => this.#feed.busy,
    );
    await this.#feed.pause();
    if (usage && this.#context) {
      const tokens = usage.totalTokens - (usage.cachedReadTokens ?? 0);
      await this.#turn.emit({ type: "usage", tokens, context: this.#context });
    }
    return stopReason;
  }

  async #use(tokens: number, window: number, total: number | undefined): Promise<void> {
    const before = this.#memory.cost;
    // The total is the session's, but a process that was killed has not saved it, and the next counts from nothing.
    const cost = total === undefined ? undefined : total >= before ? total - before : total;
    this.#memory.cost = total ?? before;
    this.#memory.context = { tokens, window };
    this.#context = { tokens, window, windowAssumed: false };
    await this.#turn.emit({ type: "usage", tokens: 0, cost, context: this.#context });
  }

  async #remember(told: Telling | undefined): Promise<void> {
    this.#memory.told = this.#influence.briefing.told;
    if (!told && isDeepStrictEqual(this.#memory, this.#stored)) return;
    this.#stored = { ...this.#memory };
    await this.#turn.emit({ type: "history", entries: [this.#stored], told });
  }
}
