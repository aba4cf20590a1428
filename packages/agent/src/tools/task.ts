import { defineTask, type Tool, type Turn, type WorkerOutcome } from "@patchbay/engine";
import { workerTurn } from "../workers/worker-turn.ts";

/** Runs a worker's turn to its end. */
export type RunWorker = (turn: Turn, signal: AbortSignal) => Promise<WorkerOutcome>;

export function taskTool(parent: Turn, runWorker: RunWorker): Tool {
  const speaksOfMcp = parent.extras.tools.some(({ view }) => view?.action === "register-server");
  const delegate: Turn["delegate"] = async (errand, context) => {
    const { prompt, subagent, engine, servers, readOnly } = errand;
    // The host keeps a worker to a task's limits. One that has none starts with the tools that the agent has loaded.
    if (engine || servers || readOnly) return parent.delegate(errand, context);
    const turn = await workerTurn(parent, context, prompt, subagent);
    context.signal.throwIfAborted();
    return runWorker(turn, context.signal);
  };
  return defineTask(parent.setup, delegate, speaksOfMcp);
}
