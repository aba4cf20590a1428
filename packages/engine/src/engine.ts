import type { ContextUse, EngineDeclaration, EngineInfo, OwnSettings } from "@patchbay/contract";
import type { EngineTurn, Task, TurnOutcome, WholeOffer, WorkerOutcome } from "./turn.ts";
import type { Scales } from "./weight.ts";

export interface Runner<Given extends Partial<EngineTurn> = EngineTurn> {
  /** A model's failure is an outcome. This rejects only when `emit` or `runTool` does. */
  run(turn: Given, signal: AbortSignal): Promise<TurnOutcome>;
  /** Does a task in a conversation of its own, with no more than `turn` has. It reports to `turn.worker(id)`. */
  work(turn: Given, task: Task & { id: string }, signal: AbortSignal): Promise<WorkerOutcome>;
}

/** The answer to one question that is no part of a conversation. A request that failed has no `text`. */
export interface Aside {
  text?: string;
  spent?: { tokens: number; cost?: number };
}

/** An engine that is ready to run one model. */
export interface Prepared extends Runner {
  model: string;
  /** Asks once, for a short answer, with no tools and no history. Absent if the engine has no way to. */
  aside?(instructions: string, question: string, signal: AbortSignal): Promise<Aside>;
}

/** What runs turns. The host goes by what an engine declares here, and never by its name. */
export interface Engine extends EngineDeclaration {
  /** The settings that it would load in a folder. With this the folder needs trust, and the whole turn is watched. */
  ownSettings?(workspace: string): Promise<OwnSettings[]>;
  /** Throws if a chat on this engine could never use the model. */
  checkModel(model: string): void;
  /** Gets ready to run `model`, or its default one. Throws, with what to do, if it cannot. */
  prepare(model: string | undefined): Promise<Prepared>;
  /** For a chat on `model`, or on the default one. Absent if what its requests hold is up to the engine. */
  scales?(whole: WholeOffer, chat: { model?: string; context?: ContextUse }): Promise<Scales | undefined>;
  describe(workspace?: string): Promise<EngineInfo>;
  /** Lets go of whatever it keeps for a chat between turns. */
  release(agentId: string): Promise<void>;
  close(): Promise<void>;
}
