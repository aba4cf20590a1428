import { existsSync } from "node:fs";
import { join } from "node:path";
import { isRunning } from "@patchbay/testkit";
import { agentSteps, readAgentLog, scriptedAgent } from "@patchbay/testkit/engines";
import { describe, expect, test } from "vitest";
import { hooksSection } from "../testing/hooks.ts";
import { events, stubs } from "../testing/stubs.ts";
import { call, mcpTools, openWorld } from "../testing/world.ts";
import { findingsIn } from "./findings.ts";
import { reviewRequest } from "./request.ts";

const never = new Promise(() => {});
const together = (...steps) => ({ calls: steps.flatMap(({ calls }) => calls) });
const requestOf = (world, prompt) =>
  world.model.requests.findLast(({ messages }) => messages[0].text === prompt);
const resultsOf = ({ messages }) => messages.filter(({ role }) => role === "tool").map(({ text }) => text);
const has = (world, name) => existsSync(join(world.scratch.workspace, name));

/** Codex is the scripted agent, and Claude Code is not installed. */
async function openTwo(options = {}, settings = {}) {
  const world = await openWorld(options);
  const [log, signedOutIf] = ["agent.log", "signed-out"].map((name) => join(world.scratch.root, name));
  world.writeSettings({ engines: { codex: { command: scriptedAgent({ log, signedOutIf }) } }, ...settings });
  await world.meetServers();
  return {
    world,
    heard: (event) => readAgentLog(log, event),
    adaptersLeft: () => readAgentLog(log, "start").filter(({ pid }) => isRunning(pid)),
    async answer(id, decision) {
      const item = await world.approval(id);
      await world.api.agents.approve({ id, approvalId: item.approval.id, decision });
      await expect
        .poll(async () => (await world.items(id, "tool")).map(({ approval }) => approval?.id))
        .not.toContain(item.approval.id);
      return item;
    },
  };
}

const editing = (path) => ({
  ask: { toolCallId: path, kind: "edit", content: [{ type: "diff", path, newText: "new" }] },
});

