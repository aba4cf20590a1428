import type { Engine, Tool, Turn, TurnOutcome } from "@patchbay/engine";
import type { Processes } from "@patchbay/system";
import { lastOf, openHistory, textOf } from "../history/entries.ts";
import { type Role, readSurroundings } from "../prompt/surroundings.ts";
import { builtinTools } from "../tools/builtin.ts";
import { type RunWorker, taskTool } from "../tools/task.ts";
import { todoTool } from "../tools/todo.ts";
import { loop } from "./loop.ts";
import { defaultTiming, type Timing } from "./retry.ts";
import type { Run } from "./run.ts";

export function createBuiltinEngine(options: { processes: Processes; timing?: Partial<Timing> }): Engine {
  const timing = { ...defaultTiming, ...options.timing };

  async function begin(role: Role, turn: Turn, more: Tool[], signal: AbortSignal): Promise<Run> {
    const tools = [...builtinTools(turn, options.processes), ...more, ...turn.extras.tools];
    const surroundings = await readSurroundings(turn, role);
    return { turn, history: openHistory(turn), surroundings, tools, timing, signal };
  }

  const runWorker: RunWorker = async (turn, signal) => {
    const run = await begin("worker", turn, [], signal);
    const outcome = await loop(run);
    return { ...outcome, report: textOf(lastOf(run.history.entries, "assistant")?.parts ?? []) };
  };

  return {
    async run(turn, signal): Promise<TurnOutcome> {
      const over = new AbortController();
      const workers: Promise<unknown>[] = [];
      const task = taskTool(turn, (workerTurn, callSignal) => {
        const working = runWorker(workerTurn, AbortSignal.any([callSignal, over.signal]));
        workers.push(working);
        return working;
      });
      try {
        const outcome = await loop(await begin("agent", turn, [task, todoTool], signal));
        // A stopped call returns at once, while its worker is still closing its own items.
        await Promise.allSettled(workers);
        return outcome;
      } finally {
        over.abort();
      }
    },
  };
}
