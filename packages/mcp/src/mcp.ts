import {
  type Integration,
  PatchbayError,
  type Problem,
  phrase,
  phraseIn,
  type ServerDetail,
  type ServerList,
  type ServerPaste,
  type ServerSave,
} from "@patchbay/contract";
import {
  addEntries,
  notDefined,
  notOurs,
  parsePasted,
  removeEntry,
  saveEntry,
  secretNames,
  serverId,
  splitCommandLine,
} from "@patchbay/setup";
import { SignIns } from "./auth/sign-ins.ts";
import { catalog } from "./catalog/catalog.ts";
import { installedAs, listIntegrations } from "./catalog/match.ts";
import { decideGrant } from "./grant/decide.ts";
import { Grant } from "./grant/grant.ts";
import { type Prospect, prospectOf } from "./grant/prospect.ts";
import { definitionOf } from "./grant/tool-spec.ts";
import { followWholeOffer, type Possible } from "./grant/whole-offer.ts";
import type { Offered } from "./offered.ts";
import { defaultTimings, type McpOptions, type Scope, type Services } from "./options.ts";
import { Pool } from "./pool/pool.ts";
import type { Target } from "./pool/pooled-server.ts";
import { Registry } from "./registry.ts";
import { createResolver, type Resolved, type Resolver } from "./resolver.ts";
import { catalogDetail, serverDetail, serverList } from "./rows.ts";
import { ServerSecrets } from "./server-secrets.ts";
import { createSigningIn, type SigningIn } from "./signing-in.ts";

export function createMcp(options: McpOptions): Mcp {
  const timings = { ...defaultTimings, ...options.timings };
  return new Mcp({
    requireInstaller() {},
    onSecrets() {},
    ...options,
    catalog: options.catalog ?? catalog,
    timings,
  });
}

/** All that the host asks of MCP. Errors meant for people are `PatchbayError` or `ConfigFileError`. */
export class Mcp {
  readonly registry: Registry;
  readonly signIns: SigningIn;
  readonly secrets: ServerSecrets;
  readonly #services: Services;
  readonly #pool: Pool;
  readonly #signIns: SignIns;
  readonly #resolve: Resolver;
  /** For each chat, the notices that are worth giving only once. */
  readonly #told = new Map<string, Set<string>>();

