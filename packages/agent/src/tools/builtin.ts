import type { Tool } from "@patchbay/engine";
import type { Processes } from "@patchbay/system";
import type { Place } from "./define.ts";
import { editTool } from "./edit.ts";
import { readTool } from "./read.ts";
import { globTool, grepTool } from "./search.ts";
import { shellTool } from "./shell.ts";
import { writeTool } from "./write.ts";

export const readOnlyTools = new Set(["read", "grep", "glob"]);

/** `stop` is the turn's signal, which outlasts any one call's. */
export function builtinTools(place: Place, processes: Processes, stop: AbortSignal): Tool[] {
  return [
    readTool(place),
    writeTool(place),
    editTool(place),
    shellTool(place, processes, stop),
    grepTool(place, processes),
    globTool(place, processes),
  ];
}
