import { emptyTranscript, reduceTranscript } from "@patchbay/client";
import { stubServer } from "@patchbay/testkit/mcp";
import { describe, expect, test } from "vitest";
import { busyChat, collect, outline } from "../testing/transcripts.ts";
import { call, openWorld } from "../testing/world.ts";

const said = (world) => world.lastRequest().messages.map((message) => message.text);

describe("a message sent in mid-turn", () => {
  test("can be reworded or withdrawn until it is sent", async () => {
    const { world, id, send, release } = await busyChat(await openWorld());
    const [kept, dropped] = [await send("tow"), await send("never mind")];
    await world.api.agents.reviseQueued({ id, messageId: kept, message: "two" });
    await world.api.agents.withdraw({ id, messageId: dropped });
    await release();

    expect(said(world)).toEqual(["one", "first reply", "two"]);
    expect(JSON.stringify(await world.api.agents.items({ id }))).not.toContain("never mind");
    const late = { id, messageId: kept, message: "three" };
    await expect(world.api.agents.reviseQueued(late)).rejects.toMatchObject({ code: "CONFLICT" });
    await expect(world.api.agents.withdraw(late)).rejects.toMatchObject({ code: "CONFLICT" });
  });

  test("steers at the next step, ahead of one that is only queued", async () => {
    const { world, id, send, release } = await busyChat(await openWorld(), call("glob", { pattern: "*" }));
    await send("afterwards");
    await send("use tabs", true);
    await world.api.agents.reviseQueued({ id, messageId: await send("and be brief"), steer: true });
    await release();

    const second = world.model.requests[1].raw;
    expect(second).toMatch(/use tabs.*and be brief/);
    expect(second).not.toContain("afterwards");
    expect(await outline(world, id)).toEqual([
      "one",
      "tool",
      "use tabs",
      "and be brief",
      "ok",
      "done",
      "afterwards",
      "ok",
      "done",
    ]);
  });

  test("that steers during the last reply is still answered in that turn", async () => {
    const { world, id, send, release } = await busyChat(await openWorld());
    await send("one more thing", true);
    await release();
    expect(await outline(world, id)).toEqual(["one", "first reply", "one more thing", "ok", "done"]);
  });

  test("that is a command waits for a turn of its own", async () => {
    const { world, id, send } = await busyChat(await openWorld());
    await send("/compact", true);
    expect(await outline(world, id)).toContain("/compact (queued)");
  });

  test("is kept, unsent, through a restart, and can then be withdrawn", async () => {
    const { world, id, send } = await busyChat(await openWorld());
    const messageId = await send("steer", true);
    await world.restart();
    expect(await outline(world, id)).toContain("steer (unsent)");
    await world.api.agents.withdraw({ id, messageId });
    expect(await outline(world, id)).not.toContain("steer (unsent)");
  });
});

describe("editing an earlier message", () => {
  test("drops what followed from the model's history, and from watchers whether live or resuming", async () => {
    const world = await openWorld();
    const id = await world.chat({ message: "one" });
    await world.turn(id, "two");
    await world.turn(id, "three");
    const live = collect(await world.api.agents.watch({ id }));
    await expect.poll(() => live).toHaveLength(1);
    const [before] = live;

    const [, second] = await world.items(id, "user");
    await world.api.agents.rewind({ id, messageId: second.id, message: "deux" });
    await expect.poll(() => live.at(-1).item?.kind).toBe("turn-end");
    expect(said(world)).toEqual(["one", "ok", "deux"]);
    expect(await outline(world, id)).toEqual(["one", "ok", "done", "deux", "ok", "done"]);

    const resumed = collect(await world.api.agents.watch({ id, after: before.items.at(-1).seq }));
    await expect.poll(() => resumed).toHaveLength(1);
    const { items } = await world.api.agents.items({ id });
    for (const events of [live, [before, ...resumed]])
      expect(events.reduce(reduceTranscript, emptyTranscript).items).toEqual(items);
  });

  test("tells the model, once, that the dropped turns' files are still changed", async () => {
    const world = await openWorld();
    world.model.push(call("write", { path: "a.txt", content: "a" }));
    const id = await world.chat({ permission: "full" });
    const [first] = await world.items(id, "user");
    await world.api.agents.rewind({ id, messageId: first.id, message: "other" });
    await world.until(id, "idle");
    await world.turn(id);
    expect(world.scratch.read("workspace/a.txt")).toBe("a");
    expect(world.lastRequest().raw.split("went back and changed a message")).toHaveLength(2);
  });

  test("is refused while a turn runs, and loses nothing", async () => {
    const { world, id, release } = await busyChat(await openWorld());
    const [first] = await world.items(id, "user");
    const edit = world.api.agents.rewind({ id, messageId: first.id, message: "other" });
    await expect(edit).rejects.toMatchObject({ code: "CONFLICT" });
    await release();
    expect(await outline(world, id)).toEqual(["one", "first reply", "done"]);
  });
});

describe("chips", () => {
  const line = (servers) => `MCP context: Use the configured MCP ${servers} when relevant to this request.`;
  async function worldWithServers() {
    const servers = {
      github: stubServer(),
      "社内 wiki": stubServer(),
      idle: { ...stubServer(), disabled: true },
    };
    const world = await openWorld({ servers: () => servers });
    await world.meetServers();
    return world;
  }

  test("share one line, which the model and the transcript get and the title does not", async () => {
    const world = await worldWithServers();
    const message = 'Ask @mcp/github and @mcp/user:"社内 wiki"';
    const id = await world.chat({ message });
    const sent = `${message}\n\n${line('servers "github", "社内 wiki"')}`;
    expect(said(world)[0]).toBe(sent);
    expect((await world.items(id, "user"))[0].text).toBe(sent);
    expect((await world.api.agents.get({ id })).agent.title).toBe(message);

    await world.turn(id, sent.replace(' and @mcp/user:"社内 wiki"', ""));
    expect(said(world).at(-1)).toBe(`Ask @mcp/github\n\n${line('server "github"')}`);
  });

  test("for a server that is off, disabled or unknown get no line and switch nothing on", async () => {
    const world = await worldWithServers();
    const message = "Try @mcp/github, @mcp/idle and @mcp/nobody";
    const id = await world.chat({ message, disabledServers: ["github"] });
    expect(said(world)[0]).toBe(message);
    expect((await world.api.agents.get({ id })).agent.disabledServers).toEqual(["github"]);
  });

  test("get no line while MCP is disabled", async () => {
    const world = await worldWithServers();
    await world.api.settings.update({ mcpMode: "disabled" });
    await world.chat({ message: "Try @mcp/github" });
    expect(world.lastRequest().raw.replaceAll(world.scratch.root, "")).not.toContain("MCP");
  });
});
