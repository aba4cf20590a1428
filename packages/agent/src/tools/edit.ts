import type { Tool } from "@patchbay/engine";
import { defineTool } from "@patchbay/engine";
import { z } from "zod";
import { changeFile } from "./change-file.ts";
import { FilePath, type Place } from "./paths.ts";
import { replaceText } from "./replace.ts";

export function editTool(place: Place): Tool {
  return defineTool({
    name: "edit",
    description:
      "Replace one piece of text in a file. Copy old_text exactly, indentation included, with enough of the lines " +
      "around it to occur only once. The file's line endings are kept.",
    input: z.object({
      path: FilePath,
      old_text: z.string().min(1, "Must not be empty. To create a file, use write"),
      new_text: z.string(),
      replace_all: z.boolean().optional().describe("Replace every occurrence"),
    }),
    run: ({ path, old_text, new_text, replace_all = false }, context) =>
      changeFile(place, path, context, (before, shown) => {
        if (!before) throw new Error(`${shown} does not exist. To create it, use write.`);
        return replaceText(before, old_text, new_text, replace_all);
      }),
  });
}
