import { existsSync } from "node:fs";
import { join } from "node:path";
import { isContractProcedure } from "@orpc/contract";
import { contract } from "@patchbay/contract";
import { startHttpStub, stubServer } from "@patchbay/testkit/mcp";
import { expect, onTestFinished, test } from "vitest";
import { call, openWorld } from "../testing/world.ts";

const routesOf = (node, path = []) =>
  isContractProcedure(node)
    ? [path.join(".")]
    : Object.entries(node).flatMap(([name, child]) => routesOf(child, [...path, name]));

/** In everything that is the owner's alone. */
const mark = "owners-own";

/** The owner has a turn that changed a file, one that waits for approval, a queued message and a sign-in. */
async function ownersWorld() {
  const remote = await startHttpStub();
  onTestFinished(remote.close);
  const world = await openWorld({
    // Should the guard on installing an engine break, nothing is downloaded.
    env: { npm_config_offline: "true" },
    settings: { mcp: { registry: remote.url } },
    servers: () => ({
      local: { ...stubServer(), env: { TOKEN: `${mark}-variable` } },
      remote: { url: remote.url },
    }),
  });
  const { api, scratch } = world;
  await world.meetServers();
  await api.servers.setToken({ id: "remote", token: `${mark}-sign-in` });
  await api.presets.save({ name: mark, disabledServers: ["remote"] });
  const config = { type: "openai-compatible", baseURL: world.model.baseURL };
  await api.providers.save({ id: "test", config, apiKey: `${mark}-key` });
  const { attachment } = await api.attachments.upload({
    name: mark,
    mediaType: "text/plain",
    base64: btoa(mark),
  });

  await api.rules.add({
    rule: `Bash(${mark})`,
    effect: "allow",
    scope: "project",
    workspace: scratch.workspace,
  });
  await api.agents.delete({ id: await world.chat({ message: mark }) });
  const [{ id: removal }] = (await api.removed.list({})).removals;
  world.model.push(call("write", { path: "a.txt", content: "a" }), { text: mark });
  const id = await world.chat({ message: mark, permission: "edits", attachments: [attachment.id] });
  world.model.push({ ...call("mcp__local__echo", { text: mark }), usage: { input: 7000, output: 7 } });
  const { messageId } = await api.agents.send({ id, message: mark });
  const waiting = await world.approval(id);
  // What a step used is stored a moment after it.
  await expect.poll(async () => (await api.agents.get({ id })).agent.context.tokens).toBe(7007);
  const queued = await api.agents.send({ id, message: mark });

  const state = async () => ({
    agents: await api.agents.list({}),
    items: await api.agents.items({ id }),
    removed: await api.removed.list({}),
    rules: await api.rules.list({}),
    presets: await api.presets.list({}),
    attachment: await api.attachments.read({ id: attachment.id }),
    credential: (await api.servers.get({ id: "remote" })).server.credential,
    files: ["patchbay/mcp.json", "patchbay/settings.json", "workspace/a.txt"].map(scratch.read),
  });
  return {
    world,
    state,
    id,
    messageId,
    queuedId: queued.messageId,
    waiting,
    attachment: attachment.id,
    removal,
  };
}

