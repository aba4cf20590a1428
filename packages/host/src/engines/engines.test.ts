import { rmSync } from "node:fs";
import { join } from "node:path";
import { isRunning } from "@patchbay/testkit";
import { type AgentOptions, agentSteps, readAgentLog, scriptedAgent } from "@patchbay/testkit/engines";
import { stubServer } from "@patchbay/testkit/mcp";
import { describe, expect, test } from "vitest";
import { openWorld, type WorldOptions } from "../testing/world.ts";

const full = { engine: "claude-code", permission: "full" } as const;

/** Each engine is the scripted agent. Its files are named relative to the workspace, where it runs. */
async function openScripted(agent: AgentOptions = {}, options: WorldOptions = {}) {
  const world = await openWorld(options);
  const log = join(world.scratch.root, "agent.log");
  const launch = { command: scriptedAgent({ log, ...agent }), env: { OWN: "yes" } };
  world.writeSettings({
    model: undefined,
    providers: {},
    engines: { "claude-code": launch, codex: launch, mine: launch },
  });
  return {
    world,
    heard: (event: string) => readAgentLog(log, event),
    notices: async (id: string) => (await world.items(id, "notice")).map(({ text }) => text),
    outcomes: async (id: string) => (await world.items(id, "turn-end")).map(({ outcome }) => outcome),
    async answer(id: string, decision: "once" | "deny") {
      const approval = (await world.approval(id))?.approval;
      await world.api.agents.approve({ id, approvalId: approval?.id ?? "", decision });
      await world.until(id, "idle");
      return approval;
    },
  };
}

test("a chat needs no provider, and its engine gets its own key and no other", async () => {
  const env = { ANTHROPIC_API_KEY: "anthropic-key", OPENAI_API_KEY: "openai-key" };
  const { world, heard } = await openScripted({}, { env });
  const id = await world.chat({ ...full, message: "hello" });
  expect((await world.api.agents.get({ id })).agent.model).toBe("claude-code/default");
  expect(await world.items(id, "assistant")).toMatchObject([{ text: "heard: hello" }]);
  const given = heard("start")[0]?.params;
  expect(given).toMatchObject({ ANTHROPIC_API_KEY: "anthropic-key", OWN: "yes" });
  expect(Object.keys(given ?? {}).filter((name) => /OPENAI|PATCHBAY_HOME/.test(name))).toEqual([]);
});

test("neither engine gives up on a call that takes a day", async () => {
  const { world, heard } = await openScripted({}, { servers: () => ({ alpha: stubServer() }) });
  const day = 86_400;
  await world.meetServers();
  await world.chat(full);
  const { env } = heard("session/new")[0].params._meta.claudeCode.options.settings;
  expect(Number(env.MCP_TOOL_TIMEOUT)).toBeGreaterThan(day * 1000);
  expect(env.CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT).toBe("0");

  await world.chat({ ...full, engine: "codex" });
  const { mcp_servers: servers } = JSON.parse(heard("start").at(-1).params.CODEX_CONFIG);
  for (const name of ["pb_alpha", "patchbay"]) expect(servers[name].tool_timeout_sec).toBeGreaterThan(day);
});

test.each([
  [{}, "subscription", undefined],
  [{ ANTHROPIC_BASE_URL: "http://127.0.0.1:9" }, "key", "anthropic-key"],
])("with a subscription, a key and %j, the %s is billed", async (address, billed, key) => {
  const env = { ANTHROPIC_API_KEY: "anthropic-key", ...address };
  const { world, heard } = await openScripted({ subscription: "max" }, { env });
  expect(await world.api.engines.check({ name: "claude-code" })).toMatchObject({ engine: { billed } });
  expect(heard("start")[0].params.ANTHROPIC_API_KEY).toBe(key);
});

