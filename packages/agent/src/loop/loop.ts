import { parseChips, phrase, phraseOf } from "@patchbay/contract";
import type { PersonMessage, TurnOutcome } from "@patchbay/engine";
import { explain, type FailureKind } from "@patchbay/models";
import { compactCommand } from "../compaction/plan.ts";
import { toUserEntry } from "../history/attachments.ts";
import { fromApp } from "../prompt/briefing.ts";
import { mentionedFiles } from "../prompt/mentions.ts";
import { runCalls } from "./calls.ts";
import { catchUp } from "./catch-up.ts";
import { compact } from "./compact.ts";
import { fitOf } from "./fit.ts";
import { announceWorker, sentBack } from "./hooks.ts";
import { notify } from "./notify.ts";
import { prepareStep } from "./prepare.ts";
import { Repeats } from "./repeats.ts";
import type { Run } from "./run.ts";
import { Stepper } from "./step.ts";

/** The failures that have nothing to do with what was asked. */
const providerIsOut: FailureKind[] = [
  "setup",
  "key",
  "forbidden",
  "quota",
  "limited",
  "unavailable",
  "unreachable",
];

/** Asks the model and makes its calls, until it has no more to make and the person no more to say. */
export async function loop(run: Run): Promise<TurnOutcome> {
  const { turn, history, signal } = run;
  const stepper = new Stepper(run);
  const repeats = new Repeats();
  await catchUp(run);
  if (turn.notes.length > 0)
    await history.tell({ notes: true }, [{ type: "note", text: fromApp(turn.notes) }]);
  await announceWorker(run);
  let due = await hear(run, [...turn.earlier, turn], { reply: false });

  while (!signal.aborted) {
    due = await hear(run, await turn.steering(), due);
    if (!due.reply && due.stopHooks) {
      due = { reply: await sentBack(run) };
      continue;
    }
    if (!due.reply && due.compaction === undefined) return { outcome: "done" };

    try {
      run.offer = await turn.servers.offer(signal);
    } catch (error) {
      if (signal.aborted) break;
      return {
        outcome: "failed",
        reason: phrase("This chat's servers could not be read: {cause}", { cause: phraseOf(error) }),
      };
    }
    if (signal.aborted) break;
    const step = await prepareStep(run);

    if (due.compaction !== undefined) {
      const compaction = await compact(run, step, due.compaction);
      if (signal.aborted) break;
      if (compaction.status === "needless")
        await notify(turn, phrase("There is nothing to compact yet."), "info");
      if (compaction.status === "failed") {
        if (!due.reply) return { outcome: "failed", reason: compaction.reason };
        await notify(turn, compaction.reason);
      }
      due = { reply: due.reply };
      continue;
    }

    const { parts, failure } = await stepper.take(step);
    if (failure)
      return {
        outcome: "failed",
        reason: explain(failure),
        ...(providerIsOut.includes(failure.kind) && { engineFailed: true }),
        ...(["quota", "limited"].includes(failure.kind) && { cause: "usage-limit" }),
      };
    const calls = parts.filter((part) => part.type === "call");
    await runCalls(run, calls, step.shown, repeats);
    if (repeats.stuck && !signal.aborted) return { outcome: "failed", reason: repeats.stuck };
    due = { reply: calls.length > 0, stopHooks: calls.length === 0 && turn.hooks !== undefined };
  }
  return { outcome: "stopped" };
}

/** What the turn has yet to do. `compaction` is what a `/compact` asked to keep. */
interface Due {
  reply: boolean;
  compaction?: string;
  stopHooks?: boolean;
}

async function hear(run: Run, messages: PersonMessage[], before: Due): Promise<Due> {
  const { turn, choice, history, surroundings, chips } = run;
  const due = { ...before };
  for (const message of messages) {
    const mayCommand = surroundings.role === "agent" && message.attachments.length === 0;
    const keep = mayCommand ? compactCommand(message.message) : undefined;
    if (keep !== undefined) {
      await history.tell({ messages: [message.messageId] }, []);
      due.compaction = keep;
      continue;
    }
    for (const piece of parseChips(message.message)) if (piece.type === "chip") chips.add(piece.name);
    const said = { ...message, message: await withMentions(run, message.message) };
    const { entry, warnings } = await toUserEntry(said, fitOf(choice).resultBytes);
    await history.tell({ messages: [message.messageId] }, [{ ...entry, text: turn.mask(entry.text) }]);
    await run.seen.store();
    for (const warning of warnings) await notify(turn, warning);
    due.reply = true;
  }
  return due;
}

/** A worker's message is a model's words, and it can read for itself. */
async function withMentions(
  { turn, choice, tools, seen, surroundings, signal }: Run,
  message: string,
): Promise<string> {
  const read = tools.find(({ name }) => name === "read");
  if (!read || surroundings.role === "worker") return message;
  const files = await mentionedFiles(message, turn, { read, seen, room: fitOf(choice).resultBytes, signal });
  return [message, ...files].join("\n\n");
}
