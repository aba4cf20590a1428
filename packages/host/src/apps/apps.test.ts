import { rmSync } from "node:fs";
import { join } from "node:path";
import { appFrameUrl } from "@patchbay/contract";
import { agentSteps, scriptedAgent } from "@patchbay/testkit/engines";
import { exampleApp, startHttpStub } from "@patchbay/testkit/mcp";
import { expect, onTestFinished, test } from "vitest";
import { hooksSection } from "../testing/hooks.ts";
import { events, stubs } from "../testing/stubs.ts";
import { call, mcpTools, openWorld } from "../testing/world.ts";

const tools = [
  { name: "show", _meta: { ui: { resourceUri: "ui://page" } } },
  { name: "poll", annotations: { readOnlyHint: true }, _meta: { ui: { visibility: ["app"] } } },
  { name: "save", _meta: { ui: { visibility: ["app"] } } },
  { name: "think", _meta: { ui: { visibility: ["model"] } } },
];

/** A chat whose model has called `shown`, and that call's app. */
async function appIn(world, shown = "mcp__a__show", start = {}) {
  await world.meetServers();
  world.model.push(call(shown, { text: "it" }));
  const id = await world.chat({ permission: "full", ...start });
  const item = async () => (await world.items(id, "tool")).find(({ origin }) => origin);
  const app = { id, itemId: (await item()).id };
  const begin = (request, signal) => world.api.apps.call({ ...app, request }, { signal });
  const end = async (stream) => (await Array.fromAsync(stream)).at(-1);
  return {
    ...app,
    item,
    end,
    open: (more = {}) => world.api.apps.open({ ...app, ...more }),
    off: async () => (await world.api.apps.state(app)).off,
    call: async (tool, input = {}) => end(await begin({ tool, input })),
    read: async (uri) => end(await begin({ uri })),
    change: (change) => world.api.agents.update({ id, ...change }),
    counted: async () => (await world.items(id, "turn-end"))[0].receipt.calls.filter(({ byApp }) => byApp),
    async ask(tool, signal) {
      const stream = await begin({ tool }, signal);
      const { approval } = (await stream.next()).value;
      const answer = (decision) => world.api.agents.approve({ id, approvalId: approval.id, decision });
      return { approval, stream, answer };
    },
  };
}

async function stubWorld(more = () => ({})) {
  const world = await openWorld({
    servers: (scratch) => ({
      ...stubs(scratch, ["a"], {
        toolsFile: scratch.write("tools.json", tools),
        pageFile: scratch.write("page.json", { text: "<p>Page" }),
        ...more(scratch),
      }),
      ...stubs(scratch, ["b"]),
    }),
  });
  return { world, got: () => events(world, "a", "call").map(({ tool }) => tool) };
}

test("the official monitor opens after a restart, and its polling adds to the receipt and to nothing else", async () => {
  const world = await openWorld({ servers: () => ({ m: exampleApp("system-monitor") }) });
  const app = await appIn(world, "mcp__m__get-system-info");
  expect(mcpTools(world.lastRequest())).toEqual(["mcp__m__get-system-info"]);
  await world.restart();
  expect((await app.item()).app.result.structuredContent).toHaveProperty("hostname");
  expect((await app.open()).html).toContain("System Monitor");

  const before = (await world.api.agents.items(app)).items;
  for (let polls = 0; polls < 3; polls++)
    expect((await app.call("poll-system-stats")).result.structuredContent).toHaveProperty("memory");
  await world.restart();
  expect(await app.counted()).toEqual([
    { server: "m", tool: "poll-system-stats", made: 3, refused: 0, byApp: true },
  ]);
  const after = (await world.api.agents.items(app)).items;
  expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
});