test("the first chat on an engine in a folder asks for trust, and nothing starts until it is given", async () => {
  const { world, heard, notices, answer } = await openScripted();
  await world.chat(full);
  const id = await world.begin({ engine: "claude-code" });
  expect(await answer(id, "deny")).toMatchObject({
    detail: world.scratch.workspace,
    choices: ["once", "deny"],
  });
  expect(await notices(id)).toEqual([expect.stringMatching(/is not trusted.*--permission full/)]);
  expect(heard("start")).toHaveLength(1);

  await world.api.agents.send({ id, message: "again" });
  await answer(id, "once");
  await world.turn(id, "third");
  const prompts = heard("session/prompt").map(({ params }) => params.prompt.map(({ text }) => text));
  expect(prompts.slice(1)).toEqual([["go", "again"], ["third"]]);
  await world.restart();
  const next = await world.chat({ engine: "claude-code", permission: "plan" });
  expect(await world.items(next, "tool")).toEqual([]);
  expect((await answer(await world.begin({ engine: "codex" }), "once"))?.question).toContain("Codex");
});

test("an adapter is kept between turns, and replaced with a new token when the servers change", async () => {
  const { world, heard } = await openScripted(
    {},
    { servers: () => ({ alpha: stubServer(), beta: stubServer() }) },
  );
  await world.meetServers();
  const id = await world.chat(full);
  await world.turn(id);
  expect(heard("start")).toHaveLength(1);

  await world.api.agents.update({ id, disabledServers: ["alpha"] });
  await world.turn(id);
  const [first, second] = heard("start");
  expect(isRunning(first?.pid ?? 0)).toBe(false);
  expect(second?.params.PATCHBAY_GATEWAY_TOKEN).not.toBe(first?.params.PATCHBAY_GATEWAY_TOKEN);
  expect(heard("session/resume")[0]?.params).toMatchObject({
    sessionId: heard("session/prompt")[0]?.params.sessionId,
    mcpServers: [{ name: "pb_beta" }, { name: "patchbay" }],
    _meta: { claudeCode: { options: { strictMcpConfig: true } } },
  });

  await world.api.agents.delete({ id });
  expect(isRunning(second?.pid ?? 0)).toBe(false);
});

test("a crash interrupts the turn and its calls, keeps the key out of the notice, and the next message resumes", async () => {
  const { world, heard, notices, outcomes } = await openScripted(
    {},
    { env: { ANTHROPIC_API_KEY: "a-secret-key" } },
  );
  const running = {
    sessionUpdate: "tool_call",
    toolCallId: "1",
    title: "make",
    status: "in_progress",
    rawInput: { command: "make" },
  };
  const id = await world.chat({ ...full, message: agentSteps({ update: running }, "crash") });
  expect(await notices(id)).toEqual([
    "Claude Code stopped unexpectedly (exit code 3). Send a message to resume.\nOut of cheese. Key: •••secret•••",
  ]);
  expect(await world.items(id, "tool")).toMatchObject([{ name: "shell", status: "interrupted" }]);
  await world.turn(id);
  expect(await outcomes(id)).toEqual(["interrupted", "done"]);
  expect(heard("session/resume")).toHaveLength(1);
});

test("an adapter that is killed while it asks takes its question with it", async () => {
  const { world, heard, outcomes, answer } = await openScripted();
  const id = await world.begin({ engine: "claude-code" });
  await answer(id, "once");
  const ask = { toolCallId: "1", kind: "execute", rawInput: { command: "make" } } as const;
  await world.api.agents.send({ id, message: agentSteps({ ask }) });
  await world.approval(id);
  for (const { pid } of heard("start")) process.kill(pid, "SIGKILL");
  await world.until(id, "idle");
  expect(await outcomes(id)).toEqual(["done", "interrupted"]);
  expect((await world.items(id, "tool")).at(-1)).toMatchObject({ name: "shell", status: "interrupted" });
});

test("a signed-out engine says how to sign in, and works once the person has", async () => {
  const { world, notices, outcomes } = await openScripted({ signedOutIf: "out" });
  const flag = world.scratch.write("workspace/out", "");
  const id = await world.chat({ ...full, engine: "codex" });
  expect(await notices(id)).toEqual([expect.stringContaining("Codex is not signed in. Run `codex login`")]);
  rmSync(flag);
  await world.turn(id);
  expect(await outcomes(id)).toEqual(["failed", "done"]);
});

test("a conversation that the engine has lost begins again from the transcript, with a warning", async () => {
  const { world, heard, notices, outcomes } = await openScripted({ forgetfulIf: "." });
  const id = await world.chat(full);
  await world.restart();
  await world.turn(id);
  expect(await notices(id)).toEqual([expect.stringContaining("no longer has this chat's conversation")]);
  expect(JSON.stringify(heard("session/prompt").at(-1))).toContain("<agent>\\nheard: go");
  expect(await outcomes(id)).toEqual(["done", "done"]);
});

