import { workerData } from "node:worker_threads";
import { os } from "@orpc/server";
import { RPCHandler } from "@orpc/server/message-port";
import { type HostEvent, type ItemBody, verbatim } from "@patchbay/contract";
import { homePaths } from "@patchbay/setup";
import { type AgentUpdate, createStore, type NewAgent } from "@patchbay/store";
import { testDatabase } from "@patchbay/store/testing";
import { Processes } from "@patchbay/system";
import { pino } from "pino";
import { z } from "zod";
import { localAccount } from "../guests.ts";
import { createHost, type Host } from "../host.ts";
import { router } from "../routes/router.ts";

const database = await (await testDatabase(workerData.home, { url: undefined }))();
const noKeychain = () => Promise.reject(new Error("No keychain"));
const routes = new RPCHandler(router);
let host: Host;
const account = () => host.account(localAccount);
const conversation = async (id: string) => (await account().chats.open(id)).conversation;

/** Where each origin that the host may reach is served. The catalog and the providers name public ones. */
const origins = new Map<string, string>();
const realFetch = fetch;
globalThis.fetch = async (input, init) => {
  const url = new URL(input instanceof Request ? input.url : input);
  const served = origins.get(url.origin);
  if (!served) throw new Error(`This test does not serve ${url.origin}.`);
  const address = served + url.pathname + url.search;
  return realFetch(input instanceof Request ? new Request(address, input) : address, init);
};

const step = <Input>(run: (input: Input) => unknown) =>
  os.input(z.custom<Input>()).handler(async ({ input }) => void (await run(input)));

/** What a test can do to the host that no client can. */
const controls = {
  /** Answers once the code is loaded and the database is open. */
  ready: step<void>(() => {}),
  open: step(
    async ({ home, env, noSandbox }: { home: string; env: Record<string, string>; noSandbox?: string }) => {
      await database.$client.exec("truncate account cascade");
      host = await createHost({
        paths: homePaths(home),
        env: { launch: env, login: Promise.resolve(env) },
        store: createStore(database),
        keychain: { get: noKeychain, set: noKeychain },
        processes: new Processes(),
        log: pino({ enabled: false }),
      });
      // Finding out runs a sandbox for each host, and the answer depends on the machine.
      host.commands.noSandbox = async () => (noSandbox ? verbatim(noSandbox) : undefined);
    },
  ),
  close: step<void>(async () => {
    await host.close();
    await host.processes.close();
    origins.clear();
  }),
  serve: step(({ origin, at }: { origin: string; at: string }) => origins.set(origin, at)),
  createChat: os.input(z.custom<NewAgent>()).handler(async ({ input }) => {
    const { chats } = account();
    return (await chats.create(input, chats.renameCount)).conversation.id;
  }),
  updateChat: step(async ({ id, ...fields }: { id: string } & AgentUpdate) =>
    (await conversation(id)).update(fields),
  ),
  /** Stores an item, in place of the one with its id if there is one. */
  write: step(async (input: { id: string; itemId: string; body: ItemBody & { parentId?: string } }) => {
    const { transcript } = await conversation(input.id);
    const stored = await transcript.stored.get(input.itemId);
    if (!stored) return transcript.put(input.itemId, input.body, { parentId: input.body.parentId });
    const { id, seq, position, createdAt } = stored;
    await transcript.amend({ ...input.body, id, seq, position, createdAt });
  }),
  stream: step(async ({ id, itemId, text }: { id: string; itemId: string; text: string }) =>
    (await conversation(id)).transcript.stream(itemId, "assistant", text),
  ),
  discard: step(async ({ id, itemId }: { id: string; itemId: string }) =>
    (await conversation(id)).transcript.discard(itemId),
  ),
  publish: step((event: HostEvent) => account().events.publish(event)),
};
export type Controls = typeof controls;

new RPCHandler(controls).upgrade(workerData.controls);
workerData.links.on("message", (port: Parameters<typeof routes.upgrade>[0]) =>
  routes.upgrade(port, { context: { host, account: account(), addresses: () => [], browserLink: () => "" } }),
);
