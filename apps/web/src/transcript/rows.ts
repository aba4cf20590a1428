import type { StreamingText } from "@patchbay/client";
import { type Item, type ItemOf, serversReached } from "@patchbay/contract";

/** Stands in for a `task` call whose worker's items have been read before the call itself. */
interface UnreadCall {
  kind: "unread-call";
  id: string;
  position: number;
}

/** The line that stands for a finished turn's work. */
export interface Fold {
  kind: "fold";
  id: string;
  position: number;
  end: ItemOf<"turn-end">;
  open: boolean;
}

/** An item, with what drawing it takes from the items around it. */
export interface Row {
  item: Item | StreamingText | UnreadCall | Fold;
  /** The rows of the worker that this call started, or those that this fold stands for. */
  work: Row[];
  /** At a turn's end, the ids of the servers whose tools ran, its workers' included. */
  used?: string[];
  /** At a turn's end, its last reply. */
  reply?: string;
  /** At a turn's end, whether a fold says how long it took. */
  hasFold?: boolean;
}

export function isWaitingMessage(item: Row["item"]): boolean {
  return item.kind === "user" && (item.delivery === "queued" || item.delivery === "steering");
}

/** The transcript as it is drawn: in order, with each worker's items under its call. */
export function rowsOf(items: readonly Item[]): Row[] {
  const top: Row[] = [];
  const calls = new Map<string, Row>();
  let turn: { used: Set<string>; reply?: string } = { used: new Set() };

  function callOf(id: string, position: number): Row {
    const call = calls.get(id) ?? { item: { kind: "unread-call", id, position }, work: [] };
    if (!calls.has(id)) top.push(call);
    calls.set(id, call);
    return call;
  }

  for (const item of items) {
    if (item.kind === "user" && item.delivery === "withdrawn") continue;
    const row: Row = { item, work: [] };
    (item.parentId ? callOf(item.parentId, item.position).work : top).push(row);
    if (item.kind === "assistant" && !item.parentId) turn.reply = item.text;
    if (item.kind === "tool") calls.set(item.id, row);
    if (item.kind === "tool") for (const server of serversReached(item)) turn.used.add(server);
    if (item.kind === "turn-end") {
      Object.assign(row, { used: [...turn.used], reply: turn.reply });
      turn = { used: new Set() };
    }
  }
  return top;
}

export function withStreaming(rows: Row[], streaming: readonly StreamingText[]): Row[] {
  const growing = streaming.map((item): Row => ({ item, work: [] }));
  return [...rows, ...growing].sort((a, b) => a.item.position - b.item.position);
}

/** Rows are built anew for every stored item, so this is what spares React those that did not change. */
export function sameRows(a: readonly Row[], b: readonly Row[]): boolean {
  return a.length === b.length && a.every((row, index) => sameRow(row, b[index] as Row));
}

export function sameRow(a: Row, b: Row): boolean {
  if (a === b) return true;
  return (
    sameItem(a.item, b.item) &&
    a.hasFold === b.hasFold &&
    a.reply === b.reply &&
    String(a.used) === String(b.used) &&
    sameRows(a.work, b.work)
  );
}

function sameItem(a: Row["item"], b: Row["item"]): boolean {
  return a.kind === "fold" && b.kind === "fold" ? a.end === b.end && a.open === b.open : a === b;
}

/** Whether the row, or anything in its worker, waits for the person. */
export function asksPerson({ item, work }: Row): boolean {
  return ("status" in item && item.status === "waiting") || work.some(asksPerson);
}

/** Whether the row, or anything in its worker, has an MCP App. */
export function showsApp({ item, work }: Row): boolean {
  return (item.kind === "tool" && item.app !== undefined) || work.some(showsApp);
}

/** Whether the row shows by itself that the agent is at work. */
export function showsProgress({ item }: Row): boolean {
  switch (item.kind) {
    case "assistant":
    case "reasoning":
      return !("seq" in item);
    case "tool":
    case "compaction":
      return item.status === "running";
    case "retry":
      return item.retryAt !== undefined;
    case "user":
    case "job":
    case "elicitation":
    case "notice":
    case "hook":
    case "review":
    case "turn-end":
    case "unread-call":
    case "fold":
      return false;
    default:
      return item satisfies never;
  }
}
