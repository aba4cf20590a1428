import type { ItemOf } from "@patchbay/contract";
import { asksPerson, type Fold, type Row, showsApp } from "./rows.ts";

export const foldId = (end: { id: string }) => `fold-${end.id}`;

/**
 * Gives each finished turn that called tools a line for its work, and leaves that work out unless the line is open.
 * `chosen` says by a fold's id whether it is. Otherwise only a turn that did not end well is, to show where it broke off.
 */
export function foldTurns(rows: readonly Row[], chosen: ReadonlyMap<string, boolean>): Row[] {
  const turns: Row[][] = [];
  let turn: Row[] = [];
  for (const row of rows) {
    const { item } = row;
    const begins = item.kind === "user" && !item.delivery && !item.steered;
    if (begins) turns.push(turn.splice(0));
    if (item.kind !== "turn-end") turn.push(row);
    else {
      turns.push(folded(turn, row, item, chosen.get(foldId(item)) ?? item.outcome !== "done"));
      turn = [];
    }
  }
  return [...turns.flat(), ...turn];
}

function folded(turn: Row[], last: Row, end: ItemOf<"turn-end">, open: boolean): Row[] {
  const lastCall = turn.findLastIndex(isCall);
  const lastWords = turn.findLastIndex(({ item }) => item.kind === "assistant");
  const work = turn.filter((row, at) =>
    row.item.kind === "assistant" ? at < lastCall && at !== lastWords : isWork(row),
  );
  const [first] = work;
  if (lastCall < 0 || !first) return [...turn, last];
  const fold: Fold = { kind: "fold", id: foldId(end), position: first.item.position, end, open };
  const hidden = new Set(open ? [] : work);
  const shown = turn
    .toSpliced(turn.indexOf(first), 0, { item: fold, work })
    .filter((row) => !hidden.has(row));
  return [...shown, { ...last, hasFold: true }];
}

/** Ticking off a to-do often follows the answer, and must not make it pass for a remark along the way. */
function isCall({ item }: Row): boolean {
  if (item.kind !== "tool") return item.kind === "unread-call";
  return item.view?.action !== "set-todos" && item.view?.action !== "ask";
}

/** What the person said, is warned of or may still act on is not work. */
function isWork(row: Row): boolean {
  const { item } = row;
  switch (item.kind) {
    case "tool":
    case "unread-call":
      return !asksPerson(row) && !showsApp(row);
    case "reasoning":
    case "retry":
      return true;
    case "hook":
      return item.outcome === "context" || item.outcome === "changed";
    case "user":
    case "assistant":
    case "elicitation":
    case "job":
    case "compaction":
    case "notice":
    case "review":
    case "turn-end":
    case "fold":
      return false;
    default:
      return item satisfies never;
  }
}

/** The id of the closed fold that hides an item. */
export function foldHiding(rows: readonly Row[], itemId: string): string | undefined {
  return rows.find(
    ({ item, work }) => item.kind === "fold" && !item.open && work.some((row) => row.item.id === itemId),
  )?.item.id;
}