test.each([
  ["its own servers cannot be listed", { listing: "oops" }, { engine: "codex" }, /could not be listed/],
  ["it stays in a looser mode", { ignoreMode: true }, {}, /could not be put in its "default" mode/],
  ["it has no such model", {}, { model: "claude-code/huge" }, /"huge"\. It offers: large, small/],
  ["the message is /mcp", {}, { message: "/mcp disable x" }, /Use the MCP button/],
] as const)("nothing is sent to an engine when %s", async (_, agent, start, reason) => {
  const { world, heard, notices, outcomes } = await openScripted(agent);
  const id = await world.chat({ ...full, ...start });
  expect(await notices(id)).toEqual([expect.stringMatching(reason)]);
  expect(await outcomes(id)).toEqual(["failed"]);
  expect(heard("session/prompt")).toEqual([]);
});

test("a message that would steer is queued, Stop keeps the adapter, and what it cannot do is refused", async () => {
  const { world, heard, outcomes } = await openScripted();
  const id = await world.begin({ ...full, message: agentSteps("wait") });
  await expect.poll(() => heard("session/prompt")).toHaveLength(1);
  await world.api.agents.send({ id, message: "also", steer: true });
  const [first, second] = await world.items(id, "user");
  expect(second?.delivery).toBe("queued");
  await world.api.agents.stop({ id });
  await world.turn(id);
  expect(await outcomes(id)).toEqual(["stopped", "done"]);
  expect(heard("start")).toHaveLength(1);

  const rewind = world.api.agents.rewind({ id, messageId: first?.id ?? "", message: "other" });
  await expect(rewind).rejects.toThrow("an earlier message cannot be edited");
  await expect(world.api.agents.update({ id, model: "nobody/small" })).rejects.toThrow("claude-code/default");
});

test("the list starts nothing, and a check fills in models, efforts and commands, without /mcp", async () => {
  const { world, heard } = await openScripted();
  const { engines } = await world.api.engines.list({});
  expect(
    engines.map(({ name, state, checked, supports }) => [name, state, checked, supports.steering]),
  ).toEqual([
    ["builtin", "ready", true, true],
    ["claude-code", "ready", false, false],
    ["codex", "ready", false, false],
    ["opencode", expect.any(String), false, false],
    ["gemini", expect.any(String), false, false],
    ["mine", "ready", false, false],
  ]);
  expect(heard("start")).toEqual([]);
  expect((await world.api.engines.check({ name: "codex" })).engine).toMatchObject({
    models: [{ id: "default" }, { id: "large" }, { id: "small" }],
    efforts: ["medium", "high"],
    commands: [{ name: "review" }],
  });
  expect(heard("start").map(({ pid }) => isRunning(pid))).toEqual([false]);
});

test("a mistaken or missing command is named", async () => {
  const { world, notices } = await openScripted();
  world.writeSettings({
    engines: { "claude-code": { command: ["no-such-adapter"] }, codex: { command: [] } },
  });
  expect(await notices(await world.chat(full))).toEqual([
    expect.stringContaining('no command "no-such-adapter"'),
  ]);
  await expect(world.begin({ engine: "codex" })).rejects.toThrow("engines.codex.command");
});

test("an engine does not start while its entry in settings.json is unknown", async () => {
  const { world, heard, notices } = await openScripted();
  const id = await world.chat(full);
  await world.restart(async () => world.scratch.write("patchbay/settings.json", '{ "engines": '));
  await world.turn(id);
  expect((await notices(id)).at(-1)).toContain("settings.json has a mistake");
  expect(heard("start")).toHaveLength(1);
});

test("a note waits through a command and a crash, and is then told once", async () => {
  const { world, heard } = await openScripted();
  const id = await world.chat(full);
  await world.sql(`update coding_agent set notes = '["It was undone."]'`);
  for (const message of ["/review", agentSteps("crash"), "/src/a.ts is wrong", "again"])
    await world.turn(id, message);
  const noted = heard("session/prompt").map(({ params }) => JSON.stringify(params).includes("It was undone"));
  expect(noted).toEqual([false, false, true, true, false]);
});

