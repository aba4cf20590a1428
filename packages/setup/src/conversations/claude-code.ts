import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import type { CallView } from "@patchbay/contract";
import { hostEntry, summaryInstructions } from "@patchbay/engine";
import { ifExists, type JsonObject, type Mask } from "@patchbay/system";
import { z } from "zod";
import { userFolders } from "../disk/tool-folders.ts";
import { callOf, type Format, type Glance, glanceRange, resultOf, type Said, Time } from "./format.ts";
import { jsonLines } from "./lines.ts";
import { isSameFolder } from "./same-folder.ts";

const Text = z.object({ type: z.literal("text"), text: z.string() });
const Image = z.object({
  type: z.literal("image"),
  source: z.object({ media_type: z.string(), data: z.string() }),
});
const blocks = <Block extends z.ZodType>(block: Block) =>
  z.preprocess(
    (content) => (typeof content === "string" ? [{ type: "text", text: content }] : content),
    z.array(block.optional().catch(undefined)).catch([]),
  );
const Content = blocks(
  z.discriminatedUnion("type", [
    Text,
    Image,
    z.object({ type: z.literal("thinking"), thinking: z.string() }),
    z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.looseObject({}) }),
    z.object({
      type: z.literal("tool_result"),
      tool_use_id: z.string(),
      content: blocks(z.discriminatedUnion("type", [Text, Image])),
      is_error: z.boolean().nullish(),
    }),
  ]),
);

/** The lines that have a `uuid` form a tree, since a person can go back to an earlier message. */
const Line = z.object({
  type: z.string(),
  uuid: z.string(),
  parentUuid: z.string().nullish(),
  /** In place of the parent, where a summary begins. */
  logicalParentUuid: z.string().nullish(),
  timestamp: Time,
  isSidechain: z.boolean().nullish(),
  isMeta: z.boolean().nullish(),
  isCompactSummary: z.boolean().nullish(),
  isApiErrorMessage: z.boolean().nullish(),
  message: z.object({ model: z.string().nullish(), content: Content }).optional().catch(undefined),
  /** A message that was typed while the agent worked. */
  attachment: z
    .object({ type: z.literal("queued_command"), prompt: Content })
    .optional()
    .catch(undefined),
});
type Line = z.infer<typeof Line>;

const views = new Map<string, CallView>([
  ["Read", { action: "read", subject: "path" }],
  ["Write", { action: "write", subject: "path", body: "content" }],
  ["Edit", { action: "edit", subject: "path" }],
  ["Bash", { action: "run", subject: "command", body: "command" }],
  ["Grep", { action: "search", subject: "pattern" }],
  ["Glob", { action: "find-files", subject: "pattern" }],
  ["WebFetch", { action: "fetch", subject: "url" }],
  ["WebSearch", { action: "search-web", subject: "query" }],
]);

