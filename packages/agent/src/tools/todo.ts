import { english, phrase, TodoList } from "@patchbay/contract";
import { type Aliases, defineTool, plainlyMeant, type Tool, textResult } from "@patchbay/engine";
import { z } from "zod";
import { type Entry, lastOf } from "../history/entries.ts";

const statuses = new Map([
  ["todo", "pending"],
  ["in_progress", "doing"],
  ["in-progress", "doing"],
  ["completed", "done"],
]);

const aliases: Aliases = {
  todos: "items",
  plan: "items",
  content: "text",
  step: "text",
  status: (given) => ({ status: statuses.get(String(given)) ?? given }),
};

const inputSchema = z.toJSONSchema(TodoList);

/** The list is the input of its latest call, so it needs no storage and goes back with an edited message. */
export const todoTool: Tool = defineTool({
  name: "todo",
  view: { action: "set-todos" },
  concurrent: true,
  onlyFor: "agent",
  description:
    "Set your whole to-do list, which the person sees. Keep one item doing, and update it as you go.",
  input: TodoList,
  aliases,
  async run({ items }) {
    const done = items.filter(({ status }) => status === "done").length;
    const summary = phrase("{done} of {total} done", { done, total: items.length });
    return textResult(`The list is set: ${english(summary)}.`, { summary });
  },
});

/** The latest list as text, unless all of it is done. */
export function openTodos(entries: readonly Entry[]): string | undefined {
  const carried = entries.findLastIndex(({ type }) => type === "carried");
  const lists = entries
    .slice(carried + 1)
    .flatMap((entry) => (entry.type === "assistant" ? entry.parts : []))
    .flatMap((part) =>
      part.type === "call" && part.name === todoTool.name ? (listIn(part.input) ?? []) : [],
    );
  const items = lists.at(-1)?.items;
  if (!items) return lastOf(entries, "carried")?.todos;
  if (items.every(({ status }) => status === "done")) return undefined;
  return items.map(({ text, status }) => `- [${status}] ${text}`).join("\n");
}

/** History holds a call as the model spelled it. */
function listIn(input: unknown): TodoList | undefined {
  try {
    return TodoList.parse(plainlyMeant(input, inputSchema, aliases));
  } catch {
    return undefined;
  }
}
