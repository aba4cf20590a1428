import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isRunning } from "@patchbay/testkit";
import { readMarker, stubServer } from "@patchbay/testkit/mcp";
import { personSaid } from "@patchbay/testkit/model";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { patchbay, scriptedHome, serve } from "../testing/cli.ts";
import { size } from "./size.ts";

const callThenReply = ({ messages }) =>
  messages.at(-1).role === "tool"
    ? { text: "one two three", wordMs: 5 }
    : { calls: [{ name: "mcp__a__echo", input: {} }] };

async function allItems(api, id, before) {
  const { items, hasEarlier } = await api.agents.items({ id, before, limit: 500 });
  return hasEarlier ? [...(await allItems(api, id, items[0].position)), ...items] : items;
}

/** Every round reads its chats whole, so a long run goes on to new ones in the same home. */
const killsPerChat = 25;

async function startChat(api, workspace) {
  const start = { workspace, message: "go", permission: "full", disabledServers: ["server-0"] };
  const { agent } = await api.agents.start(start);
  return { id: agent.id, tried: 0, messages: [], possible: ["server-0"] };
}

/** Sends and switches until the host dies, and notes what was acknowledged and what was under way. */
async function work(api, chat) {
  for (;;) {
    const message = `message ${chat.tried++}`;
    await api.agents.send({ id: chat.id, message, steer: chat.tried % 4 === 0 });
    chat.messages.push(message);
    const wanted = `server-${chat.tried % 3}`;
    chat.possible.push(wanted);
    await api.agents.update({ id: chat.id, disabledServers: [wanted] });
    chat.possible = [wanted];
    await sleep(40);
  }
}

async function verify(api, chat) {
  const { agent } = await api.agents.get({ id: chat.id });
  expect(agent.status).toBe("idle");
  expect(agent.disabledServers).toEqual([expect.toBeOneOf(chat.possible)]);
  chat.possible = [...agent.disabledServers];

  const items = await allItems(api, chat.id);
  const sent = items.filter(({ kind }) => kind === "user");
  const stored = new Set(sent.map(({ text }) => text));
  expect(chat.messages.filter((message) => !stored.has(message))).toEqual([]);
  const ended = new Set(items.map(({ messageId }) => messageId));
  expect(
    sent.filter(({ id, delivery, steered }) => delivery !== "unsent" && !steered && !ended.has(id)),
  ).toEqual([]);
  expect(items.filter(({ status }) => status === "running" || status === "waiting")).toEqual([]);
}

/** One more turn, whose request has to hold just the messages that show as sent, once each and in order. */
async function verifyTold(host, model, { id }) {
  await host.api.agents.send({ id, message: "check" });
  await host.idle(id);
  const items = await allItems(host.api, id);
  expect(items.at(-1)).toMatchObject({ outcome: "done" });
  const sent = items.filter(({ kind, delivery }) => kind === "user" && !delivery);
  expect(personSaid(model.requests.at(-1))).toEqual(sent.map(({ text }) => text));
}

test(`${size.kills} SIGKILLs lose nothing acknowledged or shown as sent, and leave no stuck chat and no orphan`, {
  timeout: size.kills * 60_000,
}, async () => {
  const { scratch, model } = await scriptedHome({ script: callThenReply });
  // So that no compaction takes messages out of the requests.
  const models = { "test/m": { contextWindow: 10_000_000 } };
  scratch.write("patchbay/settings.json", { ...JSON.parse(scratch.read("patchbay/settings.json")), models });
  const marker = join(scratch.root, "marker");
  const { command, args } = stubServer({ marker, readOnly: ["echo"] });
  // As many real servers do, it runs on after its input has closed.
  const a = { command, args: ["--import=data:text/javascript,setInterval(()=>{},1e6)", ...args] };
  const switched = [0, 1, 2].map((at) => [`server-${at}`, { command: "not-installed" }]);
  scratch.write("patchbay/mcp.json", { mcpServers: { a, ...Object.fromEntries(switched) } });

  let host = await serve(scratch);
  const everyChat = [];
  let chats = [];
  let calls = 0;

  const moment = fc.noBias(fc.integer({ min: 0, max: 1200 }));
  const moments = await fc.sample(fc.tuple(moment, moment), { seed: size.seed, numRuns: size.kills });
  for (const [round, [afterMs, whileStartingMs]] of moments.entries()) {
    if (round % killsPerChat === 0) {
      chats = await Promise.all([1, 2, 3].map(() => startChat(host.api, scratch.workspace)));
      everyChat.push(...chats);
    }
    const acknowledged = () => chats.flatMap(({ messages }) => messages).length;
    const before = acknowledged();
    const working = Promise.allSettled(chats.map((chat) => work(host.api, chat)));
    // However slow the machine, every kill has something to lose.
    await expect.poll(acknowledged).toBeGreaterThan(before + 3);
    await sleep(afterMs);
    host.child.kill("SIGKILL");
    await Promise.all([host.done, working]);
    if (round % 4 === 0) {
      const recovering = patchbay(scratch, ["serve"]);
      await sleep(whileStartingMs);
      recovering.child.kill("SIGKILL");
      await recovering.done;
    }
    await expect
      .poll(() => readMarker(marker).filter(({ event, pid }) => event === "start" && isRunning(pid)))
      .toEqual([]);
    calls += readMarker(marker).filter(({ event }) => event === "call").length;
    // In a long run the system gives these ids to other processes.
    scratch.write("marker", "");

    host = await serve(scratch);
    for (const chat of chats) await verify(host.api, chat);
    for (const chat of chats) await verifyTold(host, model, chat);
    expect(model.requests.splice(0).filter(({ rejected }) => rejected)).toEqual([]);
    if (round % killsPerChat === 0 && round > 0) console.log(`${round} rounds`);
  }

  for (const chat of everyChat) await verify(host.api, chat);
  expect(calls).toBeGreaterThan(size.kills / 2);
});
