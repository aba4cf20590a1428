import { join } from "node:path";
import { socketLink } from "@patchbay/client";
import type { AgentStart, Api, Item, ItemOf } from "@patchbay/contract";
import { homePaths } from "@patchbay/setup";
import { createStore } from "@patchbay/store";
import { charactersRead, lastingHome, testDatabase } from "@patchbay/store/testing";
import { Processes } from "@patchbay/system";
import { createScratch, type Scratch } from "@patchbay/testkit";
import { type ModelOptions, type ModelRequest, type Step, startModel } from "@patchbay/testkit/model";
import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { createHost } from "../host.ts";
import type { Reach } from "../http/guards.ts";
import { listen } from "../http/server.ts";
import type { Keychain } from "../secrets/keychain.ts";

// One real database for each of Vitest's workers, since creating one takes seconds. Each world empties it.
const database = await (await testDatabase(lastingHome()))();

const noKeychain: Keychain = {
  get: () => Promise.reject(new Error("No keychain")),
  set: () => Promise.reject(new Error("No keychain")),
};

export interface WorldOptions {
  /** The `mcpServers` of mcp.json. */
  servers?: (scratch: Scratch) => Record<string, unknown>;
  settings?: Record<string, unknown>;
  env?: Record<string, string>;
  keychain?: Keychain;
  apiKey?: string;
  script?: ModelOptions["script"];
  reach?: Reach;
}

export const call = (name: string, input: unknown = {}): Step => ({ calls: [{ name, input }] });
export const mcpTools = (request?: ModelRequest) => request?.tools.filter((name) => name.startsWith("mcp__"));

/** A whole host for one test: real store, servers and sockets, a scripted model, and a client connected to it. */
export async function openWorld(options: WorldOptions = {}) {
  const scratch = createScratch();
  const model = await startModel({ script: options.script, apiKey: options.apiKey });
  const logged: string[] = [];
  const log = pino({}, { write: (line) => void logged.push(line) });
  const sql = (statements: string) => database.$client.exec(statements);
  const providers = { test: { type: "openai-compatible", baseURL: model.baseURL } };
  const writeSettings = (settings = {}) =>
    scratch.write("patchbay/settings.json", { model: "test/m", providers, ...settings });
  const writeServers = (mcpServers = {}) => scratch.write("patchbay/mcp.json", { mcpServers });
  writeSettings(options.settings);
  writeServers(options.servers?.(scratch));
  await sql("truncate account cascade");

  async function boot() {
    const processes = new Processes();
    const launch = { ...scratch.env, ...options.env };
    const host = await createHost({
      paths: homePaths(scratch.home),
      env: { launch, login: Promise.resolve(launch) },
      store: createStore(database),
      keychain: options.keychain ?? noKeychain,
      processes,
      log,
    });
    const server = await listen(host, { ...options.reach, port: 0, webFolder: join(scratch.root, "web") });
    const link = await socketLink(server.url, server.token);
    const close = async () => {
      await host.close();
      await server.close();
      await processes.close();
    };
    return { server, api: link.api, close };
  }

  let running = await boot();
  onTestFinished(async () => {
    await running.close();
    await model.close();
    scratch.remove();
    expect(model.requests.filter((request) => request.rejected && !options.apiKey)).toEqual([]);
  });

  async function items<Kind extends Item["kind"]>(id: string, kind: Kind): Promise<ItemOf<Kind>[]> {
    const page = await running.api.agents.items({ id, limit: 500 });
    return page.items.filter((item): item is ItemOf<Kind> => item.kind === kind);
  }
  const until = (id: string, status: string) =>
    expect.poll(async () => (await running.api.agents.get({ id })).agent.status).toBe(status);
  const begin = async (start: Partial<AgentStart> = {}) =>
    (await running.api.agents.start({ workspace: scratch.workspace, message: "go", ...start })).agent.id;

  return {
    scratch,
    model,
    logged,
    sql,
    charactersRead: (work: () => Promise<unknown>) => charactersRead(database.$client, work),
    writeSettings,
    writeServers,
    items,
    until,
    /** Starts a chat and returns its id at once. */
    begin,
    get api(): Api {
      return running.api;
    },
    get server() {
      return running.server;
    },
    /** Adds an account, and connects as it. */
    async guest(name: string) {
      const { token } = await running.api.accounts.add({ name });
      return { token, ...(await socketLink(running.server.url, token)) };
    },
    lastRequest: () => model.requests.at(-1),
    lastResult: () => model.requests.at(-1)?.messages.findLast((message) => message.role === "tool")?.text,

    /** Lists every server once, so that no test depends on one starting within a first turn's wait. */
    async meetServers(): Promise<void> {
      const { workspace } = scratch;
      const { servers } = await running.api.servers.list({ workspace });
      const unchecked = servers.filter((server) => server.state === "unchecked");
      await Promise.all(unchecked.map(({ id }) => running.api.servers.check({ id, workspace })));
    },

    /** Starts a chat and returns its id once its first turn has ended. */
    async chat(start: Partial<AgentStart> = {}): Promise<string> {
      const id = await begin(start);
      await until(id, "idle");
      return id;
    },

    async turn(id: string, message = "again"): Promise<void> {
      await running.api.agents.send({ id, message });
      await until(id, "idle");
    },

    /** The question that the chat stops on next. */
    async approval(id: string) {
      const find = async () => (await items(id, "tool")).find((item) => item.approval);
      await expect.poll(find).toBeDefined();
      return find();
    },

    /** A new host on the same files and database. `between` runs while there is none. */
    async restart(between?: () => Promise<unknown>): Promise<void> {
      await running.close();
      await between?.();
      running = await boot();
    },
  };
}
