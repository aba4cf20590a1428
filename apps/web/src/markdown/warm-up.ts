import { Lexer } from "marked";

const sample =
  "# A\n\n*B* **c** `d` [e](f) <g>\n\n- h\n\n1. i\n\n> j\n\n```k\nl\n```\n\n| m |\n|---|\n| n |\n";

/**
 * Does while nothing is happening what the first transcript would otherwise wait for. V8 compiles marked's long
 * patterns at their second use, and apart for text beyond Latin-1.
 */
export function warmUp(): void {
  const whenIdle = globalThis.requestIdleCallback ?? setTimeout;
  whenIdle(() => void document.fonts.load('1em "JetBrains Mono Variable"'));
  for (const text of [sample, sample, `${sample}→`, `${sample}→`]) whenIdle(() => Lexer.lex(text));
}
