import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { joined, type OwnSettings, PatchbayError, phrase } from "@patchbay/contract";
import {
  type AdapterLaunch,
  defineTask,
  type ExternalTurn,
  type OpenGateway,
  type Task,
  type TurnOutcome,
  type WorkerOutcome,
} from "@patchbay/engine";
import type { Processes } from "@patchbay/system";
import { type Adapter, withholds } from "./adapters/adapter.ts";
import { explain } from "./failures.ts";
import type { EngineFacts } from "./session/facts.ts";
import { Sessions } from "./session/sessions.ts";
import { defaultTimings, type Timings } from "./timings.ts";
import { AcpTurn } from "./turn/acp-turn.ts";
import { commandIn } from "./turn/prompt.ts";
import { workerTurn } from "./turn/worker-turn.ts";

export interface AcpEngineOptions {
  processes: Processes;
  openGateway: OpenGateway;
  /** Told what the engine said of itself in a turn. Its commands depend on the folder. */
  onFacts(workspace: string, facts: EngineFacts): void;
  timings?: Partial<Timings>;
}

/** An external engine, driven through its ACP adapter. */
export class AcpEngine {
  readonly #adapter: Adapter;
  readonly #options: AcpEngineOptions;
  readonly #sessions: Sessions;

  constructor(adapter: Adapter, options: AcpEngineOptions) {
    this.#adapter = adapter;
    this.#options = options;
    this.#sessions = new Sessions({
      ...options,
      adapter: this.#adapter,
      timings: { ...defaultTimings, ...options.timings },
    });
  }

  /** This rejects only when `emit` or `runTool` does. After `interrupted`, the caller ends the calls still open. */
  async run(turn: ExternalTurn, signal: AbortSignal): Promise<TurnOutcome> {
    const adapter = this.#adapter;
    const command = commandIn(turn.message);
    if (command && withholds(adapter, command)) {
      const instead = command === "mcp" && phrase("Use the MCP button to switch this chat's servers.");
      return {
        outcome: "failed",
        reason: joined([
          phrase("Patchbay does not pass /{command} on to {title}.", { command, title: adapter.title }),
          instead,
        ]),
      };
    }
    const { onFacts } = this.#options;
    const onSession = ({ facts }: { facts: EngineFacts }) => onFacts(turn.workspace, facts);
    // One that is started with the subagents lists them itself.
    const subagents = turn.setup.subagents.map((each) =>
      adapter.takesSetup ? { ...each, line: undefined } : each,
    );
    const task = defineTask({ subagents }, turn.delegate);
    const options = { adapter, sessions: this.#sessions, onSession };
    return new AcpTurn({ ...turn, tools: [...turn.tools, task] }, options, signal).run();
  }

  /** Each worker has a conversation, and an adapter, of its own. */
  async work(
    parent: ExternalTurn,
    { id, prompt, subagent }: Task & { id: string },
    signal: AbortSignal,
  ): Promise<WorkerOutcome> {
    const options = { adapter: this.#adapter, sessions: this.#sessions, onSession() {} };
    const turn = await workerTurn(parent, id, prompt, subagent);
    const worker = new AcpTurn(turn, options, signal);
    try {
      return { ...(await worker.run()), report: worker.report };
    } finally {
      await this.#sessions.stopped(turn.agentId);
    }
  }

  /** Starts the engine for a moment, with no servers and no prompt. `folder` is to be an empty one. */
  async describe(
    launch: AdapterLaunch,
    folder: string,
    ownSettings: OwnSettings[],
    signal: AbortSignal,
  ): Promise<EngineFacts> {
    const id = randomUUID();
    const spec = { launch, workspace: folder, hiddenPaths: [], ownSettings, ownSkills: [] };
    const need = {
      spec,
      offer: { servers: [], tools: [] },
      resume: undefined,
      passing: true,
      onGateway() {},
    };
    const running = await this.#sessions.take(id, need, signal).catch((error: unknown) => {
      throw new PatchbayError("SERVICE_UNAVAILABLE", explain(error, this.#adapter).reason);
    });
    await Promise.race([running.session.listed, sleep(3000, undefined, { ref: false })]);
    await this.#sessions.discard(id, running);
    return running.session.facts;
  }

  /** Stops a chat's adapter, if it is idle. */
  release(agentId: string): Promise<void> {
    return this.#sessions.stop(agentId);
  }

  /** To be called once no turn runs. */
  close(): Promise<void> {
    return this.#sessions.close();
  }
}
