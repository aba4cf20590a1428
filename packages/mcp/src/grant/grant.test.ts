import { english } from "@patchbay/contract";
import { Refusal } from "@patchbay/engine";
import { isRunning } from "@patchbay/testkit";
import { everythingServer, filesystemServer } from "@patchbay/testkit/mcp";
import { describe, expect, test } from "vitest";
import { callContext, createWorld, echo, signal, textOf, toolNames } from "../testing/world.ts";

test("the reference servers are listed and called", async () => {
  const world = createWorld();
  const file = world.scratch.write("workspace/hello.txt", "hello");
  world.define({ everything: everythingServer(), files: filesystemServer(world.scratch.workspace) });
  const grant = await world.grant();
  const offer = await grant.offer(signal);
  const call = async (name, input) => textOf(await grant.call(name, input, callContext()));

  expect(offer.servers).toEqual([
    { id: "everything", starting: false, instructions: expect.stringContaining("Everything") },
    { id: "files", starting: false },
  ]);
  expect(grant.notices()).toEqual([]);
  expect(await call("mcp__everything__echo", { message: "hi" })).toBe("Echo: hi");
  expect(await call("mcp__everything__get-tiny-image", {})).toContain("<image/png>");
  expect(await call("mcp__files__read_text_file", { path: file })).toBe("hello");
});

describe("switches", () => {
  test("a server switched off after use is not offered, is refused with the reason, and receives nothing", async () => {
    const world = createWorld();
    world.define({ a: world.stub("a"), b: world.stub("b") });
    const first = await world.turn();
    await echo(first, "a");
    first.release();

    const second = await world.grant({ disabled: ["a"] });
    const context = callContext();
    const refusal = await echo(second, "a", "again", context).catch((error) => error);

    expect(second.ids).toEqual(["b"]);
    expect(await toolNames(second)).toEqual(["mcp__b__echo"]);
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal.message).toContain('"a" is switched off for this chat');
    expect(context.asked).toEqual([]);
    expect(world.calls("a")).toHaveLength(1);
  });

  test("a switched-off or disabled server is never started, status checks included", async () => {
    const world = createWorld();
    world.define({
      off: world.stub("never"),
      disabled: { ...world.stub("never"), disabled: true },
      notEnabled: { ...world.stub("never"), enabled: false },
      unclear: { ...world.stub("never"), disabled: "maybe" },
      on: world.stub("on"),
    });
    await world.mcp.list(world.scope, { hidden: [] });
    for (const id of ["disabled", "notEnabled", "unclear"])
      await world.mcp.check(world.scope, id, { restart: true });
    const grant = await world.turn({ disabled: ["off"] });
    await expect(echo(grant, "disabled")).rejects.toThrow("disabled in mcp.json");
    await echo(grant, "on");

    expect(world.starts("never")).toEqual([]);
    expect(await world.row("notEnabled")).toMatchObject({ state: "unavailable" });
    expect(await world.mcp.usable(world.scope)).toEqual(["off", "on"]);
    expect(await world.mcp.names(world.scope)).toEqual({
      offered: ["off", "unclear", "on"],
      known: ["off", "disabled", "notEnabled", "unclear", "on"],
    });
  });

  test("one chat's call completes while another switches the server off and a check is made", async () => {
    const world = createWorld();
    world.define({ a: world.stub("a", { holdUntil: world.path("go") }) });
    const call = echo(await world.turn({ agentId: "one" }), "a");
    await expect.poll(() => world.calls("a")).toHaveLength(1);

    (await world.turn({ agentId: "two", disabled: ["a"] })).release();
    await world.mcp.check(world.scope, "a", {});
    await world.mcp.stopIdle();
    world.scratch.write("go", "");

    expect(await call).toBe("echo: hi");
  });

  test("a running turn keeps a server that is removed from mcp.json, which stops when the turn ends", async () => {
    const world = createWorld();
    world.define({ a: world.stub("a") });
    const grant = await world.turn();
    world.define({});
    await world.mcp.refresh();

    expect(await toolNames(grant)).toEqual(["mcp__a__echo"]);
    expect(await echo(grant, "a")).toBe("echo: hi");
    expect(world.starts("a")).toHaveLength(1);
    grant.release();
    await expect.poll(() => isRunning(world.starts("a")[0].pid)).toBe(false);
  });
});

