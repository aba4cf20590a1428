// A gram is a run of one to four characters within a word. The index knows each by a hash, spelled in six letters.

/** Titles and messages have different hashes, so that a search for one never meets the other. */
export type Field = "title" | "message";

const longest = 4;
const seeds: Record<Field, number> = { title: 0x2545f491, message: 0x811c9dc5 | 0 };
const letters = Buffer.from("abcdefghijklmnopqrstuvwxyz012345");
const tokenLength = 6;
/** More would not narrow a search any further. */
const mostWanted = 24;

const step = (hash: number, unit: number) => Math.imul(hash ^ (hash >>> 15) ^ unit, 0x9e3779b1);
/** Folding has made a plain space of nearly every other kind. */
const isSpace = (unit: number) => unit <= 32;

function spell(hash: number, into: Buffer, at: number): number {
  for (let letter = 0; letter < tokenLength; letter++)
    into[at + letter] = letters[(hash >>> (2 + 5 * letter)) & 31] ?? 0;
  into[at + tokenLength] = 32;
  return at + tokenLength + 1;
}

/** Spares the index most repeats. */
const lately = new Int32Array(2 ** 12);

/** Every gram of a text, with spaces between them. */
export function gramsIn(text: string, field: Field): string {
  const tokens = Buffer.allocUnsafe(text.length * longest * (tokenLength + 1));
  let length = 0;
  lately.fill(0);
  for (let start = 0; start < text.length; start++) {
    let hash = seeds[field];
    for (let at = start; at < Math.min(text.length, start + longest) && !isSpace(text.charCodeAt(at)); at++) {
      hash = step(hash, text.charCodeAt(at));
      if (lately[hash >>> 20] === (hash | 1)) continue;
      lately[hash >>> 20] = hash | 1;
      length = spell(hash, tokens, length);
    }
  }
  return tokens.toString("latin1", 0, length);
}

/** Grams that any text which holds all of the terms has. */
export function gramsWanted(terms: string[], field: Field): string[] {
  const wanted = new Set<string>();
  const token = Buffer.alloc(tokenLength + 1);
  for (const word of terms.flatMap((term) => term.match(/[^\0- ]+/g) ?? []))
    for (let start = 0; start <= Math.max(0, word.length - longest); start++) {
      let hash = seeds[field];
      for (let at = start; at < Math.min(word.length, start + longest); at++)
        hash = step(hash, word.charCodeAt(at));
      spell(hash, token, 0);
      wanted.add(token.toString("latin1", 0, tokenLength));
    }
  const every = Math.ceil(wanted.size / mostWanted);
  return [...wanted].filter((_, at) => at % every === 0);
}
