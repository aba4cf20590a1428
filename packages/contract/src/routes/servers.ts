import { z } from "zod";
import { EngineName } from "../agents.ts";
import { ServerChoices, SignInId } from "../choices.ts";
import { GivenSelection } from "../selection.ts";
import {
  FoundSource,
  Integration,
  ServerDetail,
  ServerList,
  ServerPaste,
  ServerSave,
  SignInName,
  Source,
} from "../servers.ts";
import { StorableText } from "../text.ts";
import { ById, Done, route } from "./route.ts";

/** Which servers there are, and their states, differ by folder and engine. Without a folder, only user-level servers count. */
const InWorkspace = z.object({ workspace: StorableText.optional(), engine: EngineName.optional() });
const Named = ById.extend(InWorkspace.shape);
/** Rows as a chat would get them: one that exists, whose folder and engine then count, or one with these choices. */
const asChat = {
  agentId: z.string().optional(),
  serverChoices: ServerChoices.optional(),
  selection: GivenSelection.optional(),
};
/** Without `signIn`, the default one. */
const BySignIn = Named.extend({ signIn: SignInId.optional() });
const OneServer = z.object({ server: ServerDetail });

export const servers = {
  list: route(
    "GET",
    "/servers",
    "List servers and their states, starting none; `refresh` reads other tools' files again",
  )
    .input(InWorkspace.extend({ ...asChat, refresh: z.boolean().optional() }))
    .output(ServerList),
  get: route("GET", "/servers/{id}", "Read a server's page").input(Named.extend(asChat)).output(OneServer),
  save: route("POST", "/servers", "Add a server, or with `replaces` edit or rename one")
    .input(ServerSave)
    .output(ById),
  paste: route("POST", "/pasted-servers", "Add the servers in JSON copied from another tool or a README")
    .input(ServerPaste)
    .output(z.object({ ids: z.array(z.string()) })),
  remove: route("DELETE", "/servers/{id}", "Remove a server from mcp.json").input(ById).output(Done),
  check: route("POST", "/servers/{id}/check", "Contact a server now, and answer once its state is known")
    .input(Named.extend({ ...asChat, restart: z.boolean().optional() }))
    .output(OneServer),
  signIn: route(
    "POST",
    "/servers/{id}/sign-in",
    "Begin OAuth; the caller opens `url`, absent if none is needed",
  )
    .input(BySignIn)
    .output(z.object({ url: z.string().optional() })),
  cancelSignIn: route("DELETE", "/servers/{id}/sign-in", "Cancel a pending sign-in")
    .input(BySignIn)
    .output(Done),
  setToken: route("PUT", "/servers/{id}/credential", "Store a bearer token")
    .input(BySignIn.extend({ token: z.string().trim().min(1) }))
    .output(Done),
  setSecret: route("PUT", "/servers/{id}/secrets/{name}", "Store a secret that the server's definition names")
    .input(ById.extend({ name: z.string(), value: StorableText.trim().min(1) }))
    .output(Done),
  signOut: route("DELETE", "/servers/{id}/credential", "Forget this account's sign-in")
    .input(BySignIn)
    .output(Done),
  addSignIn: route("POST", "/servers/{id}/sign-ins", "Add a named sign-in, as yet without a credential")
    .input(Named.extend({ name: SignInName }))
    .output(z.object({ signIn: z.string() })),
  removeSignIn: route(
    "DELETE",
    "/servers/{id}/sign-ins/{signIn}",
    "Remove a named sign-in; the chats that picked it lose the server",
  )
    .input(Named.extend({ signIn: SignInId }))
    .output(Done),
  trust: route(
    "PUT",
    "/servers/{id}/trust",
    "Trust a repository's server as it was shown; 409 if it has changed",
  )
    .input(Named.extend({ workspace: StorableText, fingerprint: z.string() }))
    .output(Done),
  distrust: route("DELETE", "/servers/{id}/trust", "Stop trusting a repository's server")
    .input(Named.extend({ workspace: StorableText }))
    .output(Done),
  askAgain: route("POST", "/servers/{id}/ask-again", 'Take back "always allow" for one tool')
    .input(Named.extend({ tool: StorableText }))
    .output(Done),
};

export const integrations = {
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

export const sources = {
  list: route("GET", "/sources", "List the other tools that define servers, or are imported")
    .input(InWorkspace)
    .output(z.object({ sources: z.array(FoundSource) })),
  import: route("PATCH", "/sources/{id}", "Offer a tool's servers to every chat, or stop")
    .input(z.object({ id: Source, imported: z.boolean() }))
    .output(Done),
};
