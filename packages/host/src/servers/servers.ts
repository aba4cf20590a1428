import {
  allOn,
  english,
  type HostEvent,
  type Integration,
  PatchbayError,
  phrase,
  type Selection,
  type Server,
  type ServerChoice,
  type ServerDetail,
  type ServerList,
  type ServerSave,
  type Source,
  worded,
} from "@patchbay/contract";
import type { Mcp, Scope } from "@patchbay/mcp";
import type { SettingsFile } from "@patchbay/setup";
import { serverId } from "@patchbay/setup";
import type { AccountStore } from "@patchbay/store";
import { ruledKey } from "../approvals/allowed-keys.ts";
import { type WeighingPorts, weighServers } from "../capabilities/server-weights.ts";
import type { Chats } from "../chats/chats.ts";
import type { Events } from "../events.ts";

export interface ServersOptions {
  account: string;
  mcp: Mcp;
  engines: WeighingPorts["engines"];
  store: AccountStore;
  chats: Chats;
  definitions: { keep(server: string): Promise<void> };
  /** Only the owner sees how a server is defined, since a definition can hold tokens. */
  owner: boolean;
  /** Every account, this one included: all of them use the servers that the owner renames and removes. */
  everyone(): { id: string; chats: Chats; store: AccountStore; events: Events<HostEvent> }[];
  settings: SettingsFile;
  publish(event: HostEvent): void;
}

export type Where = Pick<Scope, "workspace" | "engine">;
/** As a chat would get them: one that exists, or one with these choices. */
type AsChat = Where & { agentId?: string; serverChoices?: ServerChoice[]; selection?: Selection };
type Named = AsChat & { id: string };

/** One account's servers: the MCP layer joined with what it does not know, the mode, switches and approvals. */
export class Servers {
  readonly #options: ServersOptions;
  readonly #mcp: Mcp;

  constructor(options: ServersOptions) {
    this.#options = options;
    this.#mcp = options.mcp;
  }

  async list({ refresh, ...where }: AsChat & { refresh?: boolean }): Promise<ServerList> {
    const { settings, publish } = this.#options;
    if (refresh) {
      this.#mcp.registry.forget();
      await this.#mcp.refresh();
      publish({ type: "server-status" });
    }
    const { mcpMode, hiddenIntegrations, readable, problems } = await settings.read();
    const { scope, weigh } = await this.#asChat(where);
    const list = await this.#mcp.list(scope, { hidden: hiddenIntegrations });
    const saved = (await weigh()).ofServers();
    // Other mistakes in settings.json do not touch servers.
    const own = problems.filter((message) => !readable || english(message).startsWith("mcp"));
    return {
      ...list,
      servers: list.servers.map((server) => priced(server, saved)),
      mode: mcpMode,
      problems: [
        ...own.map((message) => ({ file: settings.file.path, ...worded("message", message) })),
        ...list.problems,
      ],
    };
  }

  async describe(named: Named): Promise<ServerDetail> {
    const { scope, weigh } = await this.#asChat(named);
    const { identity, definitions, ...server } = await this.#mcp.describe(scope, named.id);
    const weights = await weigh();
    const saved = weights.ofTools(server.id);
    const allowed = await this.#options.store.allowedTools.list(identity);
    return {
      ...priced(server, weights.ofServers()),
      definition: this.#options.owner ? server.definition : undefined,
      written: this.#options.owner ? server.written : undefined,
      secrets: this.#options.owner ? server.secrets : undefined,
      tools: server.tools.map((tool) => {
        const alwaysAllowed = allowed.get(tool.name) === definitions.get(tool.name);
        return {
          ...tool,
          tokens: tool.tokens && saved(tool.name),
          alwaysAllowed,
          changed: (allowed.has(tool.name) && !alwaysAllowed) || undefined,
        };
      }),
    };
  }

  async check(named: Named & { restart?: boolean }): Promise<ServerDetail> {
    await this.#requireMcpOn();
    await this.#mcp.check((await this.#asChat(named)).scope, named.id, named);
    return this.describe(named);
  }

