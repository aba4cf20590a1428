import { basename } from "node:path";
import { type HomePaths, Libraries, userFolder } from "@patchbay/setup";
import type { Store } from "@patchbay/store";
import {
  ConfigFile,
  type Environment,
  failureFields,
  type Log,
  Mask,
  type Processes,
  withLoopbackExempt,
} from "@patchbay/system";
import { createWorktrees, type SetAside, Terminals } from "@patchbay/workspace";
import { type Account, createAccount } from "./account.ts";
import { openAccess } from "./accounts/access.ts";
import { createCheckpoints } from "./checkpoints/checkpoints.ts";
import { createReviews } from "./checkpoints/reviews.ts";
import { createCommands } from "./commands/commands.ts";
import { pruneAttachments } from "./conversation/attachments.ts";
import type { Conversation } from "./conversation/conversation.ts";
import { Engines } from "./engines/engines.ts";
import { localAccount } from "./guests.ts";
import type { Keychain } from "./secrets/keychain.ts";
import { SecretStore } from "./secrets/secret-store.ts";
import { installGuide } from "./servers/authoring.ts";
import { openFinder } from "./servers/open-finder.ts";
import { openMcp } from "./servers/open-mcp.ts";
import { Configuration } from "./settings/configuration.ts";
import { knownSecrets } from "./settings/known-secrets.ts";
import { tendRemovals } from "./tend-removals.ts";
import { unlisted } from "./unsearchable.ts";

export interface HostOptions {
  paths: HomePaths;
  /** As launched, and with what the login shell adds. */
  env: { launch: Environment; login: Promise<Environment> };
  store: Store;
  keychain: Keychain;
  processes: Processes;
  log: Log;
}

/** Puts the host together from what it is handed. It owns no transport: see `open.ts`. */
export async function createHost({ paths, env, store, keychain, processes, log }: HostOptions) {
  const accounts = new Map<string, Account>();
  const mask = new Mask();
  const secrets = new SecretStore(paths.secrets, keychain, mask);
  const configuration = new Configuration(paths, secrets, env.login.then(withLoopbackExempt));
  const mcpFile = new ConfigFile(paths.mcp);
  const mcp = openMcp({
    file: mcpFile,
    store,
    secrets,
    configuration,
    launchEnv: env.launch,
    processes,
    log,
    onSecrets: (found) => mask.add(found),
    onStatus: (account) => accounts.get(account)?.events.publish({ type: "server-status" }),
  });
  const finder = openFinder({
    mcp,
    file: mcpFile,
    paths,
    home: userFolder(env.launch),
    settings: configuration.settings,
  });

  function onConfigurationChange(): void {
    for (const account of accounts.values()) account.events.publish({ type: "configuration" });
    configuration.settings
      .read()
      .then(({ mcpMode }) => (mcpMode === "disabled" ? mcp.stopIdle() : mcp.refresh()))
      .catch((error: unknown) =>
        log.warn(failureFields(error), "Could not stop servers that are no longer needed"),
      );
  }

  const environment = async () => (await configuration.read()).env.child;
  const commands = createCommands({ processes, paths, mask, log, keepFiles });
  const checkpoints = createCheckpoints({ paths, processes, environment, log, chatOf });
  const worktrees = createWorktrees({ paths, processes, environment, log });
  const engines = new Engines({
    paths,
    processes,
    configuration,
    onChange() {
      for (const account of accounts.values()) account.events.publish({ type: "engines" });
    },
  });
  const terminals = new Terminals(processes, () =>
    accounts.get(localAccount)?.events.publish({ type: "terminals" }),
  );
  const parts = {
    mcp,
    knownSecrets: knownSecrets(mask, { paths, secrets, configuration }),
    libraries: new Libraries(paths),
    engines,
    terminals,
    commands,
    checkpoints,
    configuration,
    paths,
    processes,
    log,
    onConfigurationChange,
  };
  const [known] = await Promise.all([store.accounts(), installGuide(paths), configuration.settings.read()]);
  // On a full disk writes are refused, and the person has to be able to start, to read, export or delete.
  if (!known.includes(localAccount)) await store.addAccount(localAccount);
  function accountOf(id: string): Account {
    const everyone = () => [...accounts.values()];
    const account = accounts.get(id) ?? createAccount(id, { ...parts, worktrees, finder, store, everyone });
    accounts.set(id, account);
    return account;
  }
  async function chatOf(id: string): Promise<Conversation | undefined> {
    const opened = [...accounts.values()].map(({ chats }) => chats.open(id));
    return (await Promise.any(opened).catch(() => undefined))?.conversation;
  }
  async function keepFiles({ owner, ...files }: SetAside): Promise<void> {
    const rows = [...accounts.values()].map(async (each) => ({
      each,
      row: await each.store.agents.get(owner),
    }));
    const { each = accountOf(localAccount), row } = (await Promise.all(rows)).find(({ row }) => row) ?? {};
    await each.removed.keep({ ...files, cause: "sandbox", title: row?.title ?? basename(files.folder) });
  }
  const access = await openAccess({ store, commands, account: accountOf });
  await checkpoints.recover(async () => {
    for (const account of [...new Set([localAccount, ...known])].map(accountOf)) {
      await account.chats
        .recover()
        .catch((error: unknown) => log.warn(failureFields(error), "Could not mark the interrupted turns"));
      await pruneAttachments(account.store.attachments);
    }
  });
  const closeRemovals = await tendRemovals({ accounts, worktrees, log });
  await commands.recover();
  const watchers = [mcpFile, configuration.settings.file].map((file) => file.watch(onConfigurationChange));

  return {
    ...parts,
    reviews: createReviews({ checkpoints, processes, environment, hidden: () => unlisted(paths) }),
    worktrees,
    finder,
    mask,
    secrets,
    store,
    access,
    account(id: string): Account {
      const account = accounts.get(id);
      if (!account) throw new Error(`Unknown account ${id}`);
      return account;
    },
    busy: () => [...accounts.values()].some((account) => account.chats.busy),
    async close(): Promise<void> {
      for (const stop of watchers) stop();
      await finder.close();
      await terminals.closeAll();
      await closeRemovals();
      await Promise.all([...accounts.values()].map((account) => account.apps.close()));
      await Promise.all([...accounts.values()].map((account) => account.chats.close()));
      await Promise.all([commands.close().then(checkpoints.close), engines.close(), mcp.close()]);
      for (const account of accounts.values()) account.events.end();
    },
  };
}

export type Host = Awaited<ReturnType<typeof createHost>>;
