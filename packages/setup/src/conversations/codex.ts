import { glob } from "node:fs/promises";
import { join } from "node:path";
import type { CallView } from "@patchbay/contract";
import { ifExists, isJsonObject, type JsonObject, type Mask } from "@patchbay/system";
import { z } from "zod";
import { userFolders } from "../disk/tool-folders.ts";
import { callOf, type Format, type Glance, glanceRange, resultOf, type Said, Time } from "./format.ts";
import { jsonLines } from "./lines.ts";
import { isSameFolder } from "./same-folder.ts";

const Parts = z.array(z.object({ text: z.string().optional(), image_url: z.string().optional() }).catch({}));
const textOf = (parts: z.infer<typeof Parts>) =>
  parts.flatMap(({ text, image_url }) => text ?? (image_url ? "(an image)" : [])).join("\n");

const Meta = z.object({
  id: z.string(),
  cwd: z.string(),
  originator: z.string().nullish(),
  /** A subagent's is an object. */
  source: z.unknown().optional(),
});

const Message = z.object({
  type: z.literal("message"),
  role: z.string(),
  content: Parts,
  internal_chat_message_metadata_passthrough: z
    .object({ content_item_kinds: z.array(z.string()) })
    .nullish()
    .catch(null),
});

const ResponseItem = z.discriminatedUnion("type", [
  Message,
  z.object({ type: z.literal("reasoning"), summary: Parts }),
  z.object({
    type: z.enum(["function_call", "custom_tool_call"]),
    call_id: z.string(),
    name: z.string(),
    namespace: z.string().nullish(),
    arguments: z.string().optional(),
    input: z.string().optional(),
  }),
  z.object({
    type: z.enum(["function_call_output", "custom_tool_call_output"]),
    call_id: z.string(),
    output: z.union([z.string(), Parts.transform(textOf)]),
  }),
]);

const RolledBack = z.object({ type: z.literal("thread_rolled_back"), num_turns: z.int().positive() });
const Compacted = z.object({ message: z.string().catch("") });

const views = new Map<string, CallView>([
  ["exec", { action: "run", subject: "input", body: "input" }],
  ["exec_command", { action: "run", subject: "cmd", body: "cmd" }],
  ["shell_command", { action: "run", subject: "command", body: "command" }],
  ["apply_patch", { action: "patch", body: "input" }],
]);

/** What Codex itself writes in the person's name, in a file that does not say whose each part is. */
const notTyped = /^\s*(<\/?(\w+_\w+|skill|image)[ >]|# AGENTS\.md instructions)/;

function messageIn(item: z.infer<typeof Message>): Extract<Said, { kind: "user" }> | undefined {
  const kinds = item.internal_chat_message_metadata_passthrough?.content_item_kinds;
  const parts = item.content.filter(({ text = "" }, at) => {
    const kind = kinds?.[at] ?? "unknown";
    return kind === "unknown" ? !notTyped.test(text) : kind.startsWith("user.");
  });
  const text = parts.flatMap((part) => part.text ?? []).join("\n\n");
  const images = parts.flatMap(({ image_url = "" }) => {
    const [head, mediaType] = /^data:(image\/[\w.+-]+);base64,/.exec(image_url) ?? [];
    return head && mediaType ? { mediaType, base64: image_url.slice(head.length) } : [];
  });
  return item.role === "user" && (text.trim() || images.length > 0)
    ? { kind: "user", text, images }
    : undefined;
}

function inputOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return { input: text };
  }
}

function saidIn(
  { type, payload, metadata }: JsonObject,
  calls: Map<string, Said>,
  mask: Mask,
): Said | undefined {
  // A summary that OpenAI's servers made is encrypted, and has no text.
  if (type === "compacted")
    return {
      kind: "compaction",
      status: "done",
      summary: Compacted.safeParse(payload).data?.message || undefined,
    };
  if (type !== "response_item" || (isJsonObject(metadata) && metadata.compaction_output)) return undefined;
  const item = ResponseItem.safeParse(payload).data;
  if (!item) return undefined;
  if (item.type === "message" && item.role !== "assistant") return messageIn(item);
  if (item.type === "message" || item.type === "reasoning") {
    const text = textOf(item.type === "message" ? item.content : item.summary);
    return text.trim() ? { kind: item.type === "message" ? "assistant" : "reasoning", text } : undefined;
  }
  if ("output" in item)
    return void Object.assign(calls.get(item.call_id) ?? {}, resultOf(item.output, false, mask));
  const name = [item.namespace || [], item.name].flat().join("__");
  const call = callOf(
    name,
    item.arguments ? inputOf(item.arguments) : { input: item.input },
    views.get(name),
  );
  calls.set(item.call_id, call);
  return call;
}

async function read(lines: AsyncIterable<JsonObject>, mask: Mask): Promise<Said[]> {
  const all: Said[] = [];
  const calls = new Map<string, Said>();
  for await (const json of lines) {
    const said = saidIn(json, calls, mask);
    if (said) all.push(Object.assign(said, { at: Time.parse(json.timestamp) }));
    const undone = json.type === "event_msg" && RolledBack.safeParse(json.payload).data?.num_turns;
    if (undone) all.length = all.flatMap(({ kind }, at) => (kind === "user" ? at : [])).at(-undone) ?? 0;
  }
  return all;
}

async function glance(file: string, workspace: string): Promise<Glance | undefined> {
  let id: string | undefined;
  for await (const { type, payload } of jsonLines(file, glanceRange)) {
    if (id === undefined) {
      const meta = type === "session_meta" ? Meta.safeParse(payload).data : undefined;
      if (!meta || meta.originator === "patchbay" || (isJsonObject(meta.source) && "subagent" in meta.source))
        return undefined;
      if (!(await isSameFolder(meta.cwd, workspace))) return undefined;
      id = meta.id;
    }
    const item = type === "response_item" ? Message.safeParse(payload).data : undefined;
    const message = item && messageIn(item);
    if (message) return { id, title: message.text };
  }
  return undefined;
}

/** The names that people have given, by the conversation's id. */
async function namesIn(index: string): Promise<Map<unknown, string>> {
  const lines = (await ifExists(Array.fromAsync(jsonLines(index)))) ?? [];
  return new Map(
    lines.flatMap(({ id, thread_name: name }) => (typeof name === "string" ? [[id, name]] : [])),
  );
}

export const codex: Format = {
  async find(machine, workspace) {
    const [home] = userFolders(machine).codex;
    const cwd = join(home, "sessions");
    const files = await Array.fromAsync(glob("**/rollout-*.jsonl", { cwd }), (name) => join(cwd, name));
    const names = await namesIn(join(home, "session_index.jsonl"));
    return {
      files,
      async glance(file) {
        const found = await glance(file, workspace);
        return found && { ...found, title: names.get(found.id) || found.title };
      },
    };
  },
  read,
};
