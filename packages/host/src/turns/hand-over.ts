import { randomUUID } from "node:crypto";
import { diffText, type ItemOf, type OutputPart } from "@patchbay/contract";
import { type Engine, type EngineTurn, fittingFrom, type Passage, summaryPassage } from "@patchbay/engine";
import type { AccountStore, HistoryRecord } from "@patchbay/store";
import type { Mask } from "@patchbay/system";
import { attachmentFiles, withImages } from "../conversation/attachments.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { engineMark, lastMarked } from "../conversation/engine-mark.ts";
import { isOf, type Missed, missedIn, recordsMissedBy } from "../conversation/missed.ts";

interface HandOverPorts extends Pick<AccountStore, "attachments"> {
  conversation: Pick<Conversation, "transcript" | "untold" | "wholeHistory">;
  engine: Pick<Engine, "name" | "title">;
  /** The chat's history as the turn began, from the first record that the engine still needs. */
  records: HistoryRecord[];
  /** Of the message that began the turn. */
  messageId: string;
  /** The turn's own. */
  notes: string[];
  outputFolder: string;
  mask: Mask;
}

/** An engine keeps the end of what it summarizes word for word, so its summary may leave this much out. */
const keptBesideSummary = 20_000;

/** A turn's `missed`. It is worked out from what is stored each time, so nothing that fails can lose it. */
export function handOver(ports: HandOverPorts): EngineTurn["missed"] {
  const { conversation, engine, records: inView, mask } = ports;
  if (inView.length === 0) return undefined;

  return async ({ room, whole = !inView.some(isOf(engine.name)) }) => {
    if (!whole && recordsMissedBy(engine.name, inView).length === 0) return [];
    const records = (await conversation.wholeHistory()).filter(
      ({ messageId }) => messageId !== ports.messageId,
    );
    const missed = whole ? records : recordsMissedBy(engine.name, records);
    if (missed.length === 0) return [];
    const items = await conversation.transcript.stored.from(0);
    const untold = (await conversation.untold()).map(({ id }) => id);
    // An edit or a fork can cut the mark off.
    const marked = lastMarked(items) ?? records[0]?.engine ?? engine.name;
    if (marked !== engine.name) await conversation.transcript.put(randomUUID(), engineMark(engine));

    const passages: Passage[] = [];
    let summarized: { at: number; summary: Passage } | undefined;
    for (const each of missedIn(items, { records, missed, untold })) {
      const summary =
        each.kind === "compaction" &&
        !each.partial &&
        each.summary &&
        summaryPassage(mask.text(each.summary));
      if (summary && passages.length > 0) summarized = { at: passages.length, summary };
      const passage = (passages.length === 0 && summary) || (await passageOf(each, ports));
      if (passage) passages.push(passage);
    }
    if (!summarized || fittingFrom(passages, room) === 0) return passages;
    const from = fittingFrom(passages.slice(0, summarized.at), Math.min(keptBesideSummary, room / 5));
    return [summarized.summary, ...passages.slice(from)];
  };
}

async function passageOf(missed: Missed, ports: HandOverPorts): Promise<Passage | undefined> {
  const { mask } = ports;
  switch (missed.kind) {
    case "note":
      return ports.notes.includes(missed.text) ? undefined : { type: "note", text: mask.text(missed.text) };
    case "user": {
      const attachments = await attachmentFiles(ports.attachments, missed.attachments, ports.outputFolder);
      return { type: "message", message: mask.text(missed.text), attachments };
    }
    case "assistant":
      return { type: "reply", text: mask.text(missed.text) };
    case "tool": {
      // That question is the host's, and no model's call.
      if (missed.view?.action === "trust-folder") return undefined;
      const content = (await withImages(ports.attachments, resultOf(missed))).map((part) =>
        part.type === "text" ? { ...part, text: mask.text(part.text) } : part,
      );
      const { name, input = {}, status } = missed;
      return { type: "call", name, input: mask.value(input), content, isError: status !== "done" };
    }
    case "turn-end":
      return missed.outcome === "done"
        ? undefined
        : { type: "note", text: `That turn did not finish: ${missed.outcome}.` };
    case "reasoning":
    case "job":
    case "compaction":
    case "elicitation":
    case "retry":
    case "review":
    case "notice":
    case "hook":
      return undefined;
    default:
      return missed satisfies never;
  }
}

/** Of an external engine's change to a file, the input holds only the path, so the diff has to say what it was. */
function resultOf({ input, output = [], diff, status }: ItemOf<"tool">): OutputPart[] {
  const saysLittle = Object.keys(input ?? {}).length <= 1;
  return diff && saysLittle && status === "done"
    ? [...output, { type: "text", text: diffText(diff) }]
    : output;
}
