import { type DiffRow, placeOfRow } from "@patchbay/contract";
import type { SelectedLineRange } from "@pierre/diffs";
import type { Entry } from "./entries.ts";
import { endOf } from "./rows.ts";

/** Where the keyboard is: on some lines of a file, or without a range on its heading. */
export interface Cursor {
  id: string;
  range?: SelectedLineRange;
}

/** The files in order, and the lines on show of each. */
export interface Page {
  entries: Entry[];
  rowsOf(entry: Entry): DiffRow[];
}

export type Step = "line" | "hunk" | "file";

function cursorAt(id: string, row: DiffRow | undefined): Cursor {
  if (!row) return { id };
  const { side, line } = placeOfRow(row);
  return { id, range: { start: line, side, end: line, endSide: side } };
}

/** The indexes at which a step stops. The heading's is -1. */
function stopsOf(rows: DiffRow[], step: Step): number[] {
  if (step !== "hunk") return step === "file" ? [-1] : [-1, ...rows.keys()];
  const firstChanges = new Map<number | undefined, number>();
  for (const [index, { sign, hunk }] of rows.entries())
    if (sign !== " " && !firstChanges.has(hunk)) firstChanges.set(hunk, index);
  return rows.length === 0 ? [-1] : [...firstChanges.values()];
}

/** At either end it stays where it is. */
export function moved({ entries, rowsOf }: Page, cursor: Cursor, step: Step, by: 1 | -1): Cursor {
  const from = entries.findIndex(({ id }) => id === cursor.id);
  for (const entry of [entries[from], entries[from + by]]) {
    if (!entry) break;
    const rows = rowsOf(entry);
    const here = cursor.range ? endOf(rows, cursor.range) : -1;
    const ahead = stopsOf(rows, step).filter((stop) => entry.id !== cursor.id || (stop - here) * by > 0);
    const stop = ahead.at(by === 1 ? 0 : -1);
    if (stop !== undefined) return cursorAt(entry.id, rows[stop]);
  }
  return cursor;
}

/** With one line more or less, within its file. */
export function extended(page: Page, cursor: Cursor, by: 1 | -1): Cursor {
  const next = moved(page, cursor, "line", by);
  if (!cursor.range) return next;
  if (next.id !== cursor.id || !next.range) return cursor;
  return { id: cursor.id, range: { ...next.range, start: cursor.range.start, side: cursor.range.side } };
}
