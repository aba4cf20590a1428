import type { ContentPart, Hook, OutputPart } from "@patchbay/contract";
import type { ToolUse } from "@patchbay/engine";
import { isJsonObject } from "@patchbay/system";
import { concerns, type Fields } from "./match.ts";

export const textOf = (content: OutputPart[]) =>
  content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");

/** A result in the shape that Claude Code gives for that tool, so far as scripts read it. */
export function responseTo({ tool_name, tool_input }: ToolUse, content: ContentPart[]): unknown {
  const [text, filePath] = [textOf(content), tool_input.file_path];
  if (tool_name === "Bash") return { stdout: text, stderr: "", interrupted: false };
  if (tool_name === "Edit" || tool_name === "Write") return { filePath, success: true };
  if (tool_name === "Read") return { type: "text", file: { filePath, content: text } };
  if (tool_name === "WebFetch") return { url: tool_input.url, result: text };
  if (tool_name === "WebSearch") return { query: tool_input.query, results: [text] };
  const parts = content.filter(({ type }) => type === "text");
  return tool_name.startsWith("mcp__") ? parts : { content: parts };
}

/**
 * What a hook is given, or undefined if it does not match. Codex changes every file with `apply_patch`, so its
 * scripts, and any whose matcher takes only that name, get an edit as a patch.
 */
export function fieldsFor(hook: Hook, fields: Fields): Fields | undefined {
  const patched = asPatch(fields);
  const direct = concerns(hook, fields);
  if (!direct && !(patched && concerns(hook, patched))) return undefined;
  if (direct && hook.source !== "codex") return fields;
  const { tool_name, tool_response } = fields;
  if (tool_name === "Bash" && isJsonObject(tool_response))
    return { ...fields, tool_response: tool_response.stdout };
  return patched ?? fields;
}

function asPatch(fields: Fields): Fields | undefined {
  const { tool_name, tool_input } = fields;
  if ((tool_name !== "Edit" && tool_name !== "Write") || !isJsonObject(tool_input)) return undefined;
  const signed = (sign: string, text: unknown) =>
    text
      ? String(text)
          .replace(/\n$/, "")
          .split("\n")
          .map((line) => sign + line)
      : [];
  const { file_path, content, old_string, new_string } = tool_input;
  const body =
    tool_name === "Write"
      ? [`*** Add File: ${file_path}`, ...signed("+", content)]
      : [`*** Update File: ${file_path}`, "@@", ...signed("-", old_string), ...signed("+", new_string)];
  const command = ["*** Begin Patch", ...body, "*** End Patch\n"].join("\n");
  return { ...fields, tool_name: "apply_patch", tool_input: { ...tool_input, command } };
}