describe("the dispatch", () => {
  test("asks with the server, tool and arguments, and a refusal starts nothing", async () => {
    const world = createWorld();
    world.define({ a: world.stub("a", { tools: ["echo", "look"], readOnly: ["look"] }) });
    await world.turn();
    await world.restart();
    const grant = await world.turn();

    const deny = callContext({ authorize: () => Promise.reject(new Refusal("Denied")) });
    await expect(echo(grant, "a", "no", deny)).rejects.toThrow("Denied");
    expect(world.starts("a")).toHaveLength(1);

    const context = callContext();
    await echo(grant, "a", "yes", context);
    await grant.call("mcp__a__look", undefined, context);
    expect(context.asked).toEqual([
      {
        kind: "mcp",
        server: "a",
        identity: "a",
        tool: "echo",
        definition: expect.stringContaining("Echoes its text (echo)"),
        readOnly: false,
        input: { text: "yes" },
      },
      {
        kind: "mcp",
        server: "a",
        identity: "a",
        tool: "look",
        definition: expect.stringContaining("Echoes its text (look)"),
        readOnly: true,
        input: {},
      },
    ]);
    expect(world.calls("a").map(({ input }) => input)).toEqual([{ text: "yes" }, {}]);
  });

  test("refuses unknown and filtered tools, and every call once the turn has ended", async () => {
    const world = createWorld();
    const tools = ["echo", "drop", "other"];
    world.define({
      a: { ...world.stub("a", { tools }), includeTools: ["echo", "drop"], excludeTools: ["drop"] },
    });
    const grant = await world.turn();

    expect(await toolNames(grant)).toEqual(["mcp__a__echo"]);
    for (const name of ["mcp__a__drop", "mcp__a__other", "mcp__b__echo", "constructor"])
      await expect(grant.call(name, {}, callContext())).rejects.toThrow(Refusal);
    await expect(grant.call("mcp__a__echo", "text", callContext())).rejects.toThrow("must be a JSON object");
    grant.release();
    await expect(echo(grant, "a")).rejects.toThrow("The turn has ended");
    expect(world.calls("a")).toEqual([]);
    expect(await world.row("a")).toMatchObject({ toolCount: 1 });
  });

  test("an unreadable mcp.json gives an empty grant and one notice, as does having no grant", async () => {
    const world = createWorld();
    world.scratch.write("patchbay/mcp.json", '{\n "mcpServers": {');
    const grant = await world.grant();

    expect(grant.notices().map((each) => english(each))).toEqual([
      expect.stringMatching(/no MCP servers.*mcp\.json: line 2/),
    ]);
    expect(grant.notices()).toEqual([]);
    for (const empty of [grant, world.mcp.noGrant()]) {
      expect(await empty.offer(signal)).toMatchObject({ servers: [], tools: [] });
      await expect(echo(empty, "a")).rejects.toThrow(Refusal);
      await expect(empty.call("list_mcp_resources", {}, callContext())).rejects.toThrow(Refusal);
    }
  });
});

describe("resources", () => {
  test("are offered, listed and read only for the granted servers that have some", async () => {
    const world = createWorld();
    world.define({
      a: world.stub("a", { resource: true }),
      b: world.stub("b", { resource: true }),
      c: world.stub("c"),
    });
    expect(await toolNames(await world.grant({ disabled: ["a", "b"] }))).toEqual(["mcp__c__echo"]);

    const grant = await world.turn({ disabled: ["b"] });
    const context = callContext();
    const read = (server) => grant.call("read_mcp_resource", { server, uri: "stub://note" }, context);

    expect((await toolNames(grant)).slice(-2)).toEqual(["list_mcp_resources", "read_mcp_resource"]);
    expect(JSON.parse(textOf(await grant.call("list_mcp_resources", {}, context)))).toEqual([
      { server: "a", resources: [{ uri: "stub://note", name: "note" }] },
    ]);
    expect(textOf(await read("a"))).toBe("[Resource stub://note]\na note");
    await expect(read("b")).rejects.toThrow("switched off for this chat");
    await expect(read("c")).rejects.toThrow("has no resources");
    expect(context.asked).toMatchObject([
      { server: "a", tool: "list_mcp_resources", readOnly: true },
      { server: "a", tool: "read_mcp_resource", readOnly: true },
    ]);
    expect(world.starts("b")).toEqual([]);
  });
});
