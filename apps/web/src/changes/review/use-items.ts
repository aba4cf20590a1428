import type { ReviewFile } from "@patchbay/contract";
import type { CodeViewItem, DiffLineAnnotation, FileDiffMetadata } from "@pierre/diffs";
import { useState } from "react";
import type { LineComment } from "../../state/reviews.ts";
import { parsePatch } from "../viewer/viewer.ts";
import { type Entry, stateOf } from "./entries.ts";
import { hasNote } from "./file-note.tsx";
import { belongsTo } from "./rows.ts";

/** What stands between the lines. */
export type Insert = { is: "note" } | { is: "hunk"; hunk: number } | { is: "comment"; id: string };

interface Made {
  state: string;
  diff: FileDiffMetadata | undefined;
  /** All else that the viewer draws from. */
  looks: string;
  item: CodeViewItem<Insert>;
}

function parse({ path, patch, status }: ReviewFile) {
  const type = status === "added" ? "new" : status === "deleted" ? "deleted" : "change";
  return patch ? parsePatch(path, patch, type) : undefined;
}

function insertsOf(file: ReviewFile, diff: FileDiffMetadata | undefined, comments: LineComment[]) {
  const inserts: DiffLineAnnotation<Insert>[] = [];
  const side = file.status === "deleted" ? "deletions" : "additions";
  if (hasNote(file)) inserts.push({ side, lineNumber: 0, metadata: { is: "note" } });
  for (const { id, under } of comments.filter((comment) => diff && belongsTo(file, comment)))
    if (under) inserts.push({ side: under.side, lineNumber: under.line, metadata: { is: "comment", id } });
  if (file.byHunk && diff && diff.hunks.length > 1)
    for (const [hunk, { additionStart, additionCount }] of diff.hunks.entries())
      inserts.push({ side, lineNumber: additionStart + additionCount - 1, metadata: { is: "hunk", hunk } });
  return inserts;
}

/** The viewer draws an item again only when it is a new one, so each is kept for as long as it would look the same. */
export function useItems(entries: Entry[], comments: LineComment[], isFolded: (entry: Entry) => boolean) {
  const [made] = useState(() => new Map<string, Made>());
  return entries.map((entry) => {
    const { id, file } = entry;
    const last = made.get(id);
    const state = stateOf(file);
    const diff = last?.state === state ? last.diff : parse(file);
    const drawn = { annotations: insertsOf(file, diff, comments), collapsed: isFolded(entry) };
    const looks = JSON.stringify([state, drawn]);
    if (last?.looks === looks) return last.item;
    const common = { id, ...drawn, version: (last?.item.version ?? 0) + 1 };
    const item: CodeViewItem<Insert> = diff
      ? { ...common, type: "diff", fileDiff: diff }
      : { ...common, type: "file", file: { name: file.path, contents: "", lang: "text" } };
    made.set(id, { state, diff, looks, item });
    return item;
  });
}
