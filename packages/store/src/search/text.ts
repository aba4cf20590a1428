const around = { before: 40, length: 160 };

/** One spelling for every case and width of a letter. It is done here, since a database may fold only ASCII. */
const fold = (text: string) => text.normalize("NFKC").toLowerCase().toUpperCase().replaceAll("I\u0307", "I");

/** Markdown's marks for bold, italics, code and deletion, which a reader does not see. */
const marks = /[*`]|~~/g;

/** The words of a query. A text matches if it holds each of them, anywhere. */
export const termsOf = (query: string) => [...new Set(fold(query).match(/\S+/g))];

/** What terms are looked for in: the text as it is written, and as it reads. */
export function searchable(text: string): string {
  const written = fold(text);
  const read = written.replace(marks, "");
  return read === written ? written : `${written}\n${read}`;
}

export function holds(text: string, terms: string[]): boolean {
  const folded = searchable(text);
  return terms.every((term) => folded.includes(term));
}

/** The part of `text` in which the terms stand together, or else in which the first one stands. */
export function snippetOf(text: string, terms: string[]): string {
  const read = text.replace(marks, "");
  const shown = holds(read, terms) ? read : text;
  const folded = fold(shown);
  const together = folded.indexOf(terms.join(" "));
  const at = together < 0 ? folded.indexOf(terms[0] ?? "") : together;
  const start = Math.max(0, (folded.length === shown.length ? at : unfolded(shown, at)) - around.before);
  return shown.slice(start, start + around.length).replace(/\p{Surrogate}/gu, "");
}

/** The place in `text` that folds to the place `at`. */
function unfolded(text: string, at: number): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fold(text.slice(0, middle)).length < at) low = middle + 1;
    else high = middle;
  }
  return low;
}
