import type { Runner, Turn, TurnOutcome } from "@patchbay/engine";
import { resolveChoice } from "@patchbay/models";
import type { Processes } from "@patchbay/system";
import { shedSummarized } from "../compaction/shed.ts";
import { definedNames } from "../deferral/definitions.ts";
import { loadedNames } from "../deferral/select.ts";
import { type Entry, lastOf, openHistory, textOf } from "../history/entries.ts";
import { SeenFiles } from "../history/seen.ts";
import { Instructions } from "../prompt/instructions.ts";
import { type Role, surroundingsOf } from "../prompt/surroundings.ts";
import { builtinTools } from "../tools/builtin.ts";
import type { RunWorker } from "../tools/task.ts";
import { workerTurn } from "../workers/worker-turn.ts";
import { fifthOfWindow, fitOf } from "./fit.ts";
import { loop } from "./loop.ts";
import { defaultTiming, type Timing } from "./retry.ts";
import type { Run } from "./run.ts";

export function createBuiltinEngine(options: {
  processes: Processes;
  timing?: Partial<Timing>;
}): Runner<Turn> {
  const timing = { ...defaultTiming, ...options.timing };

  async function begin(
    role: Role,
    turn: Turn,
    runWorker: RunWorker,
    signal: AbortSignal,
    parent?: Run,
  ): Promise<Run> {
    const history = openHistory(turn);
    // An earlier release may have written its summary, or the host have been killed just after it.
    await shedSummarized(history);
    const seen = new SeenFiles(history);
    const choice = await resolveChoice(turn, signal);
    const fit = fitOf(choice);
    const before = lastOf((parent?.history ?? history).entries, "facts")?.facts.instructions;
    const instructions = new Instructions(
      turn.setup.instructions,
      fifthOfWindow(choice),
      before,
      parent?.instructions.knownCuts,
    );
    return {
      turn,
      choice,
      history,
      seen,
      surroundings: surroundingsOf(turn, role),
      instructions,
      tools: builtinTools(turn, {
        isWorker: role === "worker",
        choice,
        fit,
        processes: options.processes,
        runWorker,
        seen,
      }).map((tool) => instructions.watching(tool)),
      offer: { servers: [], tools: [] },
      chips: new Set(),
      timing,
      signal,
    };
  }

  async function runWorker(turn: Turn, signal: AbortSignal, parent?: Run): ReturnType<RunWorker> {
    const run = await begin("worker", turn, (...task) => runWorker(...task, parent), signal, parent);
    const outcome = await loop(run);
    return { ...outcome, report: textOf(lastOf(run.history.entries, "assistant")?.parts ?? []) };
  }

  return {
    work: async (turn, { id, prompt, subagent }, signal) =>
      runWorker(await workerTurn(turn, { id, signal }, prompt, subagent), signal),

    async run(turn, signal): Promise<TurnOutcome> {
      const over = new AbortController();
      const workers: Promise<unknown>[] = [];
      const startWorker: RunWorker = (workerTurn, callSignal) => {
        const { entries } = run.history;
        const loaded: Entry = { type: "loaded", names: [...loadedNames(entries), ...definedNames(entries)] };
        const working = runWorker(
          { ...workerTurn, history: [loaded] },
          AbortSignal.any([callSignal, over.signal]),
          run,
        );
        workers.push(working);
        return working;
      };
      const run: Run = await begin("agent", turn, startWorker, signal);
      try {
        const outcome = await loop(run);
        // A stopped call returns at once, while its worker is still closing its own items.
        await Promise.allSettled(workers);
        return outcome;
      } finally {
        over.abort();
      }
    },
  };
}
