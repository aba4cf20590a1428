import { join } from "node:path";
import type { HostEvent } from "@patchbay/contract";
import type { Store } from "@patchbay/store";
import { digest } from "@patchbay/system";
import { Removed } from "@patchbay/workspace";
import { createRuleBook, isUnderGrant } from "./approvals/rule-book.ts";
import { createApps } from "./apps/apps.ts";
import { createCapabilities } from "./capabilities/capabilities.ts";
import { serverKind } from "./capabilities/server-kind.ts";
import { setupKinds } from "./capabilities/setup-kinds.ts";
import { Chats } from "./chats/chats.ts";
import { createLifecycle, type LifecycleOptions } from "./chats/lifecycle.ts";
import { createMessages } from "./chats/messages.ts";
import { createRemovals } from "./chats/removals.ts";
import { createSaved } from "./chats/saved.ts";
import { localEvents } from "./events.ts";
import { localAccount } from "./guests.ts";
import { createOpinions } from "./opinions/opinions.ts";
import { createPresets } from "./presets/presets.ts";
import { authoring } from "./servers/authoring.ts";
import { type RemovedServersOptions, removedServers } from "./servers/removed-servers.ts";
import { Servers, type ServersOptions } from "./servers/servers.ts";
import { createSetupReport } from "./setup/report.ts";
import { createSetup, type SetupOptions } from "./setup/setup.ts";
import { createShip } from "./ship/ship.ts";
import { localScheduler, type TurnRunnerOptions } from "./turns/turn-runner.ts";
import { createLandings } from "./worktrees/landings.ts";
import { createReadiness } from "./worktrees/readiness.ts";

export interface AccountOptions
  extends Omit<
      TurnRunnerOptions,
      | "account"
      | "setup"
      | "rules"
      | "capabilities"
      | "attachments"
      | "allowedTools"
      | "trust"
      | "authoring"
      | "readiness"
      | "opinions"
      | "publish"
    >,
    Pick<LifecycleOptions, "worktrees" | "terminals">,
    Pick<RemovedServersOptions, "finder">,
    Pick<ServersOptions, "everyone"> {
  store: Store;
  libraries: SetupOptions["libraries"];
  /** Tells every account that a file or a key changed. */
  onConfigurationChange(): void;
}

/** Everything that belongs to one account. Nothing in it can reach another's. */
export function createAccount(id: string, options: AccountOptions) {
  const events = localEvents<HostEvent>();
  const store = options.store.of(id);
  const { attachments, allowedTools, trust } = store;
  const removed = new Removed(join(options.paths.removed, digest(id)));
  const setup = createSetup({ ...options, trust });
  const rules = createRuleBook({ ...options, account: id, store, setup, publish: events.publish });
  const capabilities = createCapabilities([serverKind({ ...options, account: id }), ...setupKinds(setup)]);
  const shared = {
    ...options,
    rules,
    account: id,
    setup,
    capabilities,
    store,
    attachments,
    allowedTools,
    trust,
    removed,
    publish: events.publish,
  };
  const readiness = createReadiness(shared);
  const opinions = createOpinions(shared);
  const turns: TurnRunnerOptions = {
    ...shared,
    readiness,
    opinions,
    authoring: (chat) =>
      // Only the owner changes mcp.json, and no grant can allow that.
      id === localAccount && !isUnderGrant(chat.row)
        ? authoring(options.paths, chat, servers, options.onConfigurationChange)
        : { tools: [], instructions: [] },
  };
  const presets = createPresets(shared);
  const chats = new Chats({ ...shared, presets, schedulerFor: (chat) => localScheduler(turns, chat) });
  const messages = createMessages(shared);
  const lifecycle = createLifecycle({ ...shared, chats, messages, presets });
  const definitions = removedServers(shared);
  const removals = createRemovals({ ...shared, chats, messages, lifecycle, definitions });
  const servers: Servers = new Servers({
    ...shared,
    chats,
    definitions,
    settings: options.configuration.settings,
    owner: id === localAccount,
  });
  const setupReport = createSetupReport(shared);
  return {
    id,
    store,
    events,
    setup,
    setupReport,
    apps: createApps({ ...shared, events }),
    ship: createShip({ ...shared, messages }),
    capabilities,
    chats,
    messages,
    opinions,
    lifecycle,
    presets,
    rules,
    servers,
    removed,
    removals,
    saved: createSaved({ ...shared, chats, presets, lifecycle }),
    readiness,
    landings: createLandings({ ...shared, messages }),
  };
}

export type Account = ReturnType<typeof createAccount>;
