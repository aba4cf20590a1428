import { useId, useState } from "react";
import type { Stored } from "../app/stored.ts";
import { useSelected } from "../app/use-observable.ts";
import { type Command, rankCommands } from "./commands.ts";

export type CommandMenuState = ReturnType<typeof useCommandMenu>;

/** The focus stays in the editor, which hands its keys to `onKey`. */
export function useCommandMenu(draft: Stored<string>, commands: readonly Command[]) {
  const id = useId();
  const typed = useSelected(draft, (text) => (text.startsWith("/") ? text : ""));
  const [cursor, setCursor] = useState({ typed, index: 0, dismissed: false });
  if (cursor.typed !== typed) setCursor({ typed, index: 0, dismissed: false });

  const matches = typed ? rankCommands(commands, typed) : [];
  // A lone slash shows that there are no commands; anything longer may be a path.
  const open = !cursor.dismissed && (matches.length > 0 || typed === "/");
  const active = open ? matches[Math.min(cursor.index, matches.length - 1)] : undefined;
  const highlight = (index: number) =>
    setCursor({ ...cursor, index: (index + matches.length) % matches.length });
  const pick = (command: Command) => draft.set(`${command.text} `);
  const optionId = (command: Command) => `${id}-${matches.indexOf(command)}`;

  function onKey({ key, shiftKey }: KeyboardEvent): boolean {
    if (open && key === "Escape") setCursor({ ...cursor, dismissed: true });
    else if (!active || shiftKey) return false;
    else if (key === "ArrowDown") highlight(cursor.index + 1);
    else if (key === "ArrowUp") highlight(cursor.index - 1);
    else if (key === "Enter" && active.text === typed && active.arguments.length === 0) return false;
    else if (key === "Enter" || key === "Tab") pick(active);
    else return false;
    return true;
  }

  return {
    open,
    matches,
    active,
    /** The command whose arguments are being typed. */
    chosen: commands.find((command) => typed.startsWith(`${command.text} `)),
    optionId,
    highlight,
    pick,
    onKey,
  };
}
