import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { isRunning } from "@patchbay/testkit";
import { readMarker, startHttpStub, stubServer } from "@patchbay/testkit/mcp";
import { expect, onTestFinished, test } from "vitest";
import { call, mcpTools, openWorld } from "../testing/world.ts";

const everyTool = ["claude-code", "codex", "cursor", "vscode", "claude-desktop", "gemini", "opencode"];

async function trust({ api, scratch: { workspace } }, id) {
  await api.servers.list({ workspace, refresh: true });
  const { server } = await api.servers.get({ id, workspace });
  const { fingerprint } = server.trust ?? server.shadowed[0].trust;
  await api.servers.trust({ id, workspace, fingerprint });
}

test("nothing in an untrusted repository is started or contacted, until the person trusts it", async () => {
  const world = await openWorld({ settings: { mcp: { import: everyTool } } });
  const remote = await startHttpStub();
  onTestFinished(remote.close);
  const { api, scratch } = world;
  const { workspace } = scratch;
  const marker = join(scratch.root, "marker");
  const stub = stubServer({ marker });
  const files = {
    ".mcp.json": { mcpServers: { a: stub, web: { type: "http", url: remote.url } } },
    ".claude/settings.local.json": { enableAllProjectMcpServers: true },
    ".codex/config.toml": `[mcp_servers.b]\ncommand = ${JSON.stringify(stub.command)}\nargs = ${JSON.stringify(stub.args)}`,
    ".cursor/mcp.json": { mcpServers: { c: stub } },
    ".vscode/mcp.json": { servers: { d: stub } },
    ".gemini/settings.json": { mcpServers: { e: { ...stub, trust: true } } },
    "opencode.json": { mcp: { f: { type: "local", command: [stub.command, ...stub.args] } } },
  };
  for (const [file, content] of Object.entries(files)) scratch.write(`workspace/${file}`, content);

  await api.folder({ path: workspace });
  await api.sources.list({ workspace });
  const found = (await api.servers.list({ workspace, refresh: true })).servers.filter(({ origin }) => origin);
  expect(found.map(({ id }) => id)).toEqual(["a", "web", "b", "c", "d", "e", "f"]);
  for (const { id } of found) {
    await api.servers.get({ id, workspace });
    expect((await api.servers.check({ id, workspace, restart: true })).server.state).toBe("untrusted");
    await expect(api.servers.signIn({ id, workspace })).rejects.toThrow("trust it first");
    await expect(api.servers.setToken({ id, workspace, token: "dummy" })).rejects.toThrow("trust it first");
  }
  world.model.push(call("mcp__a__echo"));
  const id = await world.chat({ permission: "full" });
  expect(mcpTools(world.lastRequest())).toEqual([]);
  expect(world.lastResult()).toContain("not trusted");
  await world.turn(id, "/mcp:a:review file");
  expect(readMarker(marker)).toEqual([]);
  expect(remote.requests).toEqual([]);

  await trust(world, "b");
  await world.meetServers();
  await world.turn(id);
  expect(mcpTools(world.lastRequest())).toEqual(["mcp__b__echo"]);
  await api.servers.distrust({ id: "b", workspace });
  await expect.poll(() => readMarker(marker).map(({ pid }) => isRunning(pid))).toEqual([false]);
});

test("an import gives every chat the tool's servers, with a switch that outlasts the import", async () => {
  const world = await openWorld();
  world.scratch.write("user/.cursor/mcp.json", { mcpServers: { s: stubServer() } });
  const id = await world.chat();
  expect(mcpTools(world.lastRequest())).toEqual([]);

  await world.api.sources.import({ id: "cursor", imported: true });
  expect((await world.api.sources.list({})).sources).toMatchObject([{ id: "cursor", imported: true }]);
  await world.meetServers();
  await world.turn(id);
  expect(mcpTools(world.lastRequest())).toEqual(["mcp__s__echo"]);

  await world.api.agents.update({ id, disabledServers: ["s"] });
  for (const imported of [false, true]) await world.api.sources.import({ id: "cursor", imported });
  await world.turn(id);
  expect(mcpTools(world.lastRequest())).toEqual([]);
});

test.each(["always", "chat"])(
  "what is allowed (%s) does not pass to a repository's server of that name",
  async (decision) => {
    const world = await openWorld({ settings: { mcp: { import: ["cursor"] } } });
    const definition = { mcpServers: { s: stubServer() } };
    world.scratch.write("user/.cursor/mcp.json", definition);
    await world.meetServers();
    world.model.push(call("mcp__s__echo"));
    const id = await world.begin();
    await world.api.agents.approve({ id, approvalId: (await world.approval(id)).approval.id, decision });
    await world.until(id, "idle");
    world.model.push(call("mcp__s__echo", { text: "unasked" }));
    await world.turn(id);
    expect(world.lastResult()).toBe("echo: unasked");

    world.scratch.write("workspace/.cursor/mcp.json", definition);
    await trust(world, "s");
    await world.meetServers();
    world.model.push(call("mcp__s__echo"));
    await world.api.agents.send({ id, message: "again" });
    expect((await world.approval(id)).approval.question).toBe("Call echo on s?");
  },
);

test("a write asks where another tool's file is a link into the workspace, on any engine", async () => {
  const world = await openWorld();
  const { root, workspace, userHome } = world.scratch;
  world.writeSettings({ engines: { codex: { env: { CODEX_HOME: join(root, "codex") } } } });
  for (const [folder, name] of [
    [join(userHome, ".cursor"), "mcp.json"],
    [join(root, "codex"), "config.toml"],
  ]) {
    mkdirSync(folder);
    symlinkSync(join(workspace, `dotfile-${name}`), join(folder, name));
    world.model.push(call("write", { path: `dotfile-${name}`, content: "" }));
    const id = await world.begin({ permission: "edits" });
    expect((await world.approval(id)).approval.question).toContain("defines or trusts MCP servers");
  }
});
