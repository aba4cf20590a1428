import { type Phrase, phraseIn, ServerPrompt, WirePhrase } from "@patchbay/contract";
import { z } from "zod";

const ListedTool = z.object({
  name: z.string(),
  description: z.string().optional(),
  /** Already adapted to what providers accept. */
  inputSchema: z.record(z.string(), z.unknown()),
  readOnly: z.boolean(),
  /** Who may call it, if its server says. Read it with `isFor`. */
  visibility: z.array(z.string()).optional(),
  /** The `ui://` resource that shows its results. */
  page: z.string().optional(),
  skipped: z.string().optional(),
  skippedPhrase: WirePhrase.optional(),
});
export type ListedTool = z.infer<typeof ListedTool>;

export const isFor = (caller: "model" | "app", { visibility }: ListedTool) =>
  visibility?.includes(caller) ?? true;

export const appMimeType = "text/html;profile=mcp-app";

export const isPage = (uri: unknown): uri is string => typeof uri === "string" && uri.startsWith("ui://");

export function whySkipped({
  skipped,
  skippedPhrase,
}: Pick<ListedTool, "skipped" | "skippedPhrase">): Phrase | undefined {
  return skipped ? phraseIn({ skipped, skippedPhrase }, "skipped") : undefined;
}

/** All that a turn needs of a server before its first call. */
const Listing = z.object({
  protocolVersion: z.string().optional(),
  instructions: z.string().optional(),
  tools: z.array(ListedTool),
  prompts: z.array(ServerPrompt),
  resources: z.array(z.object({ uri: z.string(), name: z.string(), description: z.string().optional() })),
});
export type Listing = z.infer<typeof Listing>;

/** `modern` is revision 2026-07-28 and `legacy` any before it. `sse` is `legacy` over the older HTTP transport. */
const Dialect = z.enum(["modern", "legacy", "sse"]);
export type Dialect = z.infer<typeof Dialect>;

/** What is known of a server. That there is a record at all means that it has been met. */
export const ServerRecord = z.object({
  /** The credential under which this was learned. */
  credentialId: z.string().optional(),
  dialect: Dialect.optional(),
  listing: Listing.optional(),
  failure: z
    .object({
      state: z.enum(["error", "not-connected", "expired"]),
      reason: z.string(),
      reasonPhrase: WirePhrase.optional(),
      /** Connections that have failed in a row, up to 2. A crash after a good start is not one. */
      failedStarts: z.int(),
      /** It refused a key that is written in its definition. */
      keyRefused: z.boolean().optional(),
    })
    .optional(),
});
export type ServerRecord = z.infer<typeof ServerRecord>;