  async signIn(named: Named & { signIn?: string }): Promise<{ url?: string }> {
    await this.#requireMcpOn();
    return this.#mcp.signIns.begin(this.#scope(named), named.id, named.signIn);
  }

  async setToken(named: Named & { token: string; signIn?: string }): Promise<void> {
    await this.#requireMcpOn();
    await this.#mcp.signIns.setToken(this.#scope(named), named.id, named.token, named.signIn);
  }

  async askAgain(named: Named & { tool: string }): Promise<void> {
    const { identity } = await this.#mcp.describe(this.#scope(named), named.id);
    await this.#options.store.allowedTools.remove(identity, named.tool);
  }

  /** What is imported is what the files hold now, not what they held at the last reading. */
  async import(id: Source, imported: boolean): Promise<void> {
    await this.#options.settings.setImported(id, imported);
    this.#mcp.registry.forget();
  }

  async save(input: ServerSave): Promise<string> {
    const accounts = this.#options.everyone();
    const ids = accounts.map(({ id }) => id);
    const write = () => this.#mcp.save(this.#scope(), input, ids);
    const from = input.replaces;
    const to = serverId(input.name);
    if (from === undefined || from === to) return write();

    if ((await this.#mcp.names(this.#scope())).known.includes(to)) {
      throw new PatchbayError(
        "CONFLICT",
        phrase('There is already a server named "{name}".', { name: input.name }),
      );
    }
    await accounts.reduce<() => Promise<unknown>>(
      (rename, { chats }) =>
        () =>
          chats.renameServer(from, to, rename),
      write,
    )();
    for (const { events, store } of accounts) {
      events.publish({ type: "server-renamed", from, to });
      events.publish({ type: "presets" });
      await store.allowedTools.renameServer(from, to);
    }
    return to;
  }

  /** Its switches stay, in case it returns. What was always allowed does not: another server may take the name. */
  async remove(id: string): Promise<void> {
    const accounts = this.#options.everyone();
    const ids = accounts.map((account) => account.id);
    await this.#options.definitions.keep(id);
    await this.#mcp.remove(this.#scope(), id, ids);
    for (const { store } of accounts) await forgetIn(store, id);
  }

  forgetAllowed(id: string): Promise<void> {
    return forgetIn(this.#options.store, id);
  }

  async integrations(): Promise<Integration[]> {
    return this.#mcp.integrations(this.#scope(), {
      hidden: (await this.#options.settings.read()).hiddenIntegrations,
    });
  }

  async hide(id: string, hidden: boolean): Promise<void> {
    if (!(await this.integrations()).some((integration) => integration.id === id)) {
      throw new PatchbayError("NOT_FOUND", phrase('There is no integration "{id}".', { id }));
    }
    await this.#options.settings.setHidden(id, hidden);
  }

  async #requireMcpOn(): Promise<void> {
    if ((await this.#options.settings.read()).mcpMode !== "disabled") return;
    throw new PatchbayError(
      "CONFLICT",
      phrase("MCP is disabled, so no server is started. Change the mode in Settings › Integrations."),
    );
  }

  async #asChat({ agentId, serverChoices, selection: given, ...where }: AsChat) {
    const row =
      agentId === undefined ? undefined : (await this.#options.chats.open(agentId)).conversation.row;
    const selection = given ?? row?.selection ?? allOn;
    const scope = { ...this.#scope(row ?? where), choices: serverChoices ?? selection.serverChoices };
    return { scope, weigh: () => weighServers(this.#options, scope, selection, row ?? {}) };
  }

  #scope({ workspace, engine }: Where = {}): Scope {
    return { account: this.#options.account, workspace, engine };
  }
}

function priced<Row extends Server>(server: Row, saved: (id: string) => number): Row {
  return { ...server, enabled: server.enabled && { ...server.enabled, tokens: saved(server.id) } };
}

async function forgetIn(
  { allowedTools }: Pick<AccountStore, "allowedTools">,
  identity: string,
): Promise<void> {
  for (const key of [identity, ruledKey({ identity })]) await allowedTools.remove(key);
}
