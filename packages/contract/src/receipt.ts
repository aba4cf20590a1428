import { z } from "zod";

/** `endpoint` is the service's own read-only address. `annotation` keeps the tools that declare themselves read-only. */
export const ReadOnlyBy = z.enum(["endpoint", "annotation"]);
export type ReadOnlyBy = z.infer<typeof ReadOnlyBy>;

/** What a turn and its workers had of MCP, and did with it. */
export const Receipt = z.object({
  /** The servers whose tools were offered. */
  servers: z.array(
    z.object({
      id: z.string(),
      tools: z.int(),
      /** How many more the chat's choices held back. */
      withheld: z.int().optional(),
      readOnly: ReadOnlyBy.optional(),
      /** The name that the sign-in then had, or "Default". Absent when none was used. */
      signIn: z.string().optional(),
      cutOff: z.boolean().optional(),
    }),
  ),
  /** The ids of all else that the turn was granted. */
  capabilities: z.array(z.string()).optional(),
  /** Those of them that it loaded or ran. */
  used: z.array(z.string()).optional(),
  /** The engine may have had, and called, servers and set-up of its own as well. Those are not listed. */
  unconfined: z.boolean().optional(),
  /** Fetches the tools' names, which are too many to come with every turn. */
  toolList: z.string().optional(),
  /** One for each tool of each server. Without `server`, `tool` is the name that the model used. */
  calls: z.array(
    z.object({
      server: z.string().optional(),
      tool: z.string(),
      /** Those that reached the server, whatever it answered. */
      made: z.int(),
      refused: z.int(),
      /** Those that failed or were stopped on the way, as with broken input or no connection. */
      notSent: z.int().optional(),
      /** Made by one of the turn's apps, even after the turn, and not by the model. */
      byApp: z.boolean().optional(),
    }),
  ),
});
export type Receipt = z.infer<typeof Receipt>;

export const ToolList = z.object({
  servers: z.array(z.object({ id: z.string(), tools: z.array(z.string()) })),
});
export type ToolList = z.infer<typeof ToolList>;