/** For every route: what a second account sends, naming the owner's things where it can, and what must come of it. */
function attempts({ world, id, messageId, queuedId, waiting, attachment, removal }) {
  const { workspace, root } = world.scratch;
  const remote = { id: "remote", workspace };
  const message = "hello";
  const changed = { id, path: "a.txt", version: "any" };
  return {
    NOT_FOUND: {
      "agents.start": { workspace, message, attachments: [attachment] },
      "agents.get": { id },
      "agents.choices": { id },
      capabilities: { agentId: id },
      "agents.update": { id, title: "taken", disabledServers: ["local"] },
      "agents.delete": { id, discardWork: true },
      "agents.send": { id, message },
      "agents.reviseQueued": { id, messageId: queuedId, message },
      "agents.resend": { id, messageId: queuedId },
      "agents.withdraw": { id, messageId: queuedId },
      "agents.rewind": { id, messageId, message },
      "agents.fork": { id, itemId: messageId },
      "agents.items": { id },
      "agents.watch": { id },
      "agents.stop": { id },
      "agents.approve": { id, approvalId: waiting.approval.id, decision: "once" },
      "agents.answer": { id, itemId: waiting.id, action: "decline" },
      "agents.background": { id, itemId: waiting.id },
      "agents.stopJob": { id, itemId: waiting.id },
      "agents.cutOff": { id, server: "local" },
      "agents.toolList": { id, toolList: "any" },
      "apps.state": { id, itemId: waiting.id },
      "apps.open": { id, itemId: waiting.id },
      "apps.call": { id, itemId: waiting.id, request: { tool: "echo" } },
      "presets.save": { name: "copy", agentId: id },
      "presets.delete": { name: mark },
      "presets.setDefault": { workspace, preset: mark },
      "agents.export": { id },
      "agents.grant": { id },
      "rules.remove": { id: "any", agentId: id },
      "changes.list": { id },
      "changes.preview": { id, messageId },
      "changes.undo": { id, messageId, direction: "undo" },
      "changes.review": { id, scope: "chat" },
      "changes.contents": { ...changed, scope: "chat" },
      "changes.startOpinion": { id, scope: "chat" },
      "changes.stopOpinion": { id },
      "changes.stage": changed,
      "changes.unstage": changed,
      "changes.revert": changed,
      "worktrees.setUp": { id },
      "worktrees.preview": { id, way: "apply" },
      "worktrees.apply": { id },
      "worktrees.handOver": { id, way: "apply" },
      "attachments.read": { id: attachment },
      "saved.pickUp": { id: "owners", workspace },
      "removed.restore": { id: removal },
      "removed.discard": { id: removal },
    },
    FORBIDDEN: {
      "servers.save": { name: "new", definition: { type: "stdio", ...stubServer() } },
      "servers.paste": { json: JSON.stringify({ mcpServers: { new: stubServer() } }) },
      "servers.remove": { id: "local" },
      "servers.setSecret": { id: "local", name: "TOKEN", value: "adas" },
      "registry.search": { query: "any" },
      "registry.refresh": undefined,
      "registry.plan": { from: { server: "any/any" } },
      "registry.install": { from: { server: "any/any" }, name: "new", fingerprint: "any" },
      "registry.upload": { base64: "" },
      "registry.download": { server: "any/any", way: 0 },
      "registry.discard": { id: "any" },
      "integrations.install": { id: "linear" },
      "integrations.hide": { id: "linear", hidden: true },
      "setup.import": { source: "cursor", imported: true },
      "setup.file": { source: "cursor", id: "skill:any" },
      "setup.newSkill": { name: "new", description: "New", instructions: "New" },
      "rules.add": { rule: "Bash", effect: "allow", scope: "everywhere" },
      "sources.import": { id: "cursor", imported: true },
      "settings.update": { mcpMode: "disabled" },
      "providers.save": { id: "test", config: { type: "openai", baseURL: world.model.baseURL } },
      "providers.remove": { id: "test" },
      "terminals.list": { id },
      "terminals.open": { id },
      "terminals.read": { id, terminalId: "any" },
      "terminals.write": { id, terminalId: "any", data: "a" },
      "terminals.resize": { id, terminalId: "any", cols: 80, rows: 24 },
      "terminals.close": { id, terminalId: "any" },
      "providers.local": undefined,
      "editors.list": undefined,
      "editors.locate": { workspace, paths: ["a.ts"] },
      "editors.open": { id: "code", workspace },
      "engines.install": { name: "codex" },
      ...Object.fromEntries(Object.keys(contract.ship).map((name) => [`ship.${name}`, { id }])),
      "accounts.list": undefined,
      "accounts.add": { name: "eve" },
      "accounts.revoke": { name: "ada" },
      "worktrees.merge": { id },
      checkData: undefined,
      exportData: { file: join(root, "export") },
    },
    /** Open to every account, with an answer or a refusal that shows nothing of the owner's. */
    reached: {
      "agents.list": {},
      "removed.list": {},
      "saved.list": { workspace },
      "removed.empty": {},
      "agents.search": { query: mark },
      "servers.list": { workspace },
      "servers.get": { id: "local", workspace },
      "servers.check": { id: "local", workspace },
      "servers.signIn": remote,
      "servers.cancelSignIn": remote,
      "servers.setToken": { ...remote, token: "adas" },
      "servers.signOut": remote,
      "servers.addSignIn": { ...remote, name: "work" },
      "servers.removeSignIn": { ...remote, signIn: "work" },
      "presets.list": { workspace },
      "servers.trust": { ...remote, fingerprint: "none" },
      "servers.distrust": remote,
      "servers.askAgain": { id: "local", tool: "echo" },
      "integrations.list": undefined,
      "rules.list": {},
      "setup.list": { workspace },
      "setup.trustables": { workspace },
      "setup.trust": { workspace, fingerprints: [], trusted: true },
      "sources.list": { workspace },
      "settings.get": undefined,
      "providers.models": { id: "test" },
      "engines.list": { workspace },
      "engines.check": { name: "codex" },
      "attachments.upload": { name: "a", mediaType: "text/plain", base64: "" },
      "worktrees.branches": { workspace },
      folder: { path: workspace },
      files: { workspace, query: "" },
      transcribe: { mediaType: "audio/webm", base64: "" },
      events: undefined,
      browserLink: undefined,
    },
  };
}