  constructor(services: Services) {
    this.#services = services;
    this.registry = new Registry(services);
    this.#pool = new Pool(services);
    this.#signIns = new SignIns(services);
    this.secrets = new ServerSecrets(services.secrets);
    this.#resolve = createResolver(services, this.#pool, this.#signIns, this.secrets);
    this.signIns = createSigningIn({
      services,
      pool: this.#pool,
      signIns: this.#signIns,
      resolve: this.#resolve,
      installed: (scope, id) => this.#installed(scope, id),
      identityOf: async (scope, id) => (await this.#find(scope, id))?.identity ?? this.#integration(id).id,
    });
  }

  /** `known` are all the ids that are defined, and `offered` those that can have a switch. */
  async names(scope: Scope): Promise<{ offered: string[]; known: string[]; unreadable?: Problem }> {
    const { entries, unreadable } = await this.registry.read(scope);
    const ids = (some: Offered[]) => some.map(({ id }) => id);
    const offered = entries.filter((entry) => !entry.disabled);
    return { offered: ids(offered), known: ids(entries), unreadable };
  }

  /** The ids that a turn would be granted now, if all were switched on. Starts and contacts nothing. */
  async usable(scope: Scope): Promise<string[]> {
    const { entries } = await this.registry.read(scope);
    const resolved = await Promise.all(entries.map((entry) => this.#resolve(scope, entry)));
    return decideGrant(resolved, () => true).granted.map(({ id }) => id);
  }

  /** Whether any tool's files define a server of this name, be that tool imported or not. */
  async defines(scope: Scope, id: string): Promise<boolean> {
    const { entries, elsewhere } = await this.registry.read(scope);
    return [...entries, ...elsewhere].some((each) => each.id === id);
  }

  /** Starts and contacts nothing. */
  async list(scope: Scope, { hidden }: { hidden: string[] }): Promise<Omit<ServerList, "mode">> {
    const offer = await this.registry.read(scope);
    const resolved = await Promise.all(offer.entries.map((entry) => this.#resolve(scope, entry)));
    return serverList(this.#services.catalog, offer, resolved, hidden);
  }

  /** `identity` is what the server's approvals are kept under, and `definitions` what they are compared with. */
  async describe(
    scope: Scope,
    id: string,
  ): Promise<ServerDetail & { identity: string; definitions: Map<string, string> }> {
    const entry = await this.#find(scope, id);
    if (!entry) return { ...catalogDetail(this.#integration(id)), identity: id, definitions: new Map() };
    const resolved = await this.#resolve(scope, entry);
    return {
      ...serverDetail(this.#services.catalog, resolved),
      signIns: resolved.chosen.hasNamedSignIns ? await this.signIns.describe(scope, entry) : undefined,
      identity: entry.identity,
      definitions: new Map(resolved.server?.listing?.tools.map((tool) => [tool.name, definitionOf(tool)])),
    };
  }

  /** Resolves once the state is known. Only `restart` disturbs a running call. */
  async check(scope: Scope, id: string, { restart }: { restart?: boolean } = {}): Promise<void> {
    const entry = await this.#find(scope, id);
    if (!entry) return void this.#integration(id);
    const { server } = await this.#resolve(scope, entry);
    if (restart) await this.#pool.stop(scope.account, entry.identity);
    await server?.check();
  }

  /** A rename carries the sign-ins of `accounts`. */
  async save(scope: Scope, input: ServerSave, accounts = [scope.account]): Promise<string> {
    const id = serverId(input.name);
    const renamed = input.replaces === id ? undefined : input.replaces;
    const before = renamed === undefined ? undefined : await this.#target(scope, renamed);
    const { file, environment } = this.#services;
    const definition = input.commandLine
      ? await splitCommandLine(input.definition, (await environment()).login)
      : input.definition;
    const secrets = renamed === undefined ? undefined : await this.secrets.of(renamed, definition);
    await saveEntry(file, { ...input, definition });
    if (renamed !== undefined && input.definition.type !== "stdio") {
      // The rename has happened and the caller must go on to move the switches. The store's failure is logged.
      for (const account of accounts) await this.#signIns.rename(account, renamed, id).catch(() => {});
    }
    // If this fails, the server's row says which secret to enter again.
    if (renamed !== undefined) await this.secrets.move(renamed, id, secrets).catch(() => {});
    const after = before && (await this.#target(scope, id));
    if (before && after) this.#pool.carryOver(before, after);
    await this.refresh();
    return id;
  }

  async paste(json: string, name?: string, timeoutUnit?: ServerPaste["timeoutUnit"]): Promise<string[]> {
    const entries = parsePasted(json, name, timeoutUnit);
    await addEntries(this.#services.file, entries);
    return entries.map(([each]) => serverId(each));
  }

  /** The sign-ins of `accounts` go with it. */
  async remove(scope: Scope, id: string, accounts = [scope.account]): Promise<void> {
    const entry = await this.#find(scope, id);
    if (!entry) throw notDefined(id);
    if (entry.foreign) throw notOurs(id, entry.foreign.source, entry.file);
    if (entry.definition?.type !== "stdio")
      for (const account of accounts) await this.signIns.forgetAll({ ...scope, account }, entry.id);
    await removeEntry(this.#services.file, entry.id);
    await this.refresh();
    await this.secrets.forget(entry.id);
  }

  async setSecret(scope: Scope, id: string, name: string, value: string): Promise<void> {
    const entry = await this.#find(scope, id);
    if (!entry) throw notDefined(id);
    if (entry.foreign || !entry.definition || !secretNames(entry.definition).includes(name))
      throw new PatchbayError("NOT_FOUND", phrase('"{id}" has no secret named {name}.', { id, name }));
    await this.secrets.set(entry.id, name, value);
  }

  async integrations(scope: Scope, { hidden }: { hidden: string[] }): Promise<Integration[]> {
    return listIntegrations(this.#services.catalog, (await this.registry.read(scope)).entries, hidden);
  }

  /** Does nothing if it is installed already. */
  async install(scope: Scope, id: string): Promise<void> {
    const { entry, needsClient } = this.#integration(id);
    if (await this.#find(scope, id)) return;
    this.#services.requireInstaller(scope.account);
    if (needsClient) throw new PatchbayError("BAD_REQUEST", needsClient);
    await addEntries(this.#services.file, [[id, entry]]).catch(async (error: unknown) => {
      // A double click installs twice at once.
      if (!(await this.#find(scope, id))) throw error;
    });
  }

  /** Does not wait for servers. The caller must release it. */
  async grant(
    input: Scope & { agentId: string; workspace: string; isOn(id: string): boolean },
  ): Promise<Grant> {
    const { agentId, isOn, workspace: folder } = input;
    const { entries, unreadable } = await this.registry.read(input);
    const resolved = await Promise.all(entries.map((entry) => this.#resolve(input, entry)));
    const told = this.#told.get(agentId) ?? new Set();
    this.#told.set(agentId, told);
    const decision = decideGrant(resolved, isOn, unreadable);
    const whole = followWholeOffer(await this.#possible(input, resolved));
    return new Grant(decision, { agentId, folder, told, whole, timings: this.#services.timings });
  }

  /** Starts and contacts nothing. */
  async prospect(input: Scope & { isOn(id: string): boolean }): Promise<Prospect> {
    const { entries } = await this.registry.read(input);
    const resolved = await Promise.all(entries.map((entry) => this.#resolve(input, entry)));
    return prospectOf(await this.#possible(input, resolved));
  }

  noGrant(): Grant {
    const { defaultFolder: folder, timings } = this.#services;
    return new Grant(
      decideGrant([], () => false),
      { agentId: "", folder, told: new Set(), timings },
    );
  }

  /** Stops the connections that no definition or running turn needs. A half-saved file stops nothing. */
  async refresh(): Promise<void> {
    await Promise.all(
      this.#pool.servers.map(async (server) => {
        const { scope, identity } = server.target;
        const { entries, unreadable } = await this.registry.read(scope);
        const entry = entries.find((each) => each.identity === identity);
        const now = entry && (await this.#resolve(scope, entry));
        if (!unreadable && (now?.server ?? now?.remote?.server) !== server) await server.stopUnheld();
      }),
    );
  }

  /** Stops all that no running turn holds, and the rest as those turns end. */
  async stopIdle(): Promise<void> {
    await Promise.all(this.#pool.servers.map((server) => server.stopUnheld()));
  }

  /** The starts under way of servers whose tools have never been known. Each ends as its server lists them or fails. */
  firstStarts(): Promise<void>[] {
    return this.#pool.servers.flatMap((server) =>
      server.status().state === "starting" ? server.started() : [],
    );
  }

  async forgetAgent(agentId: string): Promise<void> {
    this.#told.delete(agentId);
    await Promise.all(this.#pool.servers.map((server) => server.stopFor(agentId)));
  }

  async close(): Promise<void> {
    await this.#pool.close();
    await this.#signIns.close();
  }

  #possible(input: Scope & { isOn(id: string): boolean }, resolved: Resolved[]): Promise<Possible[]> {
    const possible = decideGrant(resolved, () => true).granted.map(async (granted) => {
      const { id, chosen } = granted;
      const isElsewhere = chosen.readOnly && chosen.readOnlyBy === "endpoint";
      const entry = isElsewhere ? resolved.find((each) => each.entry.id === id)?.entry : undefined;
      const choices = [{ server: id, signIn: chosen.signIn }];
      const usual = entry && (await this.#resolve({ ...input, choices }, entry)).server;
      return { granted, on: input.isOn(id), usual };
    });
    return Promise.all(possible);
  }

  /** By its id, or by the id of the integration that it is. */
  async #find(scope: Scope, id: string): Promise<Offered | undefined> {
    const { entries, unreadable } = await this.registry.read(scope);
    const entry = entries.find((each) => each.id === id) ?? installedAs(this.#services.catalog, entries, id);
    if (entry || !unreadable) return entry;
    throw new PatchbayError(
      "CONFLICT",
      phrase("{file}: {problem}. Fix the file, then try again.", {
        file: unreadable.file,
        problem: phraseIn(unreadable, "message"),
      }),
    );
  }

  async #target(scope: Scope, id: string): Promise<Target | undefined> {
    const entry = await this.#find(scope, id);
    return entry && (await this.#resolve(scope, entry)).server?.target;
  }

  #integration(id: string) {
    const integration = this.#services.catalog.find((each) => each.id === id);
    if (!integration) throw notDefined(id);
    return integration;
  }

  async #installed(scope: Scope, id: string): Promise<Offered> {
    if (!(await this.#find(scope, id))) await this.install(scope, id);
    const entry = await this.#find(scope, id);
    if (!entry) throw notDefined(id);
    return entry;
  }
}
