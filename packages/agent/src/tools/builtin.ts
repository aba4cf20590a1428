import type { Tool, Turn } from "@patchbay/engine";
import type { Processes } from "@patchbay/system";
import { editTool } from "./edit.ts";
import { readTool } from "./read.ts";
import { globTool, grepTool } from "./search.ts";
import { writeTool } from "./write.ts";

/** The tools that the agent and its workers both have. */
export function builtinTools(turn: Turn, processes: Processes): Tool[] {
  return [
    readTool(turn),
    writeTool(turn),
    editTool(turn),
    ...turn.commandTools,
    grepTool(turn, processes),
    globTool(turn, processes),
  ];
}
