import type { FileDiff } from "@patchbay/contract";
import { showHidden } from "./describe-call.ts";

export function DiffCount({ diff }: { diff: FileDiff }) {
  return (
    <>
      <span className="text-ok">+{diff.added}</span> <span className="text-danger">−{diff.removed}</span>
    </>
  );
}

const tones = new Map([
  ["+", "bg-ok/10 text-ok"],
  ["-", "bg-danger/10 text-danger"],
]);

/** A removed line has its old number, and any other its new one. */
function numbered({ oldStart, newStart, lines }: FileDiff["hunks"][number]) {
  let [oldLine, newLine] = [oldStart, newStart];
  return lines.map((line, key) => {
    const sign = line.charAt(0);
    const number = sign === "-" ? oldLine : newLine;
    if (sign !== "+") oldLine++;
    if (sign !== "-") newLine++;
    return { key, sign, number, text: showHidden(line.slice(1).replace(/^\uFEFF|\r$/g, "")) };
  });
}

export function Diff({ diff }: { diff: FileDiff }) {
  const note = diff.truncated
    ? "Only the start of this change is shown."
    : diff.hunks.length === 0 && "No lines changed.";
  return (
    <figure
      aria-label={`Changes to ${diff.path}`}
      className="max-h-112 divide-y overflow-y-auto rounded-lg border text-xs"
    >
      {diff.hunks.map((hunk) => (
        <div key={`${hunk.oldStart} ${hunk.newStart}`} className="font-mono leading-5.25">
          {numbered(hunk).map(({ key, sign, number, text }) => (
            <div key={key} className={`flex pr-3 ${tones.get(sign) ?? "text-muted"}`}>
              <span aria-hidden="true" className="w-10 shrink-0 select-none pr-2 text-right text-muted">
                {number}
              </span>
              <span className="w-4 shrink-0 select-none">{sign}</span>
              <span className="wrap-anywhere whitespace-pre-wrap">{text}</span>
            </div>
          ))}
        </div>
      ))}
      {note && <figcaption className="px-3 py-1.5 text-muted">{note}</figcaption>}
    </figure>
  );
}
