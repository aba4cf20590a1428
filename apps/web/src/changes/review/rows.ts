import {
  anchorOn,
  type DiffRow,
  diffRows,
  type LineComment,
  quotedRow,
  type ReviewFile,
  rowIndexAt,
} from "@patchbay/contract";
import type { SelectedLineRange } from "@pierre/diffs";

export const endOf = (rows: DiffRow[], { end, endSide, side }: SelectedLineRange) =>
  rowIndexAt(rows, end, endSide ?? side);

export function commentOn(
  file: ReviewFile,
  rows: DiffRow[],
  range: SelectedLineRange,
): LineComment | undefined {
  const ends = [rowIndexAt(rows, range.start, range.side), endOf(rows, range)];
  const anchor = anchorOn(ends.includes(-1) ? [] : rows.slice(Math.min(...ends), Math.max(...ends) + 1));
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return anchor && { id, path: file.path, version: file.version, ...anchor, text: "" };
}

/** In another version of its file, a comment shows only if its line is still there. */
export function belongsTo(file: ReviewFile, { path, version, under }: LineComment): boolean {
  if (path !== file.path || !under) return false;
  if (version === file.version) return true;
  const rows = diffRows(file.patch);
  const row = rows[rowIndexAt(rows, under.line, under.side)];
  return row !== undefined && quotedRow(row) === under.text;
}