describe("task", () => {
  const servers = (scratch) =>
    stubs(scratch, ["a", "b", "off"], { tools: ["echo", "look"], readOnly: ["look"] });

  test("a read-only worker with one server can do no more, even at the full level", async () => {
    const { world } = await openTwo({ servers });
    world.scratch.write("workspace/seen.txt", "plain words");
    world.model.push(
      call("task", { prompt: "Look", servers: ["a"], read_only: true }),
      together(
        ...["a__look", "a__echo", "b__look", "off__look"].map((name) => call(`mcp__${name}`, { text: "x" })),
        call("write", { path: "written", content: "x" }),
        call("shell", { command: "touch touched" }),
        call("shell", { command: "cat seen.txt" }),
      ),
      { text: "Report" },
    );
    const id = await world.chat({ permission: "full", disabledServers: ["off"] });

    const worker = requestOf(world, "Look");
    expect(mcpTools(worker)).toEqual(["mcp__a__look"]);
    expect(worker.tools.filter((name) => /write|edit|task|job_stop/.test(name))).toEqual([]);
    const [, ...calls] = await world.items(id, "tool");
    expect(calls.map(({ status }) => status).join()).toBe(
      "done,refused,refused,refused,refused,refused,done",
    );
    expect(resultsOf(worker).at(-1)).toContain("plain words");
    expect(["a", "b", "off"].map((server) => events(world, server, "call").length)).toEqual([1, 0, 0]);
    expect(["written", "touched"].filter((name) => has(world, name))).toEqual([]);
    expect(world.lastResult()).toBe("Report");
  });

  test("a read-only worker is still asked about what its chat is asked about", async () => {
    const { world, answer } = await openTwo({ servers });
    world.model.push(call("task", { prompt: "Look", read_only: true }), call("mcp__a__look", { text: "x" }));
    const id = await world.begin({ permission: "ask" });
    expect((await answer(id, "deny")).origin).toEqual({ server: "a", tool: "look" });
    await world.until(id, "idle");
    expect(events(world, "a", "call")).toEqual([]);
  });

  test("what cannot start says why, and the tool keeps its bytes", async () => {
    const { world, heard } = await openTwo({ servers }, { permissions: { deny: ["Task(codex)"] } });
    const task = (more) => call("task", { prompt: "Never", ...more });
    const wrong = [
      { servers: ["off", "nope", "a"] },
      { engine: "nope" },
      { engine: "Claude Code" },
      { engine: "codex" },
    ];
    world.model.push(together(...wrong.map(task)));
    const id = await world.chat({ permission: "full", disabledServers: ["off"] });
    expect(resultsOf(world.lastRequest())).toEqual([
      expect.stringMatching(/off in this chat, or unknown: "off", "nope"\. It has "a", "b"/),
      expect.stringMatching(/no engine "nope".*set up: builtin, codex\.$/),
      expect.stringMatching(/not installed.*patchbay engines install claude-code/),
      expect.stringContaining("Task(codex) denies this"),
    ]);
    expect([requestOf(world, "Never"), ...heard("start")]).toEqual([undefined]);

    const definition = () =>
      JSON.stringify(world.lastRequest().body.tools.find((tool) => tool.function.name === "task"));
    const before = definition();
    world.writeSettings();
    await world.api.agents.update({ id, disabledServers: ["a"] });
    await world.turn(id);
    expect(definition()).toBe(before);
  });

  test("a worker on another engine waits for trust, gets only its servers, asks the person, and is gone afterwards", async () => {
    const models = { "test/m": { price: { input: 1, output: 1 } } };
    const { world, heard, answer, adaptersLeft } = await openTwo({ servers }, { models });
    world.model.push(
      call("task", { engine: "codex", servers: ["b"], prompt: agentSteps(editing("new.txt")) }),
    );
    const id = await world.begin({ permission: "ask" });
    const trust = await world.approval(id);
    expect([trust.name, heard("start")]).toEqual(["trust_folder", []]);
    await answer(id, "once");
    expect(await answer(id, "once")).toMatchObject({ name: "write", parentId: trust.parentId });
    await world.until(id, "idle");

    expect(Object.keys(JSON.parse(heard("start")[0].params.CODEX_CONFIG).mcp_servers).sort()).toEqual([
      "patchbay",
      "pb_b",
    ]);
    expect(world.lastResult()).toBe("allow_once");
    expect(adaptersLeft()).toEqual([]);
    expect(await world.items(id, "turn-end")).toMatchObject([{ outcome: "done", costPartial: true }]);

    world.model.push(
      call("task", { engine: "codex", read_only: true, prompt: agentSteps(editing("other.txt")) }),
    );
    await world.turn(id);
    expect(world.lastResult()).toBe("reject_once");
  });

  test("the chat goes on after its worker's engine crashes or is signed out, and Stop ends one", async () => {
    const { world, heard, adaptersLeft } = await openTwo();
    const task = (...steps) => call("task", { engine: "codex", prompt: agentSteps(...steps) });
    const begun = {
      update: { sessionUpdate: "tool_call", toolCallId: "1", title: "Think", status: "in_progress" },
    };
    world.model.push(task(begun, "crash"), task("wait"));
    const id = await world.begin({ permission: "full" });
    await expect
      .poll(() => heard("session/prompt").some(({ params }) => params.prompt[0].text.includes("wait")))
      .toBe(true);
    expect(world.lastResult()).toMatch(/Codex stopped unexpectedly.*Start another/s);
    expect((await world.items(id, "tool")).map(({ status }) => status)).toEqual([
      "error",
      "interrupted",
      "running",
    ]);
    await world.api.agents.stop({ id });
    expect(adaptersLeft()).toEqual([]);

    world.scratch.write("signed-out", "");
    world.model.push(task());
    await world.turn(id);
    expect(world.lastResult()).toMatch(/Codex is not signed in.*codex login/);
    expect((await world.items(id, "turn-end")).map(({ outcome }) => outcome)).toEqual(["stopped", "done"]);
  });

  test("an engine that cannot be confined gets a task only on the person's word, and the receipt says so", async () => {
    const { world, answer } = await openTwo({}, { engines: { mine: { command: scriptedAgent() } } });
    const task = call("task", { engine: "mine", read_only: true, prompt: agentSteps(editing("new.txt")) });
    world.model.push(task);
    const id = await world.chat({ permission: "plan" });
    expect(world.lastResult()).toContain("plan level");
    await expect(
      world.api.changes.startOpinion({ id, scope: "chat", model: "mine/default" }),
    ).rejects.toThrow("not trusted on mine");

    await world.api.agents.update({ id, permission: "edits" });
    world.model.push(task);
    await world.api.agents.send({ id, message: "again" });
    expect((await answer(id, "once")).approval.question).toContain("cannot keep its own servers");
    expect((await answer(id, "once")).name).toBe("trust_folder");
    await world.until(id, "idle");
    expect(world.lastResult()).toBe("reject_once");
    expect((await world.items(id, "turn-end")).map(({ receipt }) => receipt?.unconfined)).toEqual([
      undefined,
      true,
    ]);
  });

  test("a worker on another engine is under the turn's caps", async () => {
    const { world, heard } = await openTwo();
    world.model.push(call("task", { engine: "codex", prompt: "Never" }));
    const id = await world.chat({ permission: "full", terms: { maxSteps: 1 } });
    expect((await world.items(id, "notice")).at(-1).text).toContain("cap on steps");
    expect(heard("start")).toEqual([]);
  });
});