async function attempt(api, route, input) {
  try {
    const answer = await route.split(".").reduce((node, name) => node[name], api)(input);
    return { answer: answer[Symbol.asyncIterator] ? (await answer.next()).value : answer };
  } catch ({ code, message }) {
    return { code, message };
  }
}

test("a second account finds and changes nothing of the owner's, on any route or stream of the contract", async () => {
  const owners = await ownersWorld();
  const { world, id } = owners;
  const plan = attempts(owners);
  // A new route fails here until it is in `attempts`. If every account may use it, list it in guests.ts too.
  expect(Object.values(plan).flatMap(Object.keys).sort()).toEqual(routesOf(contract).sort());

  const before = await owners.state();
  const { api } = await world.guest("ada");
  const events = await api.events();
  expect((await api.servers.get({ id: "remote" })).server.credential).toBeUndefined();

  const seen = [];
  for (const [expected, inputs] of Object.entries(plan)) {
    for (const [route, input] of Object.entries(inputs)) {
      const outcome = await attempt(api, route, input);
      // A refusal may repeat the name that was sent.
      if (expected !== "NOT_FOUND") seen.push(outcome);
      if (expected !== "reached") expect(outcome.code, route).toBe(expected);
      else expect(outcome.code ?? "", route).not.toMatch(/FORBIDDEN|INTERNAL/);
    }
  }
  for (const route of ["servers.list", "servers.get"])
    expect((await attempt(api, route, { id: "local", agentId: id })).code, route).toBe("NOT_FOUND");
  // Signing in to an integration installs it.
  expect((await attempt(api, "servers.addSignIn", { id: "linear", name: "work" })).code).toBe("FORBIDDEN");
  const { home } = world.scratch;
  expect(existsSync(join(home, "outputs", id))).toBe(true);
  seen.push(await attempt(api, "files", { workspace: home, query: "" }));
  seen.push(await attempt(api, "folder", { path: join(home, "outputs") }));
  expect(await owners.state()).toEqual(before);
  expect(existsSync(plan.FORBIDDEN.exportData.file)).toBe(false);

  // The owner's chat runs to its end and is deleted. The account's own turn then marks how far to read.
  await world.api.agents.approve(plan.NOT_FOUND["agents.approve"]);
  await world.until(id, "idle");
  await world.api.agents.delete({ id });
  const { agent } = await api.agents.start({ workspace: world.scratch.workspace, message: "mine" });
  for await (const event of events) {
    seen.push(event);
    if (event.type === "turn-ended" && event.id === agent.id) break;
  }
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${mark}|${id}|${world.server.token}`));
  expect(world.lastRequest().raw).not.toContain(mark);
  expect((await world.api.agents.list({})).agents).toEqual([]);
});

test("a second account's sign-in follows the owner's rename of its server, and goes with its removal", async () => {
  const { url, close } = await startHttpStub();
  onTestFinished(close);
  const world = await openWorld({ servers: () => ({ old: { url } }) });
  const { api } = await world.guest("ada");
  await api.servers.setToken({ id: "old", token: "adas" });
  const server = { name: "new", definition: { type: "http", url } };
  await world.api.servers.save({ ...server, replaces: "old" });
  expect((await api.servers.get({ id: "new" })).server.credential).toBe("token");
  await world.api.servers.remove({ id: "new" });
  await world.api.servers.save(server);
  expect((await api.servers.get({ id: "new" })).server.credential).toBeUndefined();
});
