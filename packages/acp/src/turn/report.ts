import type { ContentBlock, ToolCallUpdate } from "@agentclientprotocol/sdk/unstable";
import type { ContentPart } from "@patchbay/contract";
import type { Gateway, GatewayCall } from "@patchbay/engine";
import { z } from "zod";

/** All that an adapter has said of one call so far. */
export type Report = ToolCallUpdate & {
  /** A command's output, where it comes in pieces. */
  terminal?: string;
};

/** The dispatch caps what is stored. This only bounds what a command that never stops printing can hold. */
const maxTerminal = 2_000_000;

const Output = z.object({ terminal_output_delta: z.object({ data: z.string() }) });
const Input = z
  .object({
    command: z
      .union([z.string(), z.array(z.string()).transform((words) => words.join(" "))])
      .optional()
      .catch(undefined),
    path: z.string().optional().catch(undefined),
    file_path: z.string().optional().catch(undefined),
    notebook_path: z.string().optional().catch(undefined),
    pattern: z.string().optional().catch(undefined),
    cwd: z.string().optional().catch(undefined),
    subagent_type: z.string().optional().catch(undefined),
    replace_all: z.boolean().optional().catch(undefined),
  })
  .catch({});

/** The arguments that Patchbay understands, as either engine names them. */
export const inputOf = (report: Report) => Input.parse(report.rawInput);

/** An update holds only the fields that changed. */
export function merge(report: Report | undefined, update: ToolCallUpdate): Report {
  const changed = Object.fromEntries(Object.entries(update).filter(([, value]) => value != null));
  const more = Output.safeParse(update._meta).data?.terminal_output_delta.data;
  return {
    ...report,
    ...changed,
    toolCallId: update.toolCallId,
    _meta: { ...report?._meta, ...update._meta },
    terminal: more === undefined ? report?.terminal : ((report?.terminal ?? "") + more).slice(-maxTerminal),
  };
}

const CodexCall = z.object({ server: z.string(), tool: z.string(), arguments: z.unknown().optional() });

/** The call, if it is to one of these gateway entries by the marks that the adapter, not the model, puts on it. */
export function callTo(entries: Gateway["entries"], report: Report): GatewayCall | undefined {
  const { toolCallId: id, name, rawInput } = report;
  const codex = report._meta?.is_mcp_tool_call === true ? CodexCall.safeParse(rawInput).data : undefined;
  for (const { name: entry } of entries) {
    const prefix = `mcp__${entry}__`;
    if (codex?.server === entry) return { id, entry, tool: codex.tool, input: codex.arguments };
    if (name?.startsWith(prefix)) return { id, entry, tool: name.slice(prefix.length), input: rawInput };
  }
  return undefined;
}

/**
 * For an engine that puts no mark on a call: the dispatch's name of the gateway's tool that its whole name or title is.
 * The title of a command, a search or an edit is the model's own text, and so counts for nothing.
 */
export function toolNamed(entries: Gateway["entries"], { name, title, kind }: Report): string | undefined {
  if (kind && kind !== "other") return undefined;
  const spellings = (entry: string, tool: string) => [
    `${tool} (${entry} MCP Server)`,
    `mcp_${entry}_${tool}`,
    `mcp__${entry}__${tool}`,
    ...["_", "__", "-", "/", ".", ":", ": "].map((between) => entry + between + tool),
  ];
  const isCalled = (spelling: string) => spelling === name || spelling === title;
  return entries.flatMap((entry) =>
    entry.tools.filter((tool) => spellings(entry.name, tool.name).some(isCalled)),
  )[0]?.spec.name;
}

export function toParts(block: ContentBlock): ContentPart[] {
  if (block.type === "text") return [{ type: "text", text: block.text }];
  if (block.type === "image") return [{ type: "image", mediaType: block.mimeType, base64: block.data }];
  if (block.type === "resource_link") return [{ type: "text", text: block.uri }];
  if (block.type === "resource" && "text" in block.resource)
    return [{ type: "text", text: block.resource.text }];
  return [{ type: "text", text: `[${block.type}, which cannot be shown]` }];
}

export function outputOf({ terminal, rawOutput, content, kind }: Report): ContentPart[] {
  // Text is taken raw where there is any, since `content` has it dressed in Markdown.
  const raw = terminal ?? rawOutput;
  if (typeof raw === "string") return [{ type: "text", text: raw }];
  const parts = (content ?? []).flatMap((each) => (each.type === "content" ? toParts(each.content) : []));
  if (parts.length > 0 || raw === undefined || kind === "read") return parts;
  return [{ type: "text", text: JSON.stringify(raw, null, 1) }];
}