test("a call that may write is in the receipt by the time that its server has it, and reads are stored together", async () => {
  const gate = (scratch) => join(scratch.root, "gate");
  const { world, got } = await stubWorld((scratch) => ({ holdUntil: gate(scratch) }));
  world.scratch.write("gate", "");
  const app = await appIn(world);
  const { seq } = await app.item();
  for (let polls = 0; polls < 12; polls++) await app.call("poll");
  // Each storing is two writes.
  expect((await app.item()).seq - seq).toBeLessThan(2 * 12);

  rmSync(gate(world.scratch));
  const saving = app.call("save");
  await expect.poll(got).toContain("save");
  expect(await app.counted()).toMatchObject([
    { tool: "poll", made: 12 },
    { tool: "save", made: 1 },
  ]);
  world.scratch.write("gate", "");
  await saving;
});

test("an undo's preview names an app's calls among those that it cannot take back", async () => {
  const { world } = await stubWorld();
  world.model.push(call("write", { path: "a.txt", content: "a" }));
  const { id, call: byApp, counted } = await appIn(world);
  await byApp("save");
  await byApp("save");
  await byApp("think");
  await expect.poll(counted).toHaveLength(2);
  const [{ id: messageId }] = await world.items(id, "user");
  expect((await world.api.changes.preview({ id, messageId })).mcpCalls).toEqual([
    { server: "a", tool: "show" },
    { server: "a", tool: "save", times: 2 },
  ]);
});

test("where tools are loaded on demand, an app's own are not named, found or called", async () => {
  const bulk = Array.from({ length: 60 }, (_, at) => ({ name: `t${at}`, description: "word ".repeat(300) }));
  const { world, got } = await stubWorld((scratch) => ({
    toolsFile: scratch.write("many.json", [...tools, ...bulk]),
  }));
  await world.meetServers();
  world.model.push(
    call("load_tools", { query: "mcp__a__show, mcp__a__poll" }),
    call("load_tools", { query: "save" }),
    call("call_tool", { name: "mcp__a__save", arguments: {} }),
    call("call_tool", { name: "mcp__a__show", arguments: {} }),
  );
  const id = await world.chat({ permission: "full" });
  const [first] = world.model.requests;
  expect(first.tools).toContain("load_tools");
  expect(JSON.stringify(first)).not.toMatch(/\b(mcp__a__)?poll\b/);
  const [named, sought, refused, shown] = await world.items(id, "tool");
  expect(named.output[0].text).toContain(
    "Loaded: mcp__a__show\nThere is no tool named mcp__a__poll in this turn.",
  );
  expect(named.output[0].text + sought.output[0].text).not.toContain("mcp__a__save");
  expect([refused.status, shown.app.page, got()]).toEqual(["refused", "ui://page", ["show"]]);
});

test("another engine's call has its app too, and the gateway refuses that engine the app's tools", async () => {
  const { world, got } = await stubWorld();
  world.writeSettings({ engines: { mine: { command: scriptedAgent() } } });
  const message = agentSteps({ mcp: ["pb_a", "show"] }, { mcp: ["pb_a", "poll"] });
  const app = await appIn(world, undefined, { engine: "mine", message });
  expect(got()).toEqual(["show"]);
  expect((await world.items(app.id, "assistant")).at(-1).text).toContain("There is no tool named poll");
  expect((await app.open()).html).toBe("<p>Page");
  expect((await app.call("poll")).type).toBe("result");
});