test("an engine is held to its caps as far as it reports", async () => {
  const { world, notices } = await openScripted();
  const round = (toolCallId: string) => [
    { update: { sessionUpdate: "tool_call", toolCallId, title: "Look", status: "in_progress" } },
    { update: { sessionUpdate: "tool_call_update", toolCallId, status: "completed" } },
  ];
  const cost = { amount: 2, currency: "USD" };
  const spend = { update: { sessionUpdate: "usage_update", used: 1, size: 9, cost } };
  const said = async (start: object) => (await notices(await world.chat({ ...full, ...start }))).join();
  const twoRounds = [...round("a"), ...round("b")];
  expect(await said({ message: agentSteps(...twoRounds, "wait"), terms: { maxSteps: 2 } })).toMatch(/steps/);
  expect(await said({ message: agentSteps(...twoRounds), terms: { maxSteps: 3 } })).toBe("");
  expect(await said({ message: agentSteps(spend), terms: { maxCost: 1 } })).toMatch(/cap of \$1/);
  expect(await said({ engine: "codex", terms: { maxCost: 1 } })).toMatch(/not known/);
});

test("a folder's trust lapses when its settings, or a script that they name, change", async () => {
  const { world, heard, answer } = await openScripted();
  const { scratch } = world;
  const write = (settings: object) => scratch.write("workspace/.claude/settings.json", settings);
  async function asked(start: object = {}) {
    const id = await world.begin({ engine: "claude-code", ...start });
    return (await answer(id, "once"))?.detail;
  }
  await asked();
  const deny = ["Read(./private)"];
  write({ permissions: { allow: ["Bash"], deny }, hooks: { Stop: [] } });
  expect(await world.items(await world.chat({ engine: "claude-code" }), "tool")).toEqual([]);

  write({ apiKeyHelper: "./key.sh", env: { MY_TOKEN: "a-long-token-0123456789" }, permissions: { deny } });
  scratch.write("workspace/key.sh", "echo one");
  await world.chat(full);
  const given = () => heard("session/new").at(-1)?.params._meta.claudeCode.options;
  expect(given().settings).not.toHaveProperty("apiKeyHelper");
  const job = { engine: "claude-code", rules: { ignoreOtherAllows: true }, terms: { unattended: true } };
  expect(await world.items(await world.chat(job), "turn-end")).toMatchObject([{ outcome: "done" }]);
  expect(given().settings).not.toHaveProperty("apiKeyHelper");
  const detail = await asked();
  expect(detail).toContain('.claude/settings.json: apiKeyHelper = "./key.sh"');
  expect(detail).not.toContain("a-long-token");
  expect(given()).toMatchObject({
    settings: { apiKeyHelper: "./key.sh" },
    env: { MY_TOKEN: expect.any(String) },
  });
  scratch.write("workspace/key.sh", "echo two");
  expect(await asked()).toBe(detail);

  await asked({ engine: "codex" });
  scratch.write("workspace/.codex/config.toml", 'notify = ["./tell"]');
  expect(await asked({ engine: "codex" })).toContain("notify");
});