describe("a review", () => {
  const answerOf = (...findings) => ({ text: JSON.stringify({ findings }) });

  async function openChanged(options, settings) {
    const two = await openTwo(options, settings);
    const { world } = two;
    world.model.push(
      call("shell", {
        command:
          "printf 'one\\ntwo\\n' > a.ts; echo TOKEN=$((6*7))-kept-quiet > .env.local; echo ruled-$((6*7)) > ruled.txt",
      }),
    );
    const id = await world.chat({ permission: "full" });
    const latest = async () => (await world.items(id, "review")).at(-1);
    const start = (model = "test/other") => world.api.changes.startOpinion({ id, scope: "chat", model });
    async function review(model) {
      await start(model);
      await expect.poll(async () => (await latest()).status).not.toBe("running");
      return latest();
    }
    return { ...two, id, latest, start, review };
  }

  test("gets the diff without secrets, can only read, and its findings and cost are kept", async () => {
    const settings = {
      models: { "test/other": { price: { input: 1, output: 0 } } },
      permissions: { deny: ["Read(ruled.txt)"] },
    };
    const { world, id, review, latest } = await openChanged({ servers: (scratch) => stubs(scratch, ["a"]) });
    world.writeSettings({
      ...settings,
      hooks: hooksSection([["PreToolUse", "echo Guarded >&2; exit 2", { matcher: "Grep" }]]),
    });
    const usage = { input: 10_000, output: 0 };
    world.model.push(
      {
        ...together(
          call("read", { path: "a.ts" }),
          call("read", { path: ".env.local" }),
          call("grep", { pattern: "one" }),
          call("write", { path: "written", content: "x" }),
          call("shell", { command: "touch touched" }),
          call("mcp__a__echo", { text: "x" }),
        ),
        usage,
      },
      {
        ...answerOf({ path: "a.ts", line: 2, text: "Wrong" }, { path: "b.ts", line: 9, text: "Elsewhere" }),
        usage,
      },
    );
    const done = await review();

    const request = world.lastRequest();
    expect([request.model, request.tools]).toEqual(["other", ["read", "grep", "glob", "web_fetch"]]);
    expect(request.messages[0].text).toContain('## "a.ts" (added)\n1 +one\n2 +two');
    expect(request.raw).not.toMatch(/kept-quiet|ruled-42/);
    expect(resultsOf(request).slice(0, 3)).toEqual(
      [/two/, /nobody can be asked/, /Guarded/].map((each) => expect.stringMatching(each)),
    );
    expect([has(world, "written"), has(world, "touched"), events(world, "a", "call")]).toEqual([
      false,
      false,
      [],
    ]);
    expect(done).toMatchObject({ status: "done", reviewer: "test/other", tokens: 20_000, cost: 0.02 });
    expect(done.leftOut).toBeGreaterThan(0);
    expect(done.findings).toMatchObject([
      { path: "a.ts", lines: "2", code: ["+two"], under: { side: "additions", line: 2 }, text: "Wrong" },
      { path: "b.ts", lines: "9", code: [], text: "Elsewhere" },
    ]);
    await expect.poll(async () => (await world.api.agents.get({ id })).agent.cost).toBe(0.02);

    await world.restart();
    expect(await latest()).toEqual(done);
    await world.turn(id);
    expect(world.lastRequest().raw).not.toContain("Elsewhere");
  });

  test("says when it found nothing, could not be read, failed or cannot start", async () => {
    const { world, id, review, start, adaptersLeft } = await openChanged();
    world.model.push(answerOf(), { text: "Looks fine to me" }, { error: { status: 402 } });
    const empty = await review();
    expect([empty.status, empty.findings, empty.cost]).toEqual(["done", [], undefined]);
    expect(await review()).toMatchObject({ status: "unreadable", answer: "Looks fine to me" });
    expect(await review()).toMatchObject({
      status: "failed",
      reason: expect.stringContaining("out of credit"),
    });
    world.scratch.write("signed-out", "");
    expect(await review("codex/default")).toMatchObject({
      reviewer: "Codex",
      reason: expect.stringContaining("codex login"),
    });
    expect(adaptersLeft()).toEqual([]);
    await expect(start("claude-code/default")).rejects.toThrow("not installed");
    await expect(world.api.changes.startOpinion({ id, scope: "uncommitted" })).rejects.toThrow(
      "No changes to review",
    );
    expect(await world.items(id, "review")).toHaveLength(4);
  });

  test("outlasts a turn, and ends when it is stopped or the host is", async () => {
    const { world, id, start, latest } = await openChanged();
    const asked = () => world.model.requests.filter(({ model }) => model === "other").length;
    world.model.push({ hold: never });
    await start();
    await expect.poll(asked).toBe(1);
    await expect(start()).rejects.toThrow("A review is running");
    await world.turn(id);
    expect((await latest()).status).toBe("running");
    await world.api.changes.stopOpinion({ id });
    expect((await latest()).status).toBe("stopped");

    world.model.push({ hold: never });
    await start();
    await world.restart();
    expect((await world.items(id, "review")).map(({ status }) => status)).toEqual(["stopped", "stopped"]);
  });

  const file = {
    path: "a.ts",
    status: "modified",
    version: "v",
    patch: "@@ -4,3 +4,3 @@\n same\n-old\n+new\n last\n",
  };
  const list = (finding) =>
    JSON.stringify({ findings: [{ path: "a.ts", text: "Bad", ...finding }] }, null, 1);

  test.each([
    [`Here:\n\`\`\`json\n${list({ line: "5" })}\n\`\`\`\nThat is {all}.`, { lines: "5", code: ["+new"] }],
    [`I looked. ${list({ line: 5, removed: true })} Done.`, { removed: true, code: ["-old"] }],
    [list({ path: "/work/a.ts", line: 4, end_line: 6 }), { path: "a.ts", lines: "4-6", under: { line: 6 } }],
    [list({ path: "./a.ts", line: 6, end_line: 90 }), { lines: "6", code: [" last"] }],
    [list({ line: 70, end_line: 72 }), { lines: "70-72", code: [] }],
    [list({ path: null, line: null }), { path: "", lines: "", text: "Bad" }],
  ])("reads %j", (answer, finding) => {
    expect(findingsIn(answer, [file], "/work")).toMatchObject([finding]);
  });

  test.each(["", "{}", '{"findings":[{"path":"a.ts"}]}', list({}).slice(0, -5)])(
    "does not take %j for no findings",
    (answer) => {
      expect(findingsIn(answer, [file], "/work")).toBeUndefined();
    },
  );

  test("a file that does not fit is named, and crowds out no other", () => {
    const long = { ...file, path: "lock", patch: `@@ -0,0 +1,20000 @@\n${"+a line\n".repeat(20_000)}` };
    const { prompt, shown } = reviewRequest([long, file]);
    expect(shown).toEqual([file]);
    expect(prompt).toMatch(/4 {2}same\n5 -old\n5 \+new.*too long to show: "lock"$/s);
  });
});
