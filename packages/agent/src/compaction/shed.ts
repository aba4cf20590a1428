import { loadedNames } from "../deferral/select.ts";
import { type Entry, type History, lastOf } from "../history/entries.ts";
import { placesInView } from "../history/in-view.ts";
import { openTodos } from "../tools/todo.ts";
import { clip } from "./record.ts";

/** Of a message that a summary repeats. */
export const mostRepeated = 8000;

export function latestMessage(entries: readonly Entry[]): string | undefined {
  const latest = entries.findLast(({ type }) => type === "user" || type === "carried");
  return latest?.type === "user" ? latest.text : lastOf(entries, "carried")?.message;
}

/**
 * Spares later turns the reading of what the latest summary stands for, by writing again the little of it that still
 * counts. Whatever is looked up in entries that are out of view has to be among that.
 */
export async function shedSummarized(history: History): Promise<void> {
  const { entries } = history;
  const last = (type: Entry["type"]) => entries.findLastIndex((entry) => entry.type === type);
  if (last("summary") <= last("carried")) return;
  const from = placesInView(entries).reduce((first, { at }) => Math.min(first, at), last("system"));
  const [facts, message] = [lastOf(entries, "facts"), latestMessage(entries)];
  const names = [...loadedNames(entries)];
  await history.shed(Math.max(0, from), [
    ...(facts ? [facts] : []),
    ...(names.length > 0 ? [{ type: "loaded" as const, names }] : []),
    { type: "carried", message: message && clip(message, mostRepeated), todos: openTodos(entries) },
  ]);
}