describe("an agent that settings.json defines", () => {
  const mine = { engine: "mine", permission: "full" } as const;

  test.each([
    ["speaks HTTP and resumes", undefined, "session/resume"],
    ["only starts commands and loads", { loadSession: true }, "session/load"],
  ])(
    "and that %s has the chat's servers, is asked about once, and goes on",
    async (_, capabilities, resume) => {
      const { world, heard, answer } = await openScripted(
        { capabilities },
        {
          env: { OPENAI_API_KEY: "openai-key" },
          servers: () => ({ alpha: stubServer(), beta: stubServer() }),
        },
      );
      await world.meetServers();
      const id = await world.begin({ engine: "mine" });
      await answer(id, "once");
      const echo = agentSteps({ mcp: ["pb_alpha", "echo", { text: "hi" }] });
      await world.api.agents.send({ id, message: echo });
      expect((await answer(id, "once"))?.question).toBe("Call echo on alpha?");
      expect((await world.items(id, "tool")).slice(1)).toMatchObject([
        { origin: { server: "alpha" }, status: "done" },
      ]);

      const ask = {
        toolCallId: "1",
        kind: "execute",
        title: "pb_alpha_echo",
        rawInput: { command: "make" },
      } as const;
      await world.api.agents.send({ id, message: agentSteps({ ask }) });
      await answer(id, "deny");
      await world.api.agents.update({ id, disabledServers: ["alpha"] });
      await world.turn(id, echo);
      expect(heard(resume)).toMatchObject([
        { params: { mcpServers: [{ name: "pb_beta" }, { name: "patchbay" }] } },
      ]);
      const said = (await world.items(id, "assistant")).map(({ text }) => text);
      expect(said).toEqual(["heard: go", "echo: hi", "reject_once", "not called"]);
      expect(heard("start")[0].params).not.toHaveProperty("OPENAI_API_KEY");
      expect(heard("session/set_config_option")).toEqual([]);
    },
  );

  test.each([
    ["cannot resume", { capabilities: {} }],
    ["has lost the conversation", { capabilities: { loadSession: true }, forgetfulIf: "." }],
  ])("and that %s begins again, and nothing is claimed of it", async (_, agent) => {
    const { world, heard, notices } = await openScripted(agent);
    const id = await world.chat(mine);
    for (const { pid } of heard("start")) process.kill(pid, "SIGKILL");
    // Until the host has reaped it, one of its threads may still hold the pipes open.
    for (const { pid } of heard("start"))
      await expect.poll(() => Promise.try(() => process.kill(pid, 0)).catch(() => false)).toBe(false);
    await world.turn(id);
    expect(await notices(id)).toEqual([expect.stringContaining("no longer has this chat's conversation")]);
    expect(heard("session/resume")).toEqual([]);
    expect((await world.items(id, "turn-end")).at(-1)).toMatchObject({
      outcome: "done",
      receipt: { unconfined: true },
    });
    expect((await world.api.capabilities({ agentId: id })).unconfined).toBe(true);
    expect((await world.api.capabilities({ engine: "codex" })).unconfined).toBeUndefined();
  });

  test("is named with its mistake, and is gone with its entry", async () => {
    const { world, notices } = await openScripted();
    const id = await world.chat(mine);
    await expect(world.api.engines.install({ name: "mine" })).rejects.toThrow("cannot install it");
    world.writeSettings({
      engines: { bare: {}, wrong: { command: "agent --acp" }, "a/b": { command: ["x"] } },
    });
    await expect(world.begin({ engine: "bare" })).rejects.toThrow("engines.bare.command has to list");
    await expect(world.begin({ engine: "wrong" })).rejects.toThrow("engines.wrong.command");
    expect(JSON.stringify((await world.api.settings.get({})).problems)).toContain(
      "engines.a/b: Name an engine",
    );
    await expect(world.api.agents.send({ id, message: "again" })).rejects.toThrow('no engine named "mine"');
    expect(await notices(id)).toEqual([]);
  });
});

test("opencode is not started by a command with which its own servers cannot be listed", async () => {
  const { world, heard, outcomes } = await openScripted();
  const log = join(world.scratch.root, "agent.log");
  world.writeSettings({ engines: { opencode: { command: scriptedAgent({ log }) } } });
  const id = await world.chat({ ...full, engine: "opencode" });
  expect([await outcomes(id), heard("start")]).toEqual([["failed"], []]);
  expect(JSON.stringify(await world.api.agents.items({ id }))).toContain(
    "engines.opencode.command has to list",
  );
});

test("a usage limit is told from other failures", async () => {
  const { world, notices } = await openScripted();
  const id = await world.chat(full);
  const failures = [
    { code: -32603, message: "Internal error: You've hit your limit · resets 3pm" },
    {
      code: -32603,
      message: "Internal error",
      data: { message: "Stop.", codexErrorInfo: "usageLimitExceeded" },
    },
    { code: 429, message: "Try again later." },
    { code: -32603, message: "Internal error: Context limit reached" },
  ];
  for (const fail of failures) await world.turn(id, agentSteps({ fail }));
  const causes = (await world.items(id, "turn-end")).map(({ cause }) => cause);
  expect(causes).toEqual([undefined, "usage-limit", "usage-limit", "usage-limit", undefined]);
  expect((await notices(id))[0]).toBe(
    "Claude Code has reached a usage limit: You've hit your limit · resets 3pm",
  );
});
