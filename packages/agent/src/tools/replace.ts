// Everything here is a Latin-1 string, one character for each byte, so that bytes which are not UTF-8 survive.
const toBytes = (text: string) => Buffer.from(text).toString("latin1");

type Span = { start: number; end: number };

const straightQuotes = new Map(
  Object.entries({ "‘": "'", "’": "'", "“": '"', "”": '"' }).map(([curly, straight]) => [
    toBytes(curly),
    straight,
  ]),
);
const foldable = new RegExp(`(?<![ \\t\\r])[ \\t\\r]+\\n|${[...straightQuotes.keys()].join("|")}`, "g");

/** Throws an error that helps the model try again unless `oldText` occurs once, or with `all` at least once. */
export function replaceText(file: Buffer, oldText: string, newText: string, all: boolean): Buffer {
  const [text, old, next] = [file.toString("latin1"), toBytes(oldText), toBytes(newText)];
  const spans = find(text, old, all);
  if (spans.length === 0) throw new Error(`old_text is not in the file. ${hint(text, old)}`);
  if (spans.length > 1 && !all) {
    const lines = spans.slice(0, 10).map(({ start }) => lineAt(text, start));
    throw new Error(
      `old_text occurs ${spans.length} times, at lines ${lines.join(", ")}${spans.length > 10 ? " and more" : ""}. ` +
        "Add lines around it until it occurs once, or set replace_all.",
    );
  }

  let result = "";
  let done = 0;
  for (const span of spans) {
    // A match must not part a CR from its LF.
    const start = span.start > done && text.startsWith("\r\n", span.start - 1) ? span.start - 1 : span.start;
    const matched = text.slice(start, span.end);
    // A model that spells out a CR is working on the line endings themselves.
    result +=
      text.slice(done, start) +
      (old.includes("\r") && matched === old ? next : fit(matched, old, next, endingAt(text, start)));
    done = span.end;
  }
  return Buffer.from(result + text.slice(done), "latin1");
}

/** Exact matches, or else those with line endings, trailing space and the style of quotes set aside. */
function find(text: string, old: string, all: boolean): Span[] {
  const exact = occurrences(text, old, all);
  // In a file of mixed endings, only some of the occurrences that look alike are exact.
  const mayMiss = all && old.includes("\n") && !old.includes("\r") && text.includes("\r\n");
  if (exact.length > 0 && !mayMiss) return exact;
  const { folded, original } = fold(text);
  const loose = occurrences(folded, fold(old).folded, all).map(({ start, end }) => ({
    start: old.startsWith("\n") ? original(start + 1) - 1 : original(start),
    end: original(end),
  }));
  return loose.length > exact.length ? loose : exact;
}

/** Overlapping ones count unless all are to be replaced, since they leave it unclear which was meant. */
function occurrences(text: string, part: string, all: boolean): Span[] {
  const spans: Span[] = [];
  for (
    let start = text.indexOf(part);
    start >= 0;
    start = text.indexOf(part, start + (all ? part.length : 1))
  )
    spans.push({ start, end: start + part.length });
  return spans;
}

/** `original` maps places in the folded text back, and must be asked in rising order. */
function fold(text: string): { folded: string; original(index: number): number } {
  const shifts: { after: number; lost: number }[] = [];
  let lost = 0;
  const folded = text.replace(foldable, (match, index: number) => {
    const after = index - lost;
    lost += match.length - 1;
    shifts.push({ after, lost });
    return straightQuotes.get(match) ?? "\n";
  });
  let passed = 0;
  return {
    folded,
    original(index) {
      while ((shifts[passed]?.after ?? Infinity) < index) passed++;
      return index + (shifts[passed - 1]?.lost ?? 0);
    },
  };
}

/** The new text with the file's line ending. Lines that the edit only repeats keep the file's own bytes. */
function fit(matched: string, old: string, next: string, ending: string): string {
  const split = (text: string) => text.split(/(?<=\n)/);
  const [ours, olds, nexts] = [split(matched), split(old), split(next)];
  const most = Math.min(olds.length, nexts.length);
  let head = 0;
  while (head < most && olds[head] === nexts[head]) head++;
  let tail = 0;
  while (head + tail < most && olds.at(-1 - tail) === nexts.at(-1 - tail)) tail++;
  const changed = nexts
    .slice(head, nexts.length - tail)
    .map((line, index) => line.replace(/(?<!\r)\n/, /\r?\n$/.exec(ours[head + index] ?? "")?.[0] ?? ending));
  return [...ours.slice(0, head), ...changed, ...ours.slice(ours.length - tail)].join("");
}

function endingAt(text: string, index: number): string {
  const next = text.indexOf("\n", index);
  return text[(next < 0 ? text.lastIndexOf("\n") : next) - 1] === "\r" ? "\r\n" : "\n";
}

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}

function hint(text: string, old: string): string {
  const index = text.indexOf(old.trim().split("\n")[0]?.trim() || old);
  if (index < 0) return "Read the file again, and copy the text exactly.";
  return `Its first line is at line ${lineAt(text, index)}, but the indentation or a later line differs. Read from there, and copy the text exactly.`;
}
