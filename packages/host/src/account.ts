import type { HostEvent } from "@patchbay/contract";
import type { Store } from "@patchbay/store";
import { Channel } from "./channel.ts";
import { Chats } from "./chats/chats.ts";
import { authoring } from "./servers/authoring.ts";
import { Servers } from "./servers/servers.ts";
import { createTurnRunner, type TurnRunnerOptions } from "./turns/turn-runner.ts";

/** The desktop's one account. */
export const localAccount = "local";

export interface AccountOptions extends Omit<TurnRunnerOptions, "authoring"> {
  store: Store;
  /** Tells every account that a file or a key changed. */
  onConfigurationChange(): void;
}

/** Everything that belongs to one account. Nothing in it can reach another's. */
export function createAccount(id: string, options: AccountOptions) {
  const events = new Channel<HostEvent>();
  const store = options.store.of(id);
  const shared = { ...options, account: id, store, publish: (event: HostEvent) => events.publish(event) };
  const runTurn = createTurnRunner({
    ...options,
    authoring: (chat) => authoring(options.paths, chat, servers, options.onConfigurationChange),
  });
  const chats = new Chats({ ...shared, runTurn });
  const servers: Servers = new Servers({ ...shared, chats, settings: options.configuration.settings });
  return { id, store, events, chats, servers };
}

export type Account = ReturnType<typeof createAccount>;
