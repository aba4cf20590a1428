import { budget, type Tool, type Turn } from "@patchbay/engine";
import type { Processes } from "@patchbay/system";
import { openHistory } from "../history/entries.ts";
import { SeenFiles } from "../history/seen.ts";
import { editTool } from "./edit.ts";
import { globTool } from "./glob.ts";
import { grepTool } from "./grep.ts";
import type { Place } from "./paths.ts";
import { readTool } from "./read.ts";
import { todoTool } from "./todo.ts";
import { webFetchTool } from "./web-fetch.ts";
import { writeTool } from "./write.ts";

/** For another engine to use. Its history is its own, so a file counts as read only for the rest of the turn. */
export function lentTools(turn: Place & Pick<Turn, "mask" | "ownPort">, processes: Processes): Tool[] {
  const seen = new SeenFiles(openHistory({ history: [], async emit() {} }));
  const onFiles = [readTool(turn, seen, budget.bytes), writeTool(turn, seen), editTool(turn, seen)];
  return [
    ...onFiles.map(
      (tool): Tool => ({ ...tool, call: (...given) => tool.call(...given).finally(() => seen.store()) }),
    ),
    grepTool(turn, processes, budget.bytes),
    globTool(turn, processes, budget.bytes),
    webFetchTool(turn, processes, budget.bytes),
    todoTool,
  ];
}
