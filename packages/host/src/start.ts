import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { RPCHandler } from "@orpc/server/message-port";
import type { HomePaths } from "@patchbay/setup";
import { createStore, type OpenDatabase, scheduleBackups, scheduleUpkeep } from "@patchbay/store";
import {
  type Environment,
  failureFields,
  isDistinctive,
  loginEnvironment,
  networkProblems,
  Processes,
  secretsIn,
  useNetwork,
} from "@patchbay/system";
import { type Address, writeAddress } from "./address.ts";
import { createHost } from "./host.ts";
import type { Reach } from "./http/guards.ts";
import { listen } from "./http/server.ts";
import { openLog } from "./log.ts";
import type { HostPort } from "./relay.ts";
import { router } from "./routes/router.ts";
import { systemKeychain } from "./secrets/keychain.ts";
import { warmUp } from "./warm-up.ts";

export interface OpenOptions extends Reach {
  env: Environment;
  /** The folder that holds `migrations/`, `apps/web/dist/` and `packages/store/dist/`. */
  root: string;
  /** 0 takes a free one. */
  port?: number;
  /** Should this process become the host, it is so only for the length of a command. */
  brief?: boolean;
  /** Waits for a brief host to end, and does not attach to it. */
  outwaitsBrief?: boolean;
  /** Ends a wait for another process. */
  signal?: AbortSignal;
  /** That wait has gone on for some seconds. */
  onWait?(): void;
  /** The running host has found its database damaged. */
  onDamage?(): void;
}

export interface OwnHost {
  address: Address;
  /** Serves the router on a port. Whoever holds the other end is the local account. */
  accept(port: HostPort): void;
  /** Resolves once no turn runs and no other command is attached. A window does not count: it can reconnect. */
  whenUnused(): Promise<void>;
  /** Resolves once no other command is attached. */
  whenAlone(): Promise<void>;
  /** The starts of servers that the next host would know nothing of, were this one to end now. */
  firstStarts(): Promise<void>[];
  /** Makes the day's backup if it is due, which a brief host would not live to do. */
  backUp(): Promise<void>;
  close(): Promise<void>;
}

/** Starts the host in this process, which holds the lock. Shutdown is start-up in reverse. */
export async function startHost(
  paths: HomePaths,
  options: OpenOptions,
  held: { unlock(): void; database: Promise<OpenDatabase> },
): Promise<OwnHost> {
  await using opening = new AsyncDisposableStack();
  opening.defer(held.unlock);
  opening.defer(async () => (await held.database.catch(() => undefined))?.$client.close());
  await rm(paths.address, { force: true });

  const log = openLog(paths.logs);
  // One stray promise must not take every running chat down.
  const onStray = (error: unknown) => log.error(failureFields(error), "Unhandled rejection");
  process.on("unhandledRejection", onStray);
  opening.defer(() => void process.off("unhandledRejection", onStray));

  const processes = opening.adopt(new Processes(), (it) => it.close());
  const { PATCHBAY_DATABASE_URL: databaseUrl, ...launch } = options.env;
  const env = { launch, login: loginEnvironment(launch, processes) };
  opening.defer(useNetwork(env.login));
  void env.login.then(networkProblems).then((problems) => {
    for (const problem of problems) log.warn({}, problem);
  });
  void warmUp(paths, held.database);
  const database = await held.database.catch((error: unknown) => {
    log.error(failureFields(error), "Could not open the database");
    throw error;
  });

  const keychain = systemKeychain(paths.home, options.env);
  const store = opening.adopt(createStore(database, paths.search), (it) => it.closeIndexes());
  const host = await createHost({ paths, env, store, keychain, processes, log });
  const server = await listen(host, {
    port: options.port ?? 0,
    bind: options.bind,
    origin: options.origin,
    webFolder: join(options.root, "apps/web/dist"),
  }).catch(async (error: unknown) => {
    await host.close();
    throw error;
  });
  host.mask.add([server.token, ...secretsIn(databaseUrl).filter(isDistinctive)]);
  const { busy } = host;
  const warn = (message: string) => (error: unknown) => log.warn(failureFields(error), message);
  const { $client: connection, $folder: folder } = database;
  const backups = folder
    ? scheduleBackups(connection, folder, { busy, onFailure: warn("Could not back up the database") })
    : undefined;
  opening.defer(() => backups?.stop());
  if (folder) {
    const onFailure = warn("Could not vacuum the database");
    opening.defer(scheduleUpkeep(connection, folder, { busy, onFailure, onDamage: options.onDamage }));
  }
  if (!options.brief) opening.defer(store.index({ busy, onFailure: warn("Could not index the chats") }));
  // Turns end first, so that clients see them end.
  opening.defer(() => server.close());
  opening.defer(() => host.close());

  const address = {
    url: server.url,
    token: server.token,
    pid: process.pid,
    postgres: databaseUrl ? true : undefined,
    brief: options.brief || undefined,
  };
  await writeAddress(paths, address);
  opening.defer(() => rm(paths.address, { force: true }));

  // On a machine with much memory, V8 lets garbage grow by hundreds of MB. A start is quicker without these limits.
  setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=30");

  const running = opening.move();
  const ports = new RPCHandler(router);
  let closing: Promise<void> | undefined;
  async function waitWhile(condition: () => boolean): Promise<void> {
    while (!closing && condition()) await sleep(10);
  }
  return {
    address,
    accept: (port) => ports.upgrade(port, { context: server.context }),
    whenUnused: () => waitWhile(() => busy() || server.attachedCommands() > 0),
    whenAlone: () => waitWhile(() => server.attachedCommands() > 0),
    firstStarts: () => host.mcp.firstStarts(),
    backUp: async () => backups?.catchUp(),
    close() {
      server.turnAway();
      closing ??= running.disposeAsync();
      return closing;
    },
  };
}