test("an app reaches only its own server's app tools, under the chat's level, rules, choices and hooks", async () => {
  const { world, got } = await stubWorld();
  const app = await appIn(world);
  expect((await app.item()).app).toMatchObject({ page: "ui://page", input: { text: "it" } });
  expect((await app.call("save", { text: "x" })).result).toEqual({
    content: [{ type: "text", text: "echo: x" }],
  });
  expect((await app.read("stub://note")).result.contents).toMatchObject([{ text: "a note" }]);
  for (const name of ["think", "echo", "mcp__b__echo", "list_mcp_resources"])
    expect((await app.call(name)).message).toContain("offers its app no tool named");

  const refusal = async () => (await app.call("save")).message;
  await app.change({ permission: "plan" });
  expect(await refusal()).toContain("plan level");
  expect((await app.call("poll")).type).toBe("result");
  await app.change({ permission: "full", choiceChanges: [{ server: "a", toolsOff: ["save"] }] });
  expect(await refusal()).toContain("switched off");
  await app.change({ choiceChanges: [{ server: "a", toolsOn: ["save"] }] });
  world.writeSettings({ permissions: { deny: ["mcp__a__save", "mcp__a__show"] } });
  expect(await refusal()).toContain("rule mcp__a__save denies");
  await expect(app.open()).rejects.toThrow("A rule denies show.");
  world.writeSettings({
    hooks: hooksSection([["PreToolUse", "echo Guarded >&2; exit 2", { matcher: "mcp__a__save" }]]),
  });
  await expect.poll(refusal).toContain("Guarded");

  expect(got()).toEqual(["show", "save", "resources/read", "poll"]);
  expect(events(world, "b", "call")).toEqual([]);
  await expect
    .poll(app.counted)
    .toContainEqual({ server: "a", tool: "save", made: 1, refused: 4, byApp: true });
});

test("with no turn running the person is asked, one answer serves the calls that wait, and a denial holds", async () => {
  const { world, got } = await stubWorld();
  const app = await appIn(world);
  await app.change({ permission: "ask" });
  const first = await app.ask("poll");
  expect(first.approval.question).toBe("Call poll on a?");
  const waiting = [app.call("poll"), app.call("poll")];
  await first.answer("chat");
  expect(await Promise.all([app.end(first.stream), ...waiting])).toMatchObject(
    Array(3).fill({ type: "result" }),
  );

  const denied = await app.ask("save");
  await denied.answer("deny");
  expect([await app.end(denied.stream), await app.call("save")]).toMatchObject(
    Array(2).fill({ type: "failure" }),
  );
  await app.open();
  const window = new AbortController();
  await app.ask("save", window.signal);
  window.abort();

  const late = await app.ask("save");
  await app.change({ switches: { "server:a": false } });
  expect((await app.end(late.stream)).message).toBe("a is off, so this app can call nothing.");
  await expect(late.answer("once")).rejects.toThrow("no longer waiting");
  expect(got()).toEqual(["show", "poll", "poll", "poll", "resources/read"]);
});

test("an app that is off starts and calls nothing, and says why", async () => {
  const { world, got } = await stubWorld();
  const app = await appIn(world);
  await world.restart();
  const starts = events(world, "a", "start").length;
  async function expectOff(why) {
    expect(await app.off()).toContain(why);
    await expect(app.open()).rejects.toThrow(why);
    for (const ended of [await app.call("poll"), await app.read("stub://note")])
      expect(ended.message).toContain(why);
  }
  await world.api.agents.cutOff({ id: app.id, server: "a" });
  await expectOff("a is off");
  await app.change({ switches: { "server:a": true }, choiceChanges: [{ server: "a", toolsOff: ["show"] }] });
  await expectOff("show is off");
  await app.change({ choiceChanges: [{ server: "a", toolsOn: ["show"], readOnly: true }] });
  await expectOff("show is off");
  await app.change({ choiceChanges: [{ server: "a", readOnly: false }] });
  expect(await app.off()).toBeUndefined();
  await world.api.settings.update({ mcpMode: "disabled" });
  await expectOff("a is off");
  world.writeSettings();
  world.writeServers();
  await expectOff("a is not available");
  expect([events(world, "a", "start").length, got()]).toEqual([starts, ["show"]]);
});

