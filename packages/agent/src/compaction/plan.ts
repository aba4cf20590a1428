import type { Entry } from "../history/entries.ts";
import { tokensOf } from "../history/tokens.ts";

/** The rest of the window is room for the next reply and its results. */
const fullAt = 0.8;

const mostKeptTokens = 20_000;

/** What `/compact` was asked to keep, which may be empty. Undefined for any other message. */
export function compactCommand(message: string): string | undefined {
  return /^\/compact(\s.*|)$/s.exec(message.trim())?.[1]?.trim();
}

/** `overhead` is the system prompt and tools. Where they fill the window, compacting at each step would not help. */
export function isFull(tokens: number, overhead: number, window: number): boolean {
  return tokens > window * fullAt && tokens - overhead > window / 4;
}

/**
 * The index of the first entry that is kept word for word, which is never a result. All before it is summarized.
 * Undefined when that would take in nothing new.
 */
export function chooseCut(entries: readonly Entry[], window: number): number | undefined {
  const sizes = entries.map((entry) => tokensOf([entry]));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const lastReply = entries.findLastIndex(({ type }) => type === "assistant");
  const lastMessage = entries.findLastIndex(({ type }) => type === "user");
  // Shares of the total too, since a window that is only assumed may be far larger than the real one.
  const usualRoom = Math.min(mostKeptTokens, window / 5, total / 4);
  // The model has yet to see the last step's results, so these get more.
  const lastStepRoom = Math.min(window * 0.4, total / 2);

  let cut = entries.length;
  let kept = 0;
  for (const [index, { type }] of [...entries.entries()].reverse()) {
    kept += sizes[index] ?? 0;
    if (kept > (index >= lastReply ? lastStepRoom : usualRoom)) break;
    if (type === "user" || type === "note" || type === "assistant") cut = index;
  }
  if (lastMessage > lastReply) cut = Math.min(cut, lastMessage);
  return entries.slice(0, cut).some(({ type }) => type === "user" || type === "assistant") ? cut : undefined;
}
