import { z } from "zod";
import { McpMode, Problem } from "./settings.ts";
import { StorableText } from "./text.ts";

const Strings = z.record(z.string(), z.string());

const sharedOptions = {
  /** False gives each chat its own connection. */
  shared: z.boolean().optional(),
  /** Milliseconds that a call may stay silent. */
  timeout: z.number().positive().optional(),
  disabled: z.boolean().optional(),
};

/** A server as Settings edits it, with `${VARIABLES}` unexpanded. */
export const ServerDefinition = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("stdio"),
    command: z.string().min(1),
    args: z.array(z.string()).optional(),
    env: Strings.optional(),
    cwd: z.string().optional(),
    ...sharedOptions,
  }),
  z.object({
    type: z.enum(["http", "sse"]),
    url: z.string().min(1),
    headers: Strings.optional(),
    /** A pre-registered OAuth client, for servers that do not register clients themselves. */
    oauth: z
      .object({
        clientId: z.string().optional(),
        clientSecret: z.string().optional(),
        callbackPort: z.int().min(1).max(65535).optional(),
        scope: z.string().optional(),
      })
      .optional(),
    ...sharedOptions,
  }),
]);
export type ServerDefinition = z.infer<typeof ServerDefinition>;

export const ServerName = StorableText.trim().min(1).max(500);

export const ServerState = z.enum([
  /** Its tools are known and its last contact worked. Its process may be stopped until the next call. */
  "connected",
  /** Never yet contacted. */
  "unchecked",
  /** Being contacted, with no tools known yet. */
  "starting",
  /** Needs a sign-in or a token, or is an integration that is not installed. */
  "not-connected",
  "expired",
  /** Disabled in mcp.json, or impossible to sign in to from this installation. */
  "unavailable",
  "error",
]);
export type ServerState = z.infer<typeof ServerState>;

export const ServerPrompt = z.object({
  name: z.string(),
  description: z.string().optional(),
  arguments: z.array(
    z.object({ name: z.string(), description: z.string().optional(), required: z.boolean() }),
  ),
});
export type ServerPrompt = z.infer<typeof ServerPrompt>;

export const Server = z.object({
  id: z.string(),
  /** For people: the integration's name, or else the name in mcp.json. */
  label: z.string(),
  /** The id of its catalog entry, which also picks its mark. */
  integration: z.string().optional(),
  /** Defined on this host. False for a suggested integration. */
  installed: z.boolean(),
  state: ServerState,
  /** The cause of the state, or of the last failed sign-in. */
  reason: z.string().optional(),
  signingIn: z.boolean(),
  toolCount: z.int().optional(),
  prompts: z.array(ServerPrompt),
});
export type Server = z.infer<typeof Server>;

export const ServerList = z.object({ mode: McpMode, servers: z.array(Server), problems: z.array(Problem) });
export type ServerList = z.infer<typeof ServerList>;

export const ServerDetail = Server.extend({
  /** Its key in mcp.json, which is longer than `id` only past 64 characters. */
  name: z.string(),
  /** Absent when it is not installed. */
  file: z.string().optional(),
  /** Absent when its entry is invalid. */
  definition: ServerDefinition.optional(),
  /** How it can be signed in to, the usual way first. Empty for a local server. */
  signInMethods: z.array(z.enum(["oauth", "token"])),
  /** The kind of credential that this account has stored for it. */
  credential: z.enum(["oauth", "token"]).optional(),
  protocolVersion: z.string().optional(),
  tools: z.array(
    z.object({
      name: z.string(),
      description: z.string().optional(),
      readOnly: z.boolean(),
      alwaysAllowed: z.boolean(),
      /** Why the tool is not offered to models. */
      skipped: z.string().optional(),
    }),
  ),
  resources: z.array(z.object({ uri: z.string(), name: z.string(), description: z.string().optional() })),
  /** Recent lines, oldest first, with secrets masked. */
  log: z.array(z.string()),
});
export type ServerDetail = z.infer<typeof ServerDetail>;

export const Integration = z.object({
  /** Also the name that it is installed under. */
  id: z.string(),
  label: z.string(),
  description: z.string(),
  /** Its address, or the command that installing it adds. */
  target: z.string(),
  installed: z.boolean(),
  /** Listed among the servers before it is installed, unless hidden. */
  suggested: z.boolean(),
  hidden: z.boolean(),
  /** Why this installation cannot sign in to it. */
  unavailable: z.string().optional(),
});
export type Integration = z.infer<typeof Integration>;
