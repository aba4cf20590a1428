import type { SharedV4ProviderMetadata } from "@ai-sdk/provider";
import { ContentPart } from "@patchbay/contract";
import type { Telling, Turn } from "@patchbay/engine";
import { isJsonObject, type JsonObject } from "@patchbay/system";
import { z } from "zod";
import { Facts } from "./facts.ts";

/** What a provider wants sent back with a part, such as a signature. Passed through, so that keys keep their order. */
const metadata = z.custom<SharedV4ProviderMetadata>(isJsonObject).optional();

const Part = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["text", "reasoning"]), text: z.string(), metadata }),
  z.object({
    type: z.literal("call"),
    /** Unique within its message. */
    id: z.string(),
    name: z.string(),
    input: z.custom<JsonObject>(isJsonObject),
    /** What the model sent, when that was not a JSON object. `input` is then empty. */
    malformed: z.string().optional(),
    /** The input as JSON, when it has a number that `input` cannot hold exactly. */
    exact: z.string().optional(),
    metadata,
  }),
]);
export type Part = z.infer<typeof Part>;
export type Call = Extract<Part, { type: "call" }>;

/** Who wrote an assistant message, which decides who can be sent its signatures. */
const Author = z.object({
  model: z.string(),
  /** A hash of the system prompt and tools, for a provider that binds signatures to them. */
  binding: z.string().optional(),
});
export type Author = z.infer<typeof Author>;

/** An image or a PDF. */
const AttachedFile = z.object({ name: z.string(), mediaType: z.string(), base64: z.string() });
export type AttachedFile = z.infer<typeof AttachedFile>;

/** The tools whose definitions the model is sent after this entry. */
const defines = z.array(z.string()).optional();

const Entry = z.discriminatedUnion("type", [
  /** The base prompt, written when a chat begins and at each compaction. */
  z.object({ type: z.literal("system"), text: z.string() }),
  z.object({ type: z.literal("facts"), facts: Facts }),
  /** Servers' tools that are among the request's own from here on, even when the rest are deferred. */
  z.object({ type: z.literal("loaded"), names: z.array(z.string()) }),
  /** Lines of files that the model has read or written, with a hash of the whole file. */
  z.object({
    type: z.literal("seen"),
    sights: z.array(
      z.object({ path: z.string(), hash: z.string(), first: z.int(), last: z.int().optional() }),
    ),
  }),
  z.object({ type: z.literal("user"), text: z.string(), files: z.array(AttachedFile).optional() }),
  /**
   * This model is not sent the files before here, since it would answer only without them. With `unseen`, that is
   * only those since the last reply.
   */
  z.object({ type: z.literal("files-refused"), model: z.string(), unseen: z.boolean().optional() }),
  /** Likewise for the reasoning and signatures before here. */
  z.object({ type: z.literal("reasoning-refused") }),
  /** Stands for all that the model saw before it, but for the last `kept` entries. */
  z.object({ type: z.literal("summary"), text: z.string(), kept: z.int().nonnegative(), defines }),
  /** What the next summary has to repeat, from entries that later turns are not handed. */
  z.object({ type: z.literal("carried"), message: z.string().optional(), todos: z.string().optional() }),
  /** Patchbay's own words to the model. The next base prompt has all that a note of `instructions` said. */
  z.object({ type: z.literal("note"), text: z.string(), instructions: z.literal(true).optional() }),
  z.object({
    type: z.literal("assistant"),
    author: Author,
    parts: z.array(Part),
    /** What the provider wants sent back with the whole message. */
    echo: metadata,
    /** The size of the conversation up to its end, as the provider counted it. */
    tokens: z.number().optional(),
  }),
  z.object({
    type: z.literal("result"),
    callId: z.string(),
    content: z.array(ContentPart),
    isError: z.boolean(),
    defines,
  }),
]);
export type Entry = z.infer<typeof Entry>;
export type EntryOf<Type extends Entry["type"]> = Extract<Entry, { type: Type }>;

export function lastOf<Type extends Entry["type"]>(
  entries: readonly Entry[],
  type: Type,
): EntryOf<Type> | undefined {
  return entries.findLast((entry): entry is EntryOf<Type> => entry.type === type);
}

export function textOf(parts: Part[]): string {
  return parts
    .flatMap((part) => (part.type === "text" ? part.text : []))
    .join("\n\n")
    .trim();
}

/** A chat's model history. It only ever grows. */
export interface History {
  readonly entries: readonly Entry[];
  append(...entries: Entry[]): Promise<void>;
  /** Appends, and lets later turns do without the entries before the index `from`. */
  shed(from: number, entries: Entry[]): Promise<void>;
  /** Appends what brings the model a message or the host's notes, and has the host count those as told. */
  tell(told: Telling, entries: Entry[]): Promise<void>;
}

/** An entry that cannot be read, such as a newer version's, is left out, and repair closes the gap. */
export function openHistory(turn: Pick<Turn, "history" | "emit">): History {
  const entries = turn.history.flatMap((stored) => Entry.safeParse(stored).data ?? []);
  const unreadable = turn.history.length - entries.length;
  return {
    entries,
    async shed(from, added) {
      await turn.emit({
        type: "history",
        entries: added,
        needs: entries.length - from + unreadable + added.length,
      });
      entries.push(...added);
    },
    async append(...added) {
      if (added.length === 0) return;
      await turn.emit({ type: "history", entries: added, goesOn: true });
      entries.push(...added);
    },
    async tell(told, added) {
      await turn.emit({ type: "history", entries: added, told, goesOn: true });
      for (const entry of added) entries.push(entry);
    },
  };
}
