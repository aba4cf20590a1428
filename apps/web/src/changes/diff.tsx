import { t } from "@lingui/core/macro";
import type { FileDiff } from "@patchbay/contract";
import type { ReactNode } from "react";
import { showHidden } from "../ui/show-hidden.ts";

export function DiffCount({ diff }: { diff: Pick<FileDiff, "added" | "removed"> }) {
  return (
    <>
      <span className="text-ok">+{diff.added}</span> <span className="text-danger">−{diff.removed}</span>
    </>
  );
}

const tones = new Map([
  ["+", { ground: "bg-ok/10", ink: "text-ok" }],
  ["-", { ground: "bg-danger/10", ink: "text-danger" }],
]);

export interface DiffLine {
  sign: string;
  text: string;
}

type Hunk = FileDiff["hunks"][number];

/** A removed line has its old number, and any other its new one. */
function numbered({ oldStart, newStart, lines }: Hunk) {
  let [oldLine, newLine] = [oldStart, newStart];
  return lines.map((line, key) => {
    const sign = line.charAt(0);
    const number = sign === "-" ? oldLine : newLine;
    if (sign !== "+") oldLine++;
    if (sign !== "-") newLine++;
    return { key, sign, number, text: showHidden(line.slice(1).replace(/^\uFEFF|\r$/g, "")) };
  });
}

/** Keeps one unchanged line at each end of each hunk. */
export function withLessContext(diff: FileDiff): FileDiff {
  const changed = (line: string) => !line.startsWith(" ");
  const hunks = diff.hunks.map(({ oldStart, newStart, lines }) => {
    const from = Math.max(0, lines.findIndex(changed) - 1);
    const kept = lines.slice(from, lines.findLastIndex(changed) + 2);
    return { oldStart: oldStart + from, newStart: newStart + from, lines: kept };
  });
  return { ...diff, hunks };
}

interface Props {
  diff: FileDiff;
  /** Draws a hunk's lines. Without it, each takes the colour of its sign. */
  colour?(lines: DiffLine[]): ReactNode[];
  className?: string;
}

export function Diff({ diff, colour, className = "max-h-112 overflow-y-auto rounded-lg border" }: Props) {
  const note = diff.truncated
    ? t`Only the start of this change is shown.`
    : diff.hunks.length === 0 && t`No lines changed.`;
  return (
    <figure aria-label={t`Changes to ${diff.path}`} className={`divide-y text-xs ${className}`}>
      {diff.hunks.map((hunk) => (
        <HunkLines key={`${hunk.oldStart} ${hunk.newStart}`} hunk={hunk} colour={colour} />
      ))}
      {note && <figcaption className="px-3 py-1.5 text-muted">{note}</figcaption>}
    </figure>
  );
}

function HunkLines({ hunk, colour }: { hunk: Hunk } & Pick<Props, "colour">) {
  const lines = numbered(hunk);
  const coloured = colour?.(lines);
  return (
    <div className="font-mono leading-5.25">
      {lines.map(({ key, sign, number, text }) => {
        const { ground = "", ink = "text-muted" } = tones.get(sign) ?? {};
        return (
          <div key={key} className={`flex pr-3 ${ground}`}>
            <span aria-hidden="true" className="w-11 shrink-0 select-none pr-2 text-right text-muted">
              {number}
            </span>
            <span className={`w-4 shrink-0 select-none ${ink}`}>{sign}</span>
            <span className={`wrap-anywhere whitespace-pre-wrap ${coloured ? "" : ink}`}>
              {coloured?.[key] ?? text}
            </span>
          </div>
        );
      })}
    </div>
  );
}
