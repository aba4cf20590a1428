import { randomUUID } from "node:crypto";
import {
  type Integration,
  PatchbayError,
  type Problem,
  type Server,
  type ServerDefinition,
  type ServerDetail,
} from "@patchbay/contract";
import { type SignInTarget, signInWithBrowser } from "./auth/browser-sign-in.ts";
import { SignIns } from "./auth/sign-ins.ts";
import { catalog } from "./catalog/catalog.ts";
import { installedAs, listIntegrations } from "./catalog/match.ts";
import { addEntries, notDefined, removeEntry, saveEntry } from "./config/edit.ts";
import type { Entry } from "./config/entry.ts";
import { parsePasted } from "./config/paste.ts";
import { readConfig } from "./config/read.ts";
import { serverId } from "./config/server-id.ts";
import { decideGrant } from "./grant/decide.ts";
import { Grant } from "./grant/grant.ts";
import { defaultTimings, type McpOptions, type Scope, type Services } from "./options.ts";
import { Pool } from "./pool/pool.ts";
import { createResolver, type Resolver } from "./resolver.ts";
import { catalogDetail, catalogRow, serverDetail, serverRow } from "./rows.ts";

export function createMcp(options: McpOptions): Mcp {
  const timings = { ...defaultTimings, ...options.timings };
  return new Mcp({ ...options, catalog: options.catalog ?? catalog, timings });
}

/** All that the host asks of MCP. Errors meant for people are `PatchbayError` or `ConfigFileError`. */
export class Mcp {
  readonly #services: Services;
  readonly #pool: Pool;
  readonly #signIns: SignIns;
  readonly #resolve: Resolver;
  /** For each chat, the notices that are worth giving only once. */
  readonly #told = new Map<string, Set<string>>();

  constructor(services: Services) {
    this.#services = services;
    this.#pool = new Pool(services);
    this.#signIns = new SignIns(services);
    this.#resolve = createResolver(services, this.#pool, this.#signIns);
  }

  /** `offered` are the ids that can have a switch, and `known` all that are defined. */
  async names(_scope: Scope): Promise<{ offered: string[]; known: string[] }> {
    const { entries } = await this.#read();
    const ids = (some: Entry[]) => some.map(({ id }) => id);
    return { offered: ids(entries.filter((entry) => !entry.disabled)), known: ids(entries) };
  }

