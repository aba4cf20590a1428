import type { ServerPrompt } from "@patchbay/contract";

/** A quote opens only at the start of a word or a value, so the one in "don't" is just a letter. */
const wordPattern = /([^\s="']+=)?(?:"((?:[^"\\]|\\.)*)"(?!\S)|'([^']*)'(?!\S)|((?:\\ |\S)+))/gs;

interface Word {
  /** Set if it has the form name=value. */
  name: string | undefined;
  value: string;
  /** As it was typed, with the space before it. */
  typed: string;
}

/**
 * Reads words as positional arguments or name=value. The last argument left takes the rest of the text as typed.
 * `rest` is what no argument was left to take.
 */
export function parsePromptArguments(
  text: string,
  declared: ServerPrompt["arguments"],
): { values: Record<string, string>; rest: string } {
  const values = new Map<string, string>();
  const positional: Word[] = [];
  for (const word of wordsOf(text)) {
    const { name } = word;
    if (name === undefined) positional.push(word);
    else if (declared.some((each) => each.name === name) && !values.has(name)) values.set(name, word.value);
    else positional.push({ ...word, value: `${name}=${word.value}` });
  }

  const open = declared.filter(({ name }) => !values.has(name));
  for (const [index, { name }] of open.entries()) {
    const taken = positional.splice(0, index === open.length - 1 ? positional.length : 1);
    if (taken[0]) values.set(name, taken.length === 1 ? taken[0].value : asTyped(taken));
  }
  return { values: Object.fromEntries(values), rest: asTyped(positional) };
}

function wordsOf(text: string): Word[] {
  let end = 0;
  return [...text.matchAll(wordPattern)].map(
    ({ 0: whole, 1: label, 2: double, 3: single, 4: bare, index }) => {
      const typed = text.slice(end, index + whole.length);
      end = index + whole.length;
      const value = double?.replace(/\\(["\\])/g, "$1") ?? single ?? bare?.replaceAll("\\ ", " ") ?? "";
      return { name: label?.slice(0, -1), value, typed };
    },
  );
}

function asTyped(words: Word[]): string {
  return words
    .map(({ typed }) => typed)
    .join("")
    .trim();
}
