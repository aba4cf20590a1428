import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { emptyTranscript, reduceTranscript } from "@patchbay/client";
import { isRunning } from "@patchbay/testkit";
import { stubServer } from "@patchbay/testkit/mcp";
import { expect, test } from "vitest";
import { collect, outline } from "../testing/transcripts.ts";
import { call, openWorld } from "../testing/world.ts";

const never = new Promise(() => {});

test("a message sent in mid-turn waits its turn, while another chat runs", async () => {
  const world = await openWorld();
  const hold = Promise.withResolvers();
  world.model.push({ text: "first reply", hold: hold.promise });
  const id = await world.begin({ message: "one" });
  await expect.poll(() => world.model.requests).toHaveLength(1);
  await world.api.agents.send({ id, message: "two" });
  await world.chat({ message: "elsewhere" });
  expect(await outline(world, id)).toEqual(["one", "two (queued)"]);

  hold.resolve();
  await world.until(id, "idle");
  expect(await outline(world, id)).toEqual(["one", "first reply", "done", "two", "ok", "done"]);
  expect(world.lastRequest().messages.map((message) => message.text)).toEqual(["one", "first reply", "two"]);
});

test("Stop ends a command's processes and keeps queued messages unsent, and the chat goes on", async () => {
  const world = await openWorld();
  world.model.push(call("shell", { command: "sleep 300 & echo $! > pid.tmp; mv pid.tmp pid; wait" }));
  const id = await world.begin({ permission: "full" });
  await expect.poll(() => existsSync(join(world.scratch.workspace, "pid"))).toBe(true);
  await world.api.agents.send({ id, message: "later" });

  expect((await world.api.agents.stop({ id })).agent.status).toBe("idle");
  await expect.poll(() => isRunning(Number(world.scratch.read("workspace/pid")))).toBe(false);
  expect((await world.items(id, "user")).map((item) => item.delivery)).toEqual([undefined, "unsent"]);
  await world.turn(id);
  expect(world.lastResult()).toMatch(/interrupted.*may have had effects/);
  expect(world.lastRequest().raw).not.toContain("later");
});

test("a watcher that joins in mid-reply, and one that resumes, end with what a reload shows", async () => {
  const world = await openWorld();
  const hold = Promise.withResolvers();
  world.model.push(call("glob", { pattern: "*" }), { text: "a reply in several pieces", hold: hold.promise });
  const id = await world.begin();
  const early = collect(await world.api.agents.watch({ id }));
  await expect.poll(() => early.some((event) => event.type === "delta")).toBe(true);
  const late = collect(await world.api.agents.watch({ id }));
  await expect.poll(() => late.length).toBeGreaterThan(1);
  const [sync] = late;
  hold.resolve();
  await expect
    .poll(() => [early, late].map((events) => events.at(-1).item?.kind))
    .toEqual(["turn-end", "turn-end"]);
  const resumed = collect(
    await world.api.agents.watch({ id, after: Math.max(...sync.items.map((item) => item.seq)) }),
  );
  await expect.poll(() => resumed).toHaveLength(1);

  const { items } = await world.api.agents.items({ id });
  for (const events of [early, late, [sync, ...resumed]]) {
    expect(events.reduce(reduceTranscript, emptyTranscript).items).toEqual(items);
  }
  expect(late.flatMap((event) => event.text ?? []).join("")).toBe("a reply in several pieces");
  expect(resumed[0].items.map((item) => item.kind)).toEqual(["assistant", "turn-end"]);
});

test("a later request extends the earlier one byte for byte, across a restart", async () => {
  const world = await openWorld({ servers: () => ({ s: stubServer() }) });
  await world.meetServers();
  world.scratch.write("workspace/AGENTS.md", "Use tabs.");
  world.model.push(call("mcp__s__echo", { zebra: 1, text: "x" }));
  const id = await world.chat({ permission: "full" });
  await world.restart();
  await world.turn(id);

  const [, before, after] = world.model.requests;
  expect(before.system).toContain("Use tabs.");
  expect(JSON.stringify(after.body.tools)).toBe(JSON.stringify(before.body.tools));
  expect(
    JSON.stringify(after.body.messages).startsWith(JSON.stringify(before.body.messages).slice(0, -1)),
  ).toBe(true);
});

