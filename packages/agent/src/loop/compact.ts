import { randomUUID } from "node:crypto";
import { type ItemBody, type Phrase, phrase, toStorableText } from "@patchbay/contract";
import { windowOf } from "@patchbay/models";
import { chooseCut } from "../compaction/plan.ts";
import { clip, toRecord } from "../compaction/record.ts";
import { latestMessage, mostRepeated, shedSummarized } from "../compaction/shed.ts";
import { definedNames, latestWithin } from "../deferral/definitions.ts";
import { wholeOf } from "../deferral/layout.ts";
import { type Entry, lastOf } from "../history/entries.ts";
import { inView } from "../history/in-view.ts";
import { contextSize } from "../history/tokens.ts";
import { fromApp, standingNews } from "../prompt/briefing.ts";
import { basePrompt } from "../prompt/system.ts";
import { openTodos } from "../tools/todo.ts";
import { tellOfHooks } from "./hooks.ts";
import type { Step } from "./prepare.ts";
import type { Run } from "./run.ts";
import { summarize } from "./summarize.ts";

export type Compaction = { status: "done" | "needless" } | { status: "failed"; reason: Phrase };

/**
 * Appends a summary that stands for the older entries from here on. On a failure, history is as it was.
 * `keep` is absent unless the person asked for it.
 */
export async function compact(run: Run, step: Step, keep?: string): Promise<Compaction> {
  const { turn, history, surroundings } = run;
  const size = windowOf(run.choice);
  const entries = inView(history.entries);
  const cut = chooseCut(entries, size.window);
  if (cut === undefined) return { status: "needless" };

  // A worker's conversation is not the one that these hooks look after.
  const hooks = surroundings.role === "agent" ? turn.hooks : undefined;
  const trigger = keep === undefined ? "auto" : "manual";
  const before = await hooks?.fire("PreCompact", { trigger, custom_instructions: keep ?? "" });
  if (before?.block !== undefined)
    return { status: "failed", reason: phrase("A hook kept the conversation from being summarized.") };

  const id = randomUUID();
  const show = (state: Omit<ItemBody<"compaction">, "kind">) =>
    turn.emit({ type: "item", id, body: { kind: "compaction", ...state } });
  await show({ status: "running" });
  const summary = await summarize(
    run,
    toRecord(entries.slice(0, cut)),
    [keep || [], before?.context ?? []].flat().join("\n\n"),
  );
  if ("problem" in summary) {
    await show({ status: "failed" });
    return {
      status: "failed",
      reason: phrase("The conversation could not be summarized. {problem}", { problem: summary.problem }),
    };
  }

  const kept = entries.slice(cut);
  const text = fromApp([
    `The conversation so far is replaced by this summary, to make room. Carry on from it.\n\n${summary.text}`,
    ...carriedOver(history.entries, kept, size.window).map((section) => `\n${section}`),
  ]);
  const defined = latestWithin(size.window / 10, definedNames(entries.slice(0, cut)), wholeOf(run.offer));
  await history.append(
    // The notes that brought the old prompt up to date are among what is summarized.
    { type: "system", text: basePrompt(surroundings) },
    {
      type: "summary",
      text,
      kept: kept.length,
      ...(defined.length > 0 && { defines: defined.map(({ name }) => name) }),
    },
  );
  await shedSummarized(history);
  await show({ status: "done", summary: toStorableText(summary.text) });
  const after = await hooks?.fire("PostCompact", { trigger, compact_summary: summary.text });
  await tellOfHooks(run, after?.context);
  const tokens = contextSize(inView(history.entries), step.overhead);
  await turn.emit({ type: "usage", tokens: 0, context: step.contextUse(tokens) });
  return { status: "done" };
}

/** What must not depend on how well the summary was written. */
function carriedOver(all: readonly Entry[], kept: Entry[], window: number): string[] {
  const message = lastOf(kept, "user") ? undefined : latestMessage(all);
  const todos = openTodos(all);
  return [
    ...(message
      ? [`The latest message to you was:\n${clip(message, Math.min(window / 4, mostRepeated))}`]
      : []),
    ...(todos ? [`Your to-do list is:\n${todos}`] : []),
    ...standingNews(lastOf(all, "facts")?.facts),
  ];
}
