import type { StreamingText, Transcript } from "@patchbay/client";
import type { Item } from "@patchbay/contract";

export type Row = Item | StreamingText;

/** Stored items and streaming text in order. Queued messages wait at the end, below the running turn. */
export function rowsOf({ items, streaming }: Transcript): Row[] {
  const queued = (row: Row) => Number(row.kind === "user" && row.delivery === "queued");
  return [...items, ...streaming].sort((a, b) => queued(a) - queued(b) || a.position - b.position);
}

export function wasResent(row: Row, items: readonly Item[]): boolean {
  if (row.kind !== "user" || row.delivery !== "unsent") return false;
  return items.some((item) => item.kind === "user" && item.position > row.position && item.text === row.text);
}

export interface TurnFacts {
  /** The ids of the servers whose tools ran. */
  used: string[];
  /** The turn's last reply. */
  reply?: string;
}

/** What each turn did, by the id of its `turn-end` item. */
export function turnFacts(items: readonly Item[]): Map<string, TurnFacts> {
  const facts = new Map<string, TurnFacts>();
  let turn: TurnFacts = { used: [] };
  for (const item of items) {
    if (item.kind === "assistant") turn.reply = item.text;
    if (
      item.kind === "tool" &&
      item.origin &&
      item.status !== "refused" &&
      !turn.used.includes(item.origin.server)
    ) {
      turn.used.push(item.origin.server);
    }
    if (item.kind === "turn-end") {
      facts.set(item.id, turn);
      turn = { used: [] };
    }
  }
  return facts;
}
