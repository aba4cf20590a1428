import { z } from "zod";

const Side = z.enum(["deletions", "additions"]);
type Side = z.infer<typeof Side>;

/** What a person or a reviewer says of some lines of a change. */
export const LineComment = z.object({
  id: z.string(),
  /** Empty for a finding on the change as a whole. */
  path: z.string(),
  /** Such as "5-6", or empty for none. They are the old file's if every one was `removed`. */
  lines: z.string(),
  removed: z.boolean(),
  /** Each line starts with " ", "+" or "-". */
  code: z.array(z.string()),
  /** The line under which it shows. Absent for a finding on lines that are not in the diff. */
  under: z.object({ side: Side, line: z.int(), text: z.string() }).optional(),
  /** Of the file that it was written on. */
  version: z.string(),
  text: z.string(),
});
export type LineComment = z.infer<typeof LineComment>;

/** Such as "src/a.ts:5-6". */
export const placeName = ({ path, lines }: Pick<LineComment, "path" | "lines">) =>
  path && lines ? `${path}:${lines}` : path;

/** A line of a unified diff. */
export interface DiffRow {
  sign: string;
  text: string;
  old: number;
  new: number;
  /** Absent between hunks. */
  hunk?: number;
}

const MAX_QUOTED = { lines: 200, characters: 500 };

const linesOf = (text: string) => text.replace(/\r?\n$/, "").split(/\r?\n/);

/** Given the file as it is `after` the change, the lines round the hunks are there too. */
export function diffRows(patch: string, after?: string): DiffRow[] {
  const whole = after ? linesOf(after) : [];
  const rows: DiffRow[] = [];
  const at = { old: 1, new: 1 };
  let hunk = -1;
  function add(sign: string, text: string, hunk?: number) {
    rows.push({ sign, text, hunk, ...at });
    if (sign !== "+") at.old++;
    if (sign !== "-") at.new++;
  }
  function addUnchanged(until: number) {
    for (const text of whole.slice(at.new - 1, Math.max(0, until - 1))) add(" ", text);
  }
  for (const line of linesOf(patch)) {
    const [heading, oldStart, newStart] = /^@@ -(\d+)\S* \+(\d+)/.exec(line) ?? [];
    if (heading) {
      addUnchanged(Number(newStart));
      Object.assign(at, { old: Number(oldStart), new: Number(newStart) });
      hunk++;
    } else if (/^[ +-]/.test(line)) add(line.charAt(0), line.slice(1), hunk);
  }
  addUnchanged(Number.POSITIVE_INFINITY);
  return rows;
}

export const placeOfRow = (row: DiffRow): { side: Side; line: number } =>
  row.sign === "-" ? { side: "deletions", line: row.old } : { side: "additions", line: row.new };

export const rowIndexAt = (rows: DiffRow[], line: number, side: Side = "additions") =>
  rows.findIndex((row) =>
    side === "deletions" ? row.sign !== "+" && row.old === line : row.sign !== "-" && row.new === line,
  );

export const quotedRow = (row: DiffRow) => row.text.slice(0, MAX_QUOTED.characters).toWellFormed();

/** Where a comment on these rows stands. Undefined for no rows. */
export function anchorOn(
  chosen: DiffRow[],
): Pick<LineComment, "lines" | "removed" | "code" | "under"> | undefined {
  const last = chosen.at(-1);
  if (!last) return undefined;
  const kept = chosen.filter(({ sign }) => sign !== "-");
  const numbers = (kept.length > 0 ? kept : chosen).map((row) => placeOfRow(row).line);
  return {
    lines: [...new Set([numbers[0], numbers.at(-1)])].join("-"),
    removed: kept.length === 0,
    code: chosen.slice(0, MAX_QUOTED.lines).map((row) => row.sign + quotedRow(row)),
    under: { ...placeOfRow(last), text: quotedRow(last) },
  };
}
