import { type ContractRouterClient, eventIterator, oc } from "@orpc/contract";
import { z } from "zod";
import { Agent, AgentChange, AgentStart, MessageText, ModelRef } from "./agents.ts";
import { HostEvent, TranscriptEvent } from "./events.ts";
import { ApprovalDecision, ElicitationAnswer, Item } from "./items.ts";
import { limits } from "./limits.ts";
import { Integration, ServerDefinition, ServerDetail, ServerList, ServerName } from "./servers.ts";
import { McpMode, Model, ProviderConfig, ProviderId, Settings } from "./settings.ts";
import { StorableText } from "./text.ts";

const route = (method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE", path: `/${string}`, summary: string) =>
  oc.route({ method, path: `/api${path}`, summary });

const ById = z.object({ id: z.string() });
const Done = z.object({});
const OneAgent = z.object({ agent: Agent });
const PageSize = z.int().min(1).max(limits.page).optional();

const agents = {
  start: route("POST", "/agents", "Start a chat and its first turn").input(AgentStart).output(OneAgent),
  list: route("GET", "/agents", "List chats, newest first")
    .input(z.object({ cursor: z.int().optional(), limit: PageSize }))
    .output(z.object({ agents: z.array(Agent), nextCursor: z.int().optional() })),
  get: route("GET", "/agents/{id}", "Read a chat").input(ById).output(OneAgent),
  update: route("PATCH", "/agents/{id}", "Change a chat's switches, title, model or permission")
    .input(AgentChange.extend(ById.shape))
    .output(OneAgent),
  delete: route("DELETE", "/agents/{id}", "Stop a chat and delete it").input(ById).output(Done),
  send: route("POST", "/agents/{id}/messages", "Begin a turn, or queue one")
    .input(ById.extend({ message: MessageText }))
    .output(OneAgent.extend({ messageId: z.string() })),
  items: route(
    "GET",
    "/agents/{id}/items",
    "Read the latest page of a transcript, or the one before a position",
  )
    .input(ById.extend({ before: z.int().optional(), limit: PageSize }))
    .output(z.object({ items: z.array(Item), hasEarlier: z.boolean() })),
  watch: route("GET", "/agents/{id}/events", "Follow a transcript, optionally from after a seq")
    .input(ById.extend({ after: z.int().optional() }))
    .output(eventIterator(TranscriptEvent)),
  stop: route("POST", "/agents/{id}/stop", "Stop the running turn").input(ById).output(OneAgent),
  approve: route("POST", "/agents/{id}/approvals/{approvalId}", "Answer a tool call that waits for approval")
    .input(ById.extend({ approvalId: z.string(), decision: ApprovalDecision }))
    .output(Done),
  answer: route("POST", "/agents/{id}/elicitations/{itemId}", "Answer a server's question")
    .input(ById.extend({ itemId: z.string(), ...ElicitationAnswer.shape }))
    .output(Done),
};

/** A local server runs in the chat's folder, so its state can differ by folder. Without one, the latest counts. */
const InWorkspace = z.object({ workspace: StorableText.optional() });
const OneServer = z.object({ server: ServerDetail });

const servers = {
  list: route("GET", "/servers", "List servers and their states, starting none")
    .input(InWorkspace)
    .output(ServerList),
  get: route("GET", "/servers/{id}", "Read a server's page")
    .input(ById.extend(InWorkspace.shape))
    .output(OneServer),
  save: route("POST", "/servers", "Add a server, or with `replaces` edit or rename one")
    .input(z.object({ name: ServerName, definition: ServerDefinition, replaces: z.string().optional() }))
    .output(ById),
  paste: route("POST", "/pasted-servers", "Add the servers in JSON copied from another tool or a README")
    .input(z.object({ json: z.string(), name: ServerName.optional() }))
    .output(z.object({ ids: z.array(z.string()) })),
  remove: route("DELETE", "/servers/{id}", "Remove a server from mcp.json").input(ById).output(Done),
  check: route("POST", "/servers/{id}/check", "Contact a server now, and answer once its state is known")
    .input(ById.extend({ ...InWorkspace.shape, restart: z.boolean().optional() }))
    .output(OneServer),
  signIn: route(
    "POST",
    "/servers/{id}/sign-in",
    "Begin OAuth; the caller opens `url`, absent if none is needed",
  )
    .input(ById)
    .output(z.object({ url: z.string().optional() })),
  cancelSignIn: route("DELETE", "/servers/{id}/sign-in", "Cancel a pending sign-in").input(ById).output(Done),
  setToken: route("PUT", "/servers/{id}/credential", "Store a bearer token")
    .input(ById.extend({ token: z.string().trim().min(1) }))
    .output(Done),
  signOut: route("DELETE", "/servers/{id}/credential", "Forget this account's sign-in")
    .input(ById)
    .output(Done),
  askAgain: route("POST", "/servers/{id}/ask-again", 'Take back "always allow" for one tool')
    .input(ById.extend({ tool: StorableText }))
    .output(Done),
};

const integrations = {
  list: route("GET", "/integrations", "List the catalog").output(
    z.object({ integrations: z.array(Integration) }),
  ),
  install: route("POST", "/integrations/{id}/install", "Add an integration to mcp.json")
    .input(ById)
    .output(Done),
  hide: route("PATCH", "/integrations/{id}", "Hide a suggested integration, or show it again")
    .input(ById.extend({ hidden: z.boolean() }))
    .output(Done),
};

const settings = {
  get: route("GET", "/settings", "Read the settings").output(Settings),
  update: route("PATCH", "/settings", "Change the default model or the MCP mode")
    .input(z.object({ model: ModelRef.optional(), mcpMode: McpMode.optional() }))
    .output(Settings),
};

const providers = {
  save: route("PUT", "/providers/{id}", "Add or change a provider; without `apiKey` the stored key is kept")
    .input(z.object({ id: ProviderId, config: ProviderConfig, apiKey: z.string().trim().min(1).optional() }))
    .output(Done),
  remove: route("DELETE", "/providers/{id}", "Remove a provider and its key").input(ById).output(Done),
  models: route("GET", "/providers/{id}/models", "Ask a provider for its models, which also checks its key")
    .input(ById)
    .output(z.object({ models: z.array(Model) })),
};

export const Folder = z.object({
  /** Absolute, with symlinks resolved. */
  path: z.string(),
  name: z.string(),
  parent: z.string().optional(),
  branch: z.string().optional(),
  children: z.array(z.object({ name: z.string(), path: z.string() })),
});
export type Folder = z.infer<typeof Folder>;

export const contract = {
  agents,
  servers,
  integrations,
  settings,
  providers,
  folder: route("GET", "/folder", "Describe a folder on the host, by default the home folder")
    .input(z.object({ path: StorableText.optional() }))
    .output(Folder),
  events: route("GET", "/events", "Follow changes to chats, servers and settings").output(
    eventIterator(HostEvent),
  ),
  browserLink: route("POST", "/browser-links", "Make a link that opens the app in a browser, once").output(
    z.object({ url: z.string() }),
  ),
};

export type Api = ContractRouterClient<typeof contract>;
