import { existsSync, mkdirSync, rmSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { heard, hooksSection, listen } from "../testing/hooks.ts";
import { events, worldWith } from "../testing/stubs.ts";
import { busyChat, outline, personSaid } from "../testing/transcripts.ts";
import { call, openWorld } from "../testing/world.ts";

const refusing = (table, event, when = "true") => `
  create function refuse() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
  create trigger refuse before ${event} on ${table} for each row when (${when}) execute function refuse();`;
const mended = "drop function refuse cascade";

async function refuseReplies(world) {
  await world.sql(refusing("history_entry", "insert", `new.entry like '%"type":"assistant"%'`));
  onTestFinished(() => world.sql(mended));
}

describe("a sent message reaches the model once, though its turn failed before the engine began", () => {
  const faults = {
    "no provider": [(world) => world.writeSettings({ providers: {} }), (world) => world.writeSettings()],
    "no folder": [
      (world) => rmSync(world.scratch.workspace, { recursive: true }),
      (world) => mkdirSync(world.scratch.workspace),
    ],
    "no room": [(world) => world.sql(refusing("history_entry", "insert")), (world) => world.sql(mended)],
  };
  test.each(Object.entries(faults))("with %s", async (_name, [cause, mend]) => {
    const world = await openWorld();
    const id = await world.chat({ message: "one" });
    await cause(world);
    await world.turn(id, "two");
    await mend(world);
    await world.restart();
    await world.turn(id, "three");
    await world.turn(id, "four");
    expect(await outline(world, id)).toContain("failed");
    expect(personSaid(world.lastRequest())).toEqual(["one", "two", "three", "four"]);
  });

  test("and again when the turn that brought it is edited away", async () => {
    const world = await openWorld();
    const id = await world.chat({ message: "one" });
    world.writeSettings({ providers: {} });
    await world.turn(id, "two");
    world.writeSettings();
    const { messageId } = await world.api.agents.send({ id, message: "three" });
    await world.until(id, "idle");
    await world.api.agents.rewind({ id, messageId, message: "trois" });
    await world.until(id, "idle");
    expect(personSaid(world.lastRequest())).toEqual(["one", "two", "trois"]);
  });

  test("but a command shows as unsent, and does not run later by itself", async () => {
    const world = await openWorld();
    const id = await world.chat({ message: "one" });
    world.writeSettings({ providers: {} });
    await world.turn(id, "/compact");
    world.writeSettings();
    await world.turn(id, "two");
    expect(await outline(world, id)).toContain("/compact (unsent)");
    expect(world.model.requests.map(personSaid)).toEqual([["one"], ["one", "two"]]);
  });
});

test.each([
  ["a file's", call("write", { path: "a.txt", content: "a" })],
  ["a server's", call("mcp__a__echo", { text: "a" })],
])("%s call that the history cannot take is not made, and nothing is shown after it", async (_, step) => {
  const world = await worldWith(["a"]);
  await refuseReplies(world);
  world.model.push(step);
  const id = await world.chat({ permission: "full" });
  expect(existsSync(`${world.scratch.workspace}/a.txt`)).toBe(false);
  expect(events(world, "a", "call")).toEqual([]);
  expect(world.model.requests).toHaveLength(1);
  expect(await world.items(id, "tool")).toEqual([]);
  expect((await world.items(id, "notice"))[0].text).toMatch(/could not be saved/);
});

test.each([
  ["no hook", []],
  ["a Stop hook, which does not run", [["Stop", listen]]],
])("a turn fails if the history cannot take its last reply, with %s", async (_, hooks) => {
  const world = await openWorld({ settings: { hooks: hooksSection(hooks) } });
  await refuseReplies(world);
  expect(await world.items(await world.chat(), "turn-end")).toMatchObject([{ outcome: "failed" }]);
  expect(heard(world.scratch)).toEqual([]);
});

test("a message that would steer such a turn gets a turn of its own", async () => {
  const { world, id, send, release } = await busyChat(await openWorld());
  await refuseReplies(world);
  const messageId = await send("two", true);
  await release();
  expect((await world.items(id, "turn-end")).at(-1).messageId).toBe(messageId);
});

test("the model is still told of an undo when the next message is edited", async () => {
  const world = await openWorld();
  world.model.push(call("write", { path: "a.txt", content: "a" }));
  const id = await world.chat({ permission: "full" });
  const [first] = await world.items(id, "user");
  await world.api.changes.undo({ id, messageId: first.id, direction: "undo" });
  const { messageId } = await world.api.agents.send({ id, message: "two" });
  await world.until(id, "idle");
  await world.api.agents.rewind({ id, messageId, message: "deux" });
  await world.until(id, "idle");
  await world.turn(id);
  expect(world.lastRequest().raw.split("The person undid")).toHaveLength(2);
});

describe("a queued message that is being edited", () => {
  test("waits for the editor when the turn ends, and so does the one behind it", async () => {
    const { world, id, send, release } = await busyChat(await openWorld());
    const messageId = await send("tow");
    await send("three");
    await world.api.agents.reviseQueued({ id, messageId, held: true });
    await release();
    expect(world.model.requests).toHaveLength(1);

    await world.api.agents.reviseQueued({ id, messageId, message: "two", held: false });
    await world.until(id, "idle");
    expect(personSaid(world.lastRequest())).toEqual(["one", "two", "three"]);
  });

  test("does not steer meanwhile, and is unsent after a Stop", async () => {
    const { world, id, send, release } = await busyChat(await openWorld());
    await world.api.agents.reviseQueued({ id, messageId: await send("tow", true), held: true });
    await release();
    await world.api.agents.stop({ id });
    const [, { delivery, held }] = await world.items(id, "user");
    expect([delivery, held, world.model.requests.length]).toEqual(["unsent", undefined, 1]);
  });

  test("keeps the edit that is saved after a Stop, and stays unsent", async () => {
    const { world, id, send } = await busyChat(await openWorld());
    const messageId = await send("tow");
    await world.api.agents.reviseQueued({ id, messageId, held: true });
    await world.api.agents.stop({ id });
    await world.api.agents.reviseQueued({ id, messageId, message: "two", held: false });
    expect((await world.items(id, "user"))[1]).toMatchObject({ text: "two", delivery: "unsent" });

    await world.api.agents.resend({ id, messageId });
    await world.until(id, "idle");
    expect(personSaid(world.lastRequest())).toEqual(["one", "two"]);
  });
});

test("sending an unsent message again, twice at once, sends one message", async () => {
  const { world, id, send } = await busyChat(await openWorld());
  const messageId = await send("two");
  await world.api.agents.stop({ id });
  await Promise.all([1, 2].map(() => world.api.agents.resend({ id, messageId })));
  await world.until(id, "idle");
  expect((await world.items(id, "user")).map(({ text }) => text)).toEqual(["one", "two"]);
  expect(personSaid(world.lastRequest())).toEqual(["one", "two"]);
});

test("a send that arrives while its chat is being deleted begins no turn", async () => {
  const world = await openWorld();
  // Stopping the job is what takes the deletion a while.
  world.model.push(call("shell", { command: "sleep 300", background: true }));
  const id = await world.chat({ permission: "full" });
  const before = world.model.requests.length;
  world.model.push(call("write", { path: "late.txt", content: "late" }));
  const deleting = world.api.agents.delete({ id });
  await world.api.agents.get({ id }).catch(() => {});
  await expect(world.api.agents.send({ id, message: "late" })).rejects.toThrow(/closing|no such chat/);
  await deleting;
  expect(world.model.requests).toHaveLength(before);
  expect(existsSync(`${world.scratch.workspace}/late.txt`)).toBe(false);
});

test("a turn's end is stored whole or not at all, and is stored once the store recovers", async () => {
  const { world, id, send, release } = await busyChat(await openWorld());
  await send("two");
  await world.sql(refusing("transcript_item", "insert", `new.item like '%"turn-end"%'`));
  await release();
  expect(await outline(world, id)).toContain("two (queued)");
  await world.sql("select 1 / count(*) from coding_agent where status = 'running'");

  await world.sql(mended);
  await expect.poll(() => outline(world, id)).toEqual(expect.arrayContaining(["two (unsent)", "done"]));
  expect(world.model.requests).toHaveLength(1);
});

test("a chat whose engine is unknown is listed, runs nothing, and can be deleted", async () => {
  const world = await openWorld();
  const id = await world.chat();
  await world.restart(() => world.sql("update coding_agent set engine = 'later'"));
  const unknown = /no engine named "later".*builtin, claude-code, codex/;
  expect((await world.api.agents.list({})).agents).toMatchObject([{ engine: "later" }]);
  await expect(world.turn(id)).rejects.toThrow(unknown);
  await expect(world.begin({ engine: "later" })).rejects.toThrow(unknown);
  await expect(world.api.servers.list({ engine: "later" })).rejects.toThrow(unknown);
  await world.api.agents.delete({ id });
  expect(world.model.requests).toHaveLength(1);
});

test("an engine is handed its own history and the first release's, and another engine's turns from the transcript", async () => {
  const world = await openWorld();
  const id = await world.chat({ message: "one" });
  await world.turn(id, "two");
  await world.sql(`
    update history_entry set entry = (entry::json -> 'entry')::text where entry like '%"one"%';
    update history_entry set entry = replace(entry, '"engine":"builtin"', '"engine":"codex"')
      where message_id in (select message_id from history_entry where entry like '%"two"%')`);
  await world.turn(id, "three");
  expect(personSaid(world.lastRequest())).toEqual(["one", "two", "three"]);
});
