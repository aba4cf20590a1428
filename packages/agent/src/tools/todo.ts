import { TodoList } from "@patchbay/contract";
import { defineTool, type Tool, textResult } from "@patchbay/engine";
import type { Entry } from "../history/entries.ts";

/** The list is the input of its latest call, so it needs no storage and goes back with an edited message. */
export const todoTool: Tool = defineTool({
  name: "todo",
  description:
    "Set your to-do list, which the person sees. Send the whole list each time, with one item doing, and mark an " +
    "item done as soon as it is. An empty list clears it.",
  input: TodoList,
  async run({ items }) {
    const summary = `${items.filter(({ status }) => status === "done").length} of ${items.length} done`;
    return textResult(`The list is set: ${summary}.`, { summary });
  },
});

/** The latest list as text, unless all of it is done. */
export function openTodos(entries: readonly Entry[]): string | undefined {
  const lists = entries
    .flatMap((entry) => (entry.type === "assistant" ? entry.parts : []))
    .flatMap((part) =>
      part.type === "call" && part.name === todoTool.name ? (TodoList.safeParse(part.input).data ?? []) : [],
    );
  const items = lists.at(-1)?.items ?? [];
  if (items.every(({ status }) => status === "done")) return undefined;
  return items.map(({ text, status }) => `- [${status}] ${text}`).join("\n");
}
