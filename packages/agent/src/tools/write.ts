import type { Tool } from "@patchbay/engine";
import { defineTool } from "@patchbay/engine";
import { z } from "zod";
import { changeFile } from "./change-file.ts";
import { FilePath, type Place } from "./paths.ts";

export function writeTool(place: Place): Tool {
  return defineTool({
    name: "write",
    description:
      "Create a file, and any folders above it, or replace all of one. To change part of a file, use edit.",
    input: z.object({ path: FilePath, content: z.string() }),
    run: ({ path, content }, context) => changeFile(place, path, context, () => Buffer.from(content)),
  });
}
