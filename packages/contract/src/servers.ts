import { z } from "zod";
import { limits } from "./limits.ts";
import { ReadOnlyBy } from "./receipt.ts";
import { McpMode, Problem } from "./settings.ts";
import { StorableText, WirePhrase } from "./text.ts";

const Strings = z.record(z.string(), z.string());

export const ServerName = StorableText.trim().min(1).max(500);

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

/** A server's entry under the keys of `ServerDefinition`, with values that may be invalid. */
export const WrittenEntry = z.record(z.string(), z.unknown());
export type WrittenEntry = z.infer<typeof WrittenEntry>;

export const ServerSave = z.object({
  name: ServerName,
  definition: ServerDefinition,
  replaces: z.string().optional(),
  /** The `definition` or `written` that the edit began with. Only what differs from it is written. */
  basedOn: WrittenEntry.optional(),
  /** `command` is a line as typed, which may hold arguments and quotes. */
  commandLine: z.boolean().optional(),
});
export type ServerSave = z.infer<typeof ServerSave>;

export const ServerPaste = z.object({
  json: z.string(),
  name: ServerName.optional(),
  /** What a `timeout` under 1000 counts. Milliseconds unless given. With `ask`, one is answered with UNPROCESSABLE_CONTENT. */
  timeoutUnit: z.enum(["seconds", "milliseconds", "ask"]).optional(),
});
export type ServerPaste = z.infer<typeof ServerPaste>;

/** Another tool whose MCP configuration Patchbay can read. */
export const Source = z.enum([
  "claude-code",
  "codex",
  "cursor",
  "vscode",
  "claude-desktop",
  "gemini",
  "opencode",
]);
export type Source = z.infer<typeof Source>;

export const sourceLabels: Record<Source, string> = {
  "claude-code": "Claude Code",
  codex: "Codex",
  cursor: "Cursor",
  vscode: "VS Code",
  "claude-desktop": "Claude Desktop",
  gemini: "Gemini CLI",
  opencode: "opencode",
};

/** `project` comes with a repository. `local` is the person's own, for one repository. */
export const ServerScope = z.enum(["user", "local", "project"]);
export type ServerScope = z.infer<typeof ServerScope>;

/** Where another tool defines a server. */
const Origin = z.object({ source: Source, scope: ServerScope });

export const SignInName = StorableText.trim().min(1).max(limits.signInName);
/** What the sign-in that has no name of its own is called. */
export const defaultSignInName = "Default";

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
  /** A repository defines it, and the person has not trusted it as it now stands. */
  "untrusted",
  /** Disabled where it is defined, or impossible to sign in to from this installation. */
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
  /** Absent for Patchbay's own. Patchbay never edits or removes another tool's server. */
  origin: Origin.optional(),
  /** The chat's engine defines this name more than once, so its chip names the scope. */
  ambiguous: z.boolean().optional(),
  state: ServerState,
  /** The cause of the state, or of the last failed sign-in. */
  reason: z.string().optional(),
  reasonPhrase: WirePhrase.optional(),
  /** Set for the causes that are mended in a way of their own. A key is in the definition, and a token is stored. */
  fault: z.enum(["invalid-entry", "key-refused", "token-refused", "sign-in-removed"]).optional(),
  signingIn: z.boolean(),
  /** The name of the chosen sign-in. Absent for the default, and for one that has been removed. */
  signInName: z.string().optional(),
  /** A chat can pick another sign-in than the default. */
  hasNamedSignIns: z.boolean().optional(),
  /** The tools that a model can be offered, whatever a chat has switched off. */
  toolCount: z.int().optional(),
  /** Those of them that the chat's choices leave on, and an estimate of what the server's switch saves a request. */
  enabled: z.object({ tools: z.int(), tokens: z.int() }).optional(),
  /** Tools that no model is offered, with the first one's reason. */
  skipped: z.object({ tools: z.int(), reason: z.string(), reasonPhrase: WirePhrase.optional() }).optional(),
  /** What Read-only does to this server, or would do. */
  readOnlyBy: ReadOnlyBy.optional(),
  prompts: z.array(ServerPrompt),
});
export type Server = z.infer<typeof Server>;

export const ServerList = z.object({
  mode: McpMode,
  servers: z.array(Server),
  /** Servers of tools that are not imported, whose names are not in `servers`. No chat is offered these. */
  elsewhere: z.array(Origin.extend({ name: z.string(), integration: z.string().optional() })).optional(),
  problems: z.array(Problem),
});
export type ServerList = z.infer<typeof ServerList>;

/** What the person is asked to trust, or has trusted. */
const Trust = z.object({
  /** The whole entry as it is written, unexpanded, as indented JSON. */
  written: z.string(),
  /** Given back with the answer, so that only what was shown is trusted. */
  fingerprint: z.string(),
  /** It is new or has changed since Patchbay last saw this repository. */
  changed: z.boolean(),
});

export const ServerDetail = Server.extend({
  /** Its key in mcp.json, which is longer than `id` only past 64 characters. */
  name: z.string(),
  /** Absent when it is not installed. */
  file: z.string().optional(),
  /** Absent when its entry is invalid. */
  definition: ServerDefinition.optional(),
  /** In place of `definition`, so that an invalid entry of Patchbay's own can be edited. */
  written: WrittenEntry.optional(),
  /** The names of the stored secrets that its definition uses. */
  secrets: z.array(z.string()).optional(),
  /** How it can be signed in to, the usual way first. Empty for a local server. */
  signInMethods: z.array(z.enum(["oauth", "token"])),
  /** The kind of credential that this account has stored for it. */
  credential: z.enum(["oauth", "token"]).optional(),
  /** The named ones, beside the default. `state` and `reason` are as a chat that picked it would find them. */
  signIns: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        credential: z.enum(["oauth", "token"]).optional(),
        state: ServerState,
        reason: z.string().optional(),
        reasonPhrase: WirePhrase.optional(),
        signingIn: z.boolean(),
      }),
    )
    .optional(),
  /** Other definitions of this name, which lose to this one. `trust` is set on one that loses for want of it. */
  shadowed: z.array(Origin.extend({ file: z.string(), trust: Trust.optional() })).optional(),
  /** Set for a repository's server. */
  trust: Trust.optional(),
  protocolVersion: z.string().optional(),
  tools: z.array(
    z.object({
      name: z.string(),
      description: z.string().optional(),
      readOnly: z.boolean(),
      alwaysAllowed: z.boolean(),
      /** It was always allowed and has changed since, so it asks again. */
      changed: z.boolean().optional(),
      tokens: z.int().optional(),
      /** Its server keeps it from models. */
      appOnly: z.boolean().optional(),
      /** Which of the chat's choices holds it back. */
      off: z.enum(["switch", "read-only"]).optional(),
      /** Why the tool is not offered to models. */
      skipped: z.string().optional(),
      skippedPhrase: WirePhrase.optional(),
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
  descriptionPhrase: WirePhrase.optional(),
  /** Its address, or the command that installing it adds. */
  target: z.string(),
  installed: z.boolean(),
  /** Listed among the servers before it is installed, unless hidden. */
  suggested: z.boolean(),
  hidden: z.boolean(),
  /** Why this installation cannot sign in to it. */
  unavailable: z.string().optional(),
  unavailablePhrase: WirePhrase.optional(),
});
export type Integration = z.infer<typeof Integration>;

export const FoundSource = z.object({
  id: Source,
  imported: z.boolean(),
  servers: z.array(z.object({ name: z.string(), scope: ServerScope })),
  problems: z.array(Problem),
});
export type FoundSource = z.infer<typeof FoundSource>;
