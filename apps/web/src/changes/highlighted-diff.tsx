import type { FileDiff } from "@patchbay/contract";
import { memo, type ReactNode } from "react";
import { highlightLines } from "../markdown/highlighted.tsx";
import { Diff, type DiffLine } from "./diff.tsx";

/** Each side of a hunk is read as one piece of code, so that a comment or string can span lines. */
function colour(lines: DiffLine[], language: string): ReactNode[] {
  const without = (sign: string) =>
    highlightLines(
      lines.flatMap((line) => (line.sign === sign ? [] : line.text)),
      language,
    ).values();
  const [before, after] = [without("+"), without("-")];
  return lines.map(({ sign }) => {
    const old = sign === "+" ? undefined : before.next().value;
    return sign === "-" ? old : after.next().value;
  });
}

export default memo(function HighlightedDiff({ diff, className }: { diff: FileDiff; className?: string }) {
  // The highlighter knows its languages by their extensions, and by names such as "Makefile".
  const language = diff.path.split(/[./]/).at(-1) ?? "";
  return <Diff diff={diff} className={className} colour={(lines) => colour(lines, language)} />;
});
