import { existsSync } from "node:fs";
import { join } from "node:path";
import { isRunning } from "@patchbay/testkit";
import { readMarker, stubServer } from "@patchbay/testkit/mcp";
import { expect, test } from "vitest";
import { call, mcpTools, openWorld } from "../testing/world.ts";
import { serverGuide } from "./guide.ts";

const oneServer = ({ root }) => ({
  s: stubServer({ marker: join(root, "s"), resource: true, instructions: "Be kind." }),
});
const section = "Creating an MCP server";

test("each mode shapes the next request, and switches outlast them", async () => {
  const world = await openWorld({ servers: (scratch) => ({ ...oneServer(scratch), off: stubServer() }) });
  await world.meetServers();
  const id = await world.chat({ disabledServers: ["off"] });
  expect(world.lastRequest().system).toContain(section);
  expect(world.lastRequest().system).toContain("Be kind.");
  expect(world.lastRequest().tools).toEqual(
    expect.arrayContaining(["register_mcp_server", "read_mcp_resource"]),
  );

  expect(world.model.requests[0].raw).toContain('"servers":{"description":"Only these MCP servers"');
  await world.api.settings.update({ mcpMode: "disabled" });
  await world.turn(id);
  expect(world.lastRequest().raw.replaceAll(world.scratch.root, "")).not.toMatch(/mcp|Be kind/i);
  const [{ pid }] = readMarker(join(world.scratch.root, "s"));
  await expect.poll(() => isRunning(pid)).toBe(false);

  await world.api.settings.update({ mcpMode: "server-use-only" });
  await world.turn(id);
  expect(world.lastRequest().raw).not.toMatch(/Creating an MCP server|register_mcp_server/);
  expect(mcpTools(world.lastRequest())).toEqual(["mcp__s__echo"]);
});

test("when disabled, nothing starts a server, and forced calls are refused", async () => {
  const world = await openWorld({ servers: oneServer, settings: { mcp: { enabled: false } } });
  world.model.push(call("mcp__s__echo"), call("register_mcp_server", { name: "x", command: "true" }));
  const id = await world.chat({ permission: "full" });
  expect((await world.items(id, "tool")).map((item) => item.status)).toEqual(["refused", "refused"]);
  await expect(world.api.servers.check({ id: "s" })).rejects.toThrow(/MCP is disabled/);
  expect((await world.api.servers.list({})).mode).toBe("disabled");
  expect(existsSync(join(world.scratch.root, "s"))).toBe(false);
});

test("the agent reads the guide, writes its example, registers it once asked, and calls it next turn", async () => {
  const world = await openWorld();
  const id = await world.chat({ permission: "plan" });
  const [, guide] = /First read the guide: (.+)/.exec(world.lastRequest().system);
  world.model.push(call("read", { path: guide }));
  await world.turn(id);
  expect(world.lastResult()).toContain("register_mcp_server");

  const path = join(world.scratch.workspace, "words.mjs");
  const [, content] = /```js\n(.*?)```/s.exec(serverGuide);
  world.model.push(
    call("write", { path, content }),
    call("register_mcp_server", { name: "words", command: "node", args: [path] }),
  );
  await world.api.agents.update({ id, permission: "full" });
  await world.api.agents.send({ id, message: "Make a server" });
  const { approval } = await world.approval(id);
  expect(JSON.parse(approval.detail)).toMatchObject({ command: "node", args: [path] });
  expect(world.scratch.read("patchbay/mcp.json")).not.toContain("words");
  await world.api.agents.approve({ id, approvalId: approval.id, decision: "once" });
  await world.until(id, "idle");
  expect(world.lastResult()).toContain("from the next turn: count_words");
  expect(mcpTools(world.lastRequest())).toEqual([]);

  world.model.push(call("mcp__words__count_words", { text: "one two three" }));
  await world.turn(id);
  expect(world.lastResult()).toBe("3");
});

test("registering cannot bring back a server that the chat has switched off", async () => {
  const world = await openWorld({ servers: oneServer });
  world.model.push(call("register_mcp_server", { name: "s", command: "true" }));
  await world.chat({ permission: "full", disabledServers: ["s"] });
  expect(world.lastResult()).toMatch(/switched off/);
});
