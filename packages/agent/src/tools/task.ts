import { defineTool, type Tool, type Turn, type TurnOutcome, textResult } from "@patchbay/engine";
import { z } from "zod";

/** Runs a worker's turn to its end. `report` is the text of its last reply. */
export type RunWorker = (turn: Turn, signal: AbortSignal) => Promise<TurnOutcome & { report: string }>;

export function taskTool(parent: Turn, runWorker: RunWorker): Tool {
  return defineTool({
    name: "task",
    description:
      "Give a piece of work to a worker, and get its report. It has your tools and permission, but sees nothing of " +
      "this conversation and cannot ask questions. Several task calls in one reply run at once.",
    input: z.object({
      prompt: z
        .string()
        .trim()
        .min(1)
        .describe("All that the worker needs to know, and what it should report"),
      description: z.string().optional().describe("A few words that tell the person what it does"),
    }),
    async run({ prompt }, { id, signal }) {
      const ended = await runWorker(workerTurn(parent, id, prompt), signal);
      signal.throwIfAborted();
      if (ended.outcome !== /* i18n */ "failed")
        return textResult(ended.report || "The worker ended without a report.");
      const words = ended.report && `\n\nIts last words were:\n${ended.report}`;
      const text = `The worker failed, and may have done part of its work. ${ended.reason}${words}`;
      return textResult(text, { isError: true, summary: /* i18n */ "failed" });
    },
  });
}

/** The grant, the permission and the command tools are the parent's very own, so a worker can never have more. */
function workerTurn(parent: Turn, callId: string, prompt: string): Turn {
  const reporter = parent.worker(callId);
  return {
    ...parent,
    message: prompt,
    attachments: [],
    notes: [],
    history: [],
    extras: { tools: [], instructions: [] },
    steering: async () => [],
    runTool: (call, work) => reporter.runTool(call, work),
    async emit(event) {
      if (event.type === "history") return;
      await reporter.emit(event.type === "usage" ? { ...event, context: undefined } : event);
    },
  };
}
