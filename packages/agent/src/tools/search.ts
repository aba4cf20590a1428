import { Argument, defineTool, fitting, type Tool, type ToolResult, textResult } from "@patchbay/engine";
import type { Processes } from "@patchbay/system";
import { z } from "zod";
import { count } from "./output.ts";
import type { Place } from "./paths.ts";
import { type Found, ripgrep } from "./ripgrep.ts";

const limits = { matches: 300, files: 1000, lineBytes: 400 };

/** Models often send "" for an argument that they mean to leave out. */
const Optional = z
  .string()
  .refine((text) => !text.includes("\0"), "Must not hold NUL")
  .optional();
const Root = Optional.describe("Where to search; by default the workspace");

const skips = "Skips what .gitignore names, unless path is inside it, and follows no symlinks.";

export function grepTool(place: Place, processes: Processes): Tool {
  return defineTool({
    name: "grep",
    description: `Search the text of files with a ripgrep regular expression. Gives path:line:text. ${skips}`,
    input: z.object({
      pattern: Argument,
      path: Root,
      glob: Optional.describe('Only files that match, such as "*.ts" or "src/**/*.css"'),
      ignore_case: z.boolean().optional(),
      literal: z.boolean().optional().describe("Take the pattern as plain text"),
    }),
    async run({ pattern, path, glob, ignore_case, literal }, context) {
      const args = [
        ...["--line-number", "--with-filename", "--no-heading", "--crlf"],
        ...[`--max-columns=${limits.lineBytes}`, "--max-columns-preview"],
        ...(ignore_case ? ["--ignore-case"] : []),
        ...(literal ? ["--fixed-strings"] : []),
        `--regexp=${pattern}`,
      ];
      const found = await ripgrep(
        { path, glob, args, separator: "\n", limit: limits.matches },
        place,
        processes,
        context,
      );
      const lines = found.records.map(({ file, rest }) => `${file}:${rest.replace(/\r?\n$/, "")}`);
      return report(lines, found.cut, "match", "matches");
    },
  });
}

export function globTool(place: Place, processes: Processes): Tool {
  return defineTool({
    name: "glob",
    description: `Find files by a pattern such as "src/**/*.ts". One without a slash matches names at any depth. ${skips}`,
    input: z.object({ pattern: Argument, path: Root }),
    async run({ pattern, path }, context) {
      const search = {
        path,
        glob: pattern,
        args: ["--files"],
        separator: "\0" as const,
        limit: limits.files,
      };
      const found = await ripgrep(search, place, processes, context);
      const lines = found.records.map(({ file }) => file);
      return report(lines, found.cut, "file", "files");
    },
  });
}

function report(lines: string[], cut: Found["cut"], one: string, many: string): ToolResult {
  const shown = fitting(lines);
  const amount = count(shown.length, one, many);
  if (!cut && shown.length === lines.length)
    return textResult(shown.join("\n") || `No ${many}.`, { summary: amount });
  const why = cut === "time" ? "The search ran out of time" : `There are more than these ${amount}`;
  return textResult([...shown, `[${why}. Narrow the pattern or the path.]`].join("\n"), {
    summary: `${shown.length}+ ${many}`,
  });
}
