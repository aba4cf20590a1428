import type { Item, ItemOf } from "@patchbay/contract";
import type { HistoryRecord } from "@patchbay/store";
import { isSent } from "./message.ts";

/** A transcript's item, or a note that another engine was told. */
export type Missed = Item | { kind: "note"; text: string };

/** An unsigned record is from when a chat could only ever have one engine. */
export const isOf = (engine: string) => (record: HistoryRecord) => (record.engine ?? engine) === engine;

/** Not one that only tells an engine to begin again. */
const hasContent = ({ entry, told }: HistoryRecord) => entry !== null || told !== undefined;

/** Other engines' records since `engine` last caught up. */
export function recordsMissedBy(engine: string, records: HistoryRecord[]): HistoryRecord[] {
  const isOwn = isOf(engine);
  const caughtUp = records.findLastIndex((record) => isOwn(record) && record.told?.missed);
  return records.slice(caughtUp + 1).filter((record) => !isOwn(record) && hasContent(record));
}

/**
 * What the `missed` ones among `records` stand for in a transcript, in its order: the messages and notes that they told,
 * and the work of their turns. A message that is `untold` is left out, since it goes to the model by itself.
 */
export function missedIn(
  items: Item[],
  { records, missed, untold }: { records: HistoryRecord[]; missed: HistoryRecord[]; untold: string[] },
): Missed[] {
  const messagesOf = (some: HistoryRecord[]) => new Set(some.flatMap(({ told }) => told?.messages ?? []));
  const [toldAtAll, told] = [messagesOf(records), messagesOf(missed)];
  const turns = Map.groupBy(missed, ({ messageId }) => messageId);
  const whole = missed.length === records.length;
  // A conversation from elsewhere can begin with a summary, before any turn.
  let turn: HistoryRecord[] | undefined = whole ? [] : undefined;

  function ofMessage(item: ItemOf<"user">): Missed[] {
    if (!isSent(item)) return [];
    if (!item.steered) turn = turns.get(item.id);
    const notes = item.steered ? [] : (turn ?? []).flatMap((record) => record.told?.notes ?? []);
    // The first release kept no note of which messages it told.
    const lacks = toldAtAll.has(item.id) ? told.has(item.id) : turn !== undefined || whole;
    return [
      ...notes.map((text) => ({ kind: "note" as const, text })),
      ...(lacks && !untold.includes(item.id) ? [item] : []),
    ];
  }

  return items.flatMap((item): Missed[] => {
    if (item.kind === "user") return ofMessage(item);
    const lacks = turn !== undefined && !item.parentId;
    if (item.kind === "turn-end") turn = undefined;
    return lacks ? [item] : [];
  });
}
