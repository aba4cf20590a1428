import type { Entry } from "./entries.ts";

/**
 * What the model sees of a history: the latest summary, the entries that it kept, and all since. A summary points
 * only backwards, so a history that has lost its end still reads as it did at that point.
 */
export function inView(entries: readonly Entry[]): Entry[] {
  const view = placesInView(entries);
  return view.map(({ entry, at }) => (at < (view[0]?.at ?? 0) ? detached(entry) : entry));
}

/** Those entries as they are stored, each with its index. */
export function placesInView(entries: readonly Entry[]): { entry: Entry; at: number }[] {
  let view: { entry: Entry; at: number }[] = [];
  for (const [at, entry] of entries.entries()) {
    if (["system", "facts", "loaded", "seen", "carried"].includes(entry.type)) continue;
    if (entry.type === "summary")
      view = [
        { entry, at },
        ...view.slice(Math.max(0, view.length - entry.kept)).filter((kept) => outlastsPrompt(kept.entry)),
      ];
    else view.push({ entry, at });
  }
  return view;
}

const outlastsPrompt = (entry: Entry) => !(entry.type === "note" && entry.instructions);

/**
 * A reply's count of tokens was over a conversation that is gone, and so were signatures that are bound to it. Other
 * providers still want their reasoning back with each call.
 */
function detached(entry: Entry): Entry {
  if (entry.type !== "assistant") return entry;
  const { tokens, ...reply } = entry;
  return reply.author.binding === undefined ? reply : { ...reply, author: { model: "" } };
}