/** What Claude Code itself writes in the person's name. */
const notTyped =
  /^\s*(<(system-reminder|local-command-\w+|ide_\w+|task-notification)>|\[Request interrupted by user)/;

function messageIn(line: Line): Extract<Said, { kind: "user" }> | undefined {
  if (line.isMeta || line.isCompactSummary) return undefined;
  const content = (line.type === "user" ? line.message?.content : line.attachment?.prompt) ?? [];
  if (content.some((block) => block?.type === "tool_result")) return undefined;
  const texts = content.flatMap((block) =>
    block?.type === "text" && !notTyped.test(block.text) ? block.text : [],
  );
  const images = content.flatMap((block) =>
    block?.type === "image" ? { mediaType: block.source.media_type, base64: block.source.data } : [],
  );
  const text = texts.map(asTyped).join("\n\n");
  return text.trim() || images.length > 0 ? { kind: "user", text, images } : undefined;
}

/** A slash command is saved as its parts. */
function asTyped(text: string): string {
  if (!/^\s*<command-(name|message)>/.test(text)) return text;
  const part = (name: string) => new RegExp(`<command-${name}>(.*?)</command-${name}>`, "s").exec(text)?.[1];
  return [part("name"), part("args")].filter(Boolean).join(" ");
}

/** Adds each result to its call in `calls`, wherever in the tree that is. */
function saidIn(line: Line, calls: Map<string, Said>, mask: Mask): Said[] {
  const { content = [], model } = line.message ?? {};
  if (line.isCompactSummary) {
    const summary = content.flatMap((block) => (block?.type === "text" ? block.text : [])).join("\n");
    return [{ kind: "compaction", status: "done", summary }];
  }
  const message = messageIn(line);
  if (message) return [message];
  if (line.isApiErrorMessage || model === "<synthetic>") return [];

  return content.flatMap((block): Said[] => {
    if (block?.type === "tool_result") {
      const text = block.content
        .map((part) => (part?.type === "image" ? "(an image)" : part?.text))
        .join("\n");
      Object.assign(calls.get(block.tool_use_id) ?? {}, resultOf(text, block.is_error ?? false, mask));
    }
    if (line.type !== "assistant") return [];
    if (block?.type === "text" && block.text.trim()) return [{ kind: "assistant", text: block.text }];
    if (block?.type === "thinking" && block.thinking.trim())
      return [{ kind: "reasoning", text: block.thinking }];
    if (block?.type !== "tool_use") return [];
    const view = views.get(block.name);
    const { file_path: path, ...rest } = block.input;
    const call = callOf(block.name, view && path ? { path, ...rest } : block.input, view);
    calls.set(block.id, call);
    return [call];
  });
}

interface Node {
  parent: Node | undefined;
  said: Said[];
}

async function read(lines: AsyncIterable<JsonObject>, mask: Mask): Promise<Said[]> {
  const nodes = new Map<string, Node>();
  const calls = new Map<string, Said>();
  let [previous, latest]: (Node | undefined)[] = [];
  for await (const json of lines) {
    const line = "uuid" in json ? Line.safeParse(json).data : undefined;
    if (!line || line.isSidechain || nodes.has(line.uuid)) continue;
    const said = saidIn(line, calls, mask);
    for (const each of said) each.at = line.timestamp;
    const parentId = line.parentUuid ?? line.logicalParentUuid;
    // Only a message can begin the conversation anew. Where a parent's line is torn, the one before stands in.
    const isRoot = !parentId && said[0]?.kind === "user";
    previous = { parent: isRoot ? undefined : (nodes.get(parentId ?? "") ?? previous), said };
    nodes.set(line.uuid, previous);
    if (said.length > 0) latest = previous;
  }

  const trunk = new Set<Node>();
  for (let node = latest; node; node = node.parent) trunk.add(node);
  // Calls made side by side also branch off, so a branch is left out only from a message on.
  const left = new Set<Node | undefined>();
  for (const node of nodes.values())
    if (!trunk.has(node) && (node.said[0]?.kind === "user" || left.has(node.parent))) left.add(node);
  const all = [...nodes.values()].flatMap((node) => (left.has(node) ? [] : node.said));
  return all.filter((each, at) => !isCommand(each) || (all[at + 1]?.kind ?? "user") !== "user");
}

/** One that nothing answers, such as `/clear`, was for Claude Code and not for its model. */
const isCommand = (said: Said) => said.kind === "user" && /^\/[\w:-]+(\s|$)/.test(said.text);

/** Its name is written again every so often, so the end of the file has the latest. */
async function nameOf(file: string): Promise<string | undefined> {
  const names: JsonObject[] = [];
  for await (const json of jsonLines(file, { start: Math.max(0, (await stat(file)).size - 2 ** 16) }))
    names.unshift(json);
  return [...names.map(({ customTitle }) => customTitle), ...names.map(({ aiTitle }) => aiTitle)].find(
    (name) => typeof name === "string",
  );
}

async function glance(file: string, workspace: string): Promise<Glance | undefined> {
  let folder: string | undefined;
  let first: Said | undefined;
  for await (const json of jsonLines(file, glanceRange)) {
    // A request that was offered the gateway's tools.
    if (json.type === "api-request-shape" && JSON.stringify(json).includes(`mcp__${hostEntry}__`))
      return undefined;
    const line = Line.safeParse(json).data;
    if (!line || line.isSidechain) continue;
    if (typeof json.cwd === "string") folder ??= json.cwd;
    if (!first || isCommand(first)) first = messageIn(line) ?? first;
    if (first && line.type === "assistant") break;
    if (first && isCommand(first) && JSON.stringify(json.message ?? "").includes("<local-command-stdout>"))
      first = undefined;
  }
  if (first?.kind !== "user" || !folder || !(await isSameFolder(folder, workspace))) return undefined;
  // The request for a hand-over's summary is offered no tools.
  if (first.text.includes(summaryInstructions)) return undefined;
  return { id: basename(file, ".jsonl"), title: (await nameOf(file)) || first.text };
}

/** Past this, a folder's name is cut and ends in a hash. */
const longestName = 200;

export const claudeCode: Format = {
  async find(machine, workspace) {
    const projects = join(userFolders(machine)["claude-code"][0], "projects");
    const fold = (name: string) => name.slice(0, longestName).toLowerCase();
    const wanted = fold(workspace.normalize("NFC").replace(/[^a-zA-Z0-9]/g, "-"));
    const files: string[] = [];
    for (const folder of (await ifExists(readdir(projects))) ?? []) {
      const names = fold(folder) === wanted ? await ifExists(readdir(join(projects, folder))) : [];
      for (const name of names ?? []) if (name.endsWith(".jsonl")) files.push(join(projects, folder, name));
    }
    return { files, glance: (file) => glance(file, workspace) };
  },
  read,
};