test("a huge or malformed result is capped, saved whole, and readable without asking", async () => {
  const world = await openWorld({
    servers: (scratch) => ({
      s: stubServer({
        readOnly: ["echo"],
        resultFile: scratch.write("result.json", {
          content: [{ type: "text", text: `\0\ud83d${"日本語\n".repeat(200_000)}end` }],
        }),
      }),
    }),
  });
  await world.meetServers();
  world.model.push(call("mcp__s__echo"));
  const id = await world.chat({ permission: "plan" });
  expect(world.lastResult()).toMatch(/^\uFFFD\uFFFD日本語\n/);
  expect(Buffer.byteLength(world.lastResult())).toBeLessThan(51_000);
  const [, path] = /is in (.+)\]$/m.exec(world.lastResult());
  expect(readFileSync(path, "utf8").split("\n")).toHaveLength(200_001);

  world.model.push(call("read", { path, offset: 200_001 }));
  await world.turn(id);
  expect(world.lastResult()).toContain("end");
  await world.api.agents.delete({ id });
  await world.api.removed.empty({});
  expect(existsSync(path)).toBe(false);
});

test("a server's question waits in the transcript, and its answer reaches the server but not the store", async () => {
  const world = await openWorld({ servers: () => ({ s: stubServer({ elicit: true }) }) });
  await world.meetServers();
  world.model.push(call("mcp__s__echo"));
  const id = await world.begin({ permission: "full" });
  await world.until(id, "waiting");
  await expect.poll(() => world.items(id, "elicitation")).toHaveLength(1);
  const [{ id: itemId }] = await world.items(id, "elicitation");
  await expect(world.api.agents.answer({ id, itemId, action: "accept", content: {} })).rejects.toThrow(
    "Fill in: name.",
  );
  await world.api.agents.answer({ id, itemId, action: "accept", content: { name: "typed in" } });
  await world.until(id, "idle");
  expect(world.lastResult()).toContain('"name":"typed in"');
  const [question] = await world.items(id, "elicitation");
  expect(question.status).toBe("accept");
  expect(JSON.stringify(question)).not.toContain("typed in");
});

test("a server's prompt runs as a command, unless the server is off", async () => {
  const world = await openWorld({ servers: () => ({ s: stubServer({ prompt: true }) }) });
  await world.meetServers();
  const id = await world.chat({ message: "/mcp:s:review a.ts speed" });
  expect(world.lastRequest().messages.at(-1).text).toContain("Review a.ts for speed");

  await world.api.agents.update({ id, disabledServers: ["s"] });
  await world.turn(id, "/mcp:s:review b.ts");
  expect(world.model.requests).toHaveLength(1);
  expect((await world.items(id, "turn-end")).at(-1).outcome).toBe("failed");
});

test("a turn whose work cannot be saved stops and says so, and the chat recovers", async () => {
  const world = await openWorld();
  const id = await world.chat();
  await world.sql("alter table history_entry add constraint full_disk check (false) not valid");
  await world.turn(id).finally(() => world.sql("alter table history_entry drop constraint full_disk"));
  expect((await world.items(id, "notice"))[0].text).toMatch(/could not be saved/);
  await world.turn(id);
  expect((await world.items(id, "turn-end")).map((item) => item.outcome)).toEqual(["done", "failed", "done"]);
});

test("a chat whose folder is gone names it", async () => {
  const world = await openWorld();
  const id = await world.chat();
  rmSync(world.scratch.workspace, { recursive: true });
  await world.turn(id);
  expect((await world.items(id, "notice"))[0].text).toBe(
    `The folder ${world.scratch.workspace} does not exist.`,
  );
});

test("chats list newest first in pages, and renaming, archiving and deleting reach every window", async () => {
  const world = await openWorld();
  const first = await world.chat({ message: `\0  ${"a long title ".repeat(10)}\nand a second line` });
  const second = await world.chat();
  world.model.push({ hold: never });
  const third = await world.begin();
  const page = await world.api.agents.list({ limit: 2 });
  const rest = await world.api.agents.list({ limit: 2, cursor: page.nextCursor });
  expect([...page.agents, ...rest.agents].map((agent) => agent.id)).toEqual([third, second, first]);
  expect(rest.nextCursor).toBeUndefined();
  expect(rest.agents[0].title).toBe("\uFFFD a long title a long title a long title a long title a…");

  const events = collect(await world.api.events());
  await world.api.agents.update({ id: second, title: "Renamed", archived: true });
  await world.api.agents.delete({ id: third });
  await expect.poll(() => events.at(-1)).toEqual({ type: "agent-deleted", id: third });
  expect(events).toContainEqual({
    type: "agent",
    agent: expect.objectContaining({ title: "Renamed", archived: true }),
  });
  await expect(world.api.agents.get({ id: third })).rejects.toMatchObject({ status: 404 });
});
