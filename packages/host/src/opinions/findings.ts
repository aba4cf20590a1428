import { randomUUID } from "node:crypto";
import { isAbsolute, relative } from "node:path";
import {
  anchorOn,
  diffRows,
  type LineComment,
  type ReviewFile,
  rowIndexAt,
  toStorableText,
} from "@patchbay/contract";
import { isInside } from "@patchbay/system";
import { z } from "zod";

const Line = z.coerce.number().pipe(z.int().positive()).optional().catch(undefined);
/** Only its words are needed. One whose place makes no sense is kept without it. */
const Finding = z.object({
  path: z.string().catch(""),
  line: Line,
  end_line: Line,
  removed: z.boolean().catch(false),
  text: z.string().trim().min(1),
});
type Finding = z.infer<typeof Finding>;
const Answer = z.union([
  z.object({ findings: z.array(Finding) }).transform(({ findings }) => findings),
  z.array(Finding),
]);

const longest = { text: 10_000, path: 1000 };

function listIn(text: string): Finding[] | undefined {
  try {
    return Answer.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Models fence their JSON and put words round it, whatever they are told. The last list counts. */
function lastListIn(answer: string): Finding[] | undefined {
  const fenced = Array.from(answer.matchAll(/^```\w*\n([\s\S]*?)\n```$/gm), ([, inside = ""]) => inside);
  const start = [...answer.matchAll(/\{\s*"findings"\s*:/g)].at(-1)?.index;
  const inProse = start === undefined ? [] : [answer.slice(start, answer.lastIndexOf("}") + 1)];
  return [answer, ...inProse, ...fenced.reverse()].map(listIn).find(Boolean);
}

function anchored({ line, end_line: end = line, removed }: Finding, { patch, status, version }: ReviewFile) {
  if (!line || !end) return undefined;
  const rows = diffRows(patch);
  const side = removed || status === "deleted" ? "deletions" : "additions";
  const first = rowIndexAt(rows, line, side);
  if (first < 0) return undefined;
  const anchor = anchorOn(rows.slice(first, Math.max(first, rowIndexAt(rows, end, side)) + 1));
  return anchor && { ...anchor, version };
}

/** A reviewer's answer as comments on the `files` that it was shown. Undefined if it holds no list of findings. */
export function findingsIn(
  answer: string,
  files: ReviewFile[],
  workspace: string,
): LineComment[] | undefined {
  // Of a file that is listed twice, the part that is not staged has the numbers that are on disk.
  const ordered = files.toSorted((a, b) => Number(a.staged ?? false) - Number(b.staged ?? false));
  return lastListIn(answer)?.map((finding) => {
    const { path: written, line, end_line: end, removed, text } = finding;
    const within = isAbsolute(written) && isInside(workspace, written);
    const path = within ? relative(workspace, written).replaceAll("\\", "/") : written.replace(/^\.\//, "");
    const anchors = ordered.filter((file) => file.path === path).map((file) => anchored(finding, file));
    const lines = line && end && end > line ? `${line}-${end}` : String(line ?? "");
    return {
      id: randomUUID(),
      path: toStorableText(path.slice(0, longest.path)),
      ...(anchors.find(Boolean) ?? { lines, removed, code: [], version: "" }),
      text: toStorableText(text.slice(0, longest.text)),
    };
  });
}