  /** Starts and contacts nothing. */
  async list(
    scope: Scope,
    { hidden }: { hidden: string[] },
  ): Promise<{ servers: Server[]; problems: Problem[] }> {
    const { catalog } = this.#services;
    const { entries, unreadable } = await this.#read();
    const resolved = await Promise.all(entries.map((entry) => this.#resolve(scope, entry)));
    const suggestions = catalog.filter(
      ({ id, suggested }) => suggested && !hidden.includes(id) && !installedAs(catalog, entries, id),
    );
    return {
      servers: [...resolved.map((each) => serverRow(catalog, each)), ...suggestions.map(catalogRow)],
      problems: unreadable ? [unreadable] : [],
    };
  }

  async describe(scope: Scope, id: string): Promise<ServerDetail> {
    const entry = await this.#find(id);
    if (!entry) return catalogDetail(this.#integration(id));
    return serverDetail(this.#services.catalog, await this.#resolve(scope, entry));
  }

  /** Resolves once the state is known. Only `restart` disturbs a running call. */
  async check(scope: Scope, id: string, { restart }: { restart?: boolean } = {}): Promise<void> {
    const entry = await this.#find(id);
    if (!entry) return void this.#integration(id);
    const { server } = await this.#resolve(scope, entry);
    if (restart) await this.#pool.stop(scope.account, entry.id);
    await server?.check();
  }

  async save(
    scope: Scope,
    input: { name: string; definition: ServerDefinition; replaces?: string },
  ): Promise<string> {
    const id = serverId(input.name);
    await saveEntry(this.#services.file, input);
    if (input.replaces !== undefined && input.replaces !== id && input.definition.type !== "stdio") {
      // The rename has happened and the caller must go on to move the switches. The store's failure is logged.
      await this.#signIns.rename(scope.account, input.replaces, id).catch(() => {});
    }
    await this.refresh();
    return id;
  }

  async paste(json: string, name?: string): Promise<string[]> {
    const entries = parsePasted(json, name);
    await addEntries(this.#services.file, entries);
    return entries.map(([each]) => serverId(each));
  }

  async remove(scope: Scope, id: string): Promise<void> {
    const entry = await this.#find(id);
    if (!entry) throw notDefined(id);
    if (entry.definition?.type !== "stdio") await this.signOut(scope, entry.id);
    await removeEntry(this.#services.file, entry.id);
    await this.refresh();
  }

  async integrations({ hidden }: { hidden: string[] }): Promise<Integration[]> {
    return listIntegrations(this.#services.catalog, (await this.#read()).entries, hidden);
  }

  /** Does nothing if it is installed already. */
  async install(id: string): Promise<void> {
    const { entry, needsClient } = this.#integration(id);
    if (await this.#find(id)) return;
    if (needsClient) throw new PatchbayError("BAD_REQUEST", needsClient);
    await addEntries(this.#services.file, [[id, entry]]).catch(async (error: unknown) => {
      // A double click installs twice at once.
      if (!(await this.#find(id))) throw error;
    });
  }

  /** The caller opens `url`. The end shows through `onStatus`, and the row's `signingIn` and `reason`. */
  async signIn(scope: Scope, id: string): Promise<{ url?: string }> {
    const { remote, status, server } = await this.#resolve(scope, await this.#installed(id));
    if (status.state === "unavailable" || !(remote ?? server)) throw cannotSignIn(id, status.reason);
    if (remote) return { url: await signInWithBrowser(remote, this.#services.timings) };
    await server?.check();
    return {};
  }

  async cancelSignIn(scope: Scope, id: string): Promise<void> {
    this.#signIns.of(scope.account, (await this.#find(id))?.id ?? id).attempt?.abort();
  }

  /** Resolves once the server has been tried with it. */
  async setToken(scope: Scope, id: string, pasted: string): Promise<void> {
    const token = pasted.trim().replace(/^Bearer\s+/i, "");
    if (!/^[!-~]+$/.test(token))
      throw new PatchbayError("BAD_REQUEST", "A token has no spaces or accented letters. Copy it again.");
    const { url, signIn, server } = await this.#remote(scope, id);
    signIn.attempt?.abort();
    await signIn.replace({ kind: "token", id: randomUUID(), url, token });
    await server.check();
  }

  async signOut(scope: Scope, id: string): Promise<void> {
    const server = (await this.#find(id))?.id ?? this.#integration(id).id;
    const signIn = this.#signIns.of(scope.account, server);
    signIn.attempt?.abort();
    // Before the token goes, since ending a session takes one.
    await this.#pool.stop(scope.account, server);
    await signIn.replace(undefined);
  }

  /** Does not wait for servers. The caller must release it. */
  async grant(input: {
    account: string;
    agentId: string;
    workspace: string;
    disabled: string[];
  }): Promise<Grant> {
    const { agentId, disabled } = input;
    const { entries, unreadable } = await this.#read();
    const resolved = await Promise.all(entries.map((entry) => this.#resolve(input, entry)));
    const told = this.#told.get(agentId) ?? new Set();
    this.#told.set(agentId, told);
    const decision = decideGrant(resolved, disabled, unreadable);
    return new Grant(decision, { agentId, told, timings: this.#services.timings });
  }

  noGrant(): Grant {
    return new Grant(decideGrant([], []), { agentId: "", told: new Set(), timings: this.#services.timings });
  }

  /** Stops the connections that no definition or running turn needs. A half-saved file stops nothing. */
  async refresh(): Promise<void> {
    const { entries, unreadable } = await this.#read();
    if (unreadable) return;
    await Promise.all(
      this.#pool.servers.map(async (server) => {
        const { account, id, folder } = server.target;
        const entry = entries.find((each) => each.id === id);
        const now = entry && (await this.#resolve({ account, workspace: folder }, entry));
        if ((now?.server ?? now?.remote?.server) !== server) await server.stopUnheld();
      }),
    );
  }

  /** Stops all that no running turn holds, and the rest as those turns end. */
  async stopIdle(): Promise<void> {
    await Promise.all(this.#pool.servers.map((server) => server.stopUnheld()));
  }

  async forgetAgent(agentId: string): Promise<void> {
    this.#told.delete(agentId);
    await Promise.all(this.#pool.servers.map((server) => server.stopFor(agentId)));
  }

  async close(): Promise<void> {
    await this.#pool.close();
    await this.#signIns.close();
  }

  #read() {
    return readConfig(this.#services.file);
  }

  /** By its id, or by the id of the integration that it is. */
  async #find(id: string): Promise<Entry | undefined> {
    const { entries, unreadable } = await this.#read();
    if (unreadable)
      throw new PatchbayError(
        "CONFLICT",
        `${unreadable.file}: ${unreadable.message}. Fix the file, then try again.`,
      );
    return entries.find((entry) => entry.id === id) ?? installedAs(this.#services.catalog, entries, id);
  }

  #integration(id: string) {
    const integration = this.#services.catalog.find((each) => each.id === id);
    if (!integration) throw notDefined(id);
    return integration;
  }

  async #installed(id: string): Promise<Entry> {
    if (!(await this.#find(id))) await this.install(id);
    const entry = await this.#find(id);
    if (!entry) throw notDefined(id);
    return entry;
  }

  async #remote(scope: Scope, id: string): Promise<SignInTarget> {
    const { remote, status, server } = await this.#resolve(scope, await this.#installed(id));
    if (remote) return remote;
    throw cannotSignIn(id, server ? 'it is a local server, so give it its token in "env"' : status.reason);
  }
}

function cannotSignIn(id: string, reason: string | undefined): PatchbayError {
  return new PatchbayError("BAD_REQUEST", `Cannot sign in to "${id}": ${reason}`);
}