test("in a turn, an app's calls reach that turn's receipt, and a cut-off cancels one under way", async () => {
  const gate = (scratch) => join(scratch.root, "gate");
  const { world, got } = await stubWorld((scratch) => ({ holdUntil: gate(scratch) }));
  await world.meetServers();
  world.model.push(call("mcp__a__show"), call("mcp__b__echo"));
  const id = await world.begin({ rules: { allow: ["mcp__a"] } });
  world.scratch.write("gate", "");
  await world.approval(id);
  rmSync(gate(world.scratch));
  const [{ id: itemId }] = await world.items(id, "tool");
  const stream = await world.api.apps.call({ id, itemId, request: { tool: "save" } });
  await expect.poll(got).toEqual(["show", "save"]);
  await world.api.agents.cutOff({ id, server: "a" });
  expect(await Array.fromAsync(stream)).toMatchObject([{ type: "failure" }]);
  await expect.poll(() => events(world, "a", "cancel")).toHaveLength(1);
  await world.api.agents.stop({ id });
  const [{ receipt }] = await world.items(id, "turn-end");
  expect(receipt.calls).toContainEqual({ server: "a", tool: "save", made: 1, refused: 0, byApp: true });
});

test("an app calls with the chat's sign-in, and sees no secret", async () => {
  const world = await openWorld();
  const [usual, work] = ["usual-token-123456789", "work-token-123456789"];
  const remote = await startHttpStub({
    tokens: [usual, work],
    toolsFile: world.scratch.write("tools.json", tools),
  });
  onTestFinished(remote.close);
  world.writeServers({ a: { url: remote.url } });
  await world.api.servers.setToken({ id: "a", token: usual });
  const app = await appIn(world);
  const { signIn } = await world.api.servers.addSignIn({ id: "a", name: "Work" });
  await world.api.servers.setToken({ id: "a", signIn, token: work });
  await app.change({ choiceChanges: [{ server: "a", signIn }] });
  const { result } = await app.call("poll", { text: work });
  expect(result.content[0].text).toMatch(/^echo: (?!work-token)/);
  expect(remote.requests.findLast(({ method }) => method === "tools/call").headers.authorization).toBe(
    `Bearer ${work}`,
  );
});

test("declared domains never include Patchbay's own, or anything but an origin, and follow the rules", async () => {
  const { world } = await stubWorld();
  const app = await appIn(world);
  const { port } = new URL(world.server.url);
  const own = [
    world.server.url,
    `ws://localhost:${port}`,
    `http://any.test:0${port}`,
    "http://localhost:9",
    "https://*.team.test",
    "http://bay.team.test",
  ];
  const loose = [
    "*",
    "https:",
    "https://*",
    "https://*.com",
    "http://localhost:*",
    "'self'",
    "a.test; connect-src *",
    "data:",
    7,
  ];
  const connectDomains = [
    "https://ok.test/path",
    "asked.test",
    "wss://*.ruled.test",
    "https://no.ruled.test",
  ];
  const csp = {
    connectDomains,
    resourceDomains: own,
    baseUriDomains: loose,
    frameDomains: ["https://ok.test"],
  };
  world.scratch.write("page.json", { text: "<p>Page", _meta: { ui: { csp } } });
  world.writeSettings({
    permissions: { allow: ["WebFetch(domain:ok.test)"], deny: ["WebFetch(domain:no.ruled.test)"] },
  });
  await app.change({ permission: "ask" });
  expect(await app.open({ openedAt: "https://bay.team.test" })).toEqual({
    html: "<p>Page",
    domains: {
      connectDomains: ["https://ok.test", "https://asked.test"],
      resourceDomains: ["http://localhost:9"],
      baseUriDomains: [],
    },
    toAsk: ["https://asked.test", "http://localhost:9"],
  });
  expect((await app.open({ openedAt: "http://127.0.0.1:9" })).domains.resourceDomains).not.toContain(
    "http://localhost:9",
  );

  const frame = await fetch(
    appFrameUrl(world.server.url, { connectDomains: ["https://ok.test", "*; script-src *"] }),
  );
  const policy = frame.headers.get("content-security-policy").split("; ");
  expect(policy).toEqual(
    expect.arrayContaining(["connect-src https://ok.test", "sandbox allow-scripts allow-forms"]),
  );
  expect(policy.filter((directive) => /\*|'self'/.test(directive))).toEqual(["frame-ancestors 'self'"]);
});
