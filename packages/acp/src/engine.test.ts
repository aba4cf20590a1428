import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  type Access,
  type CallContext,
  type ExternalTurn,
  noInstructions,
  Refusal,
  textResult,
} from "@patchbay/engine";
import { Processes } from "@patchbay/system";
import { createScratch, isRunning } from "@patchbay/testkit";
import { type AgentStep, agentSteps, readAgentLog, scriptedAgent } from "@patchbay/testkit/engines";
import { expect, onTestFinished, test, vi } from "vitest";
import { claudeCode } from "./adapters/claude-code.ts";
import { opencode } from "./adapters/opencode.ts";
import { AcpEngine } from "./engine.ts";
import type { Timings } from "./timings.ts";

/** The engine on a scripted agent. Accesses are recorded, and those that mention "forbidden" are refused. */
function open(timings: Partial<Timings> = {}, adapter = claudeCode) {
  const scratch = createScratch();
  const processes = new Processes();
  const log = join(scratch.root, "agent.log");
  const engine = new AcpEngine(adapter, {
    processes,
    timings,
    onFacts() {},
    openGateway: async () => ({
      token: "token",
      hookUrl: "http://127.0.0.1/hooks",
      entries: [{ name: "pb_alpha", url: "http://127.0.0.1/pb_alpha", tools: [] }],
      shows: () => true,
      serve: () => () => {},
      announce: async () => {},
      close: async () => {},
    }),
  });
  onTestFinished(() =>
    engine
      .close()
      .then(() => processes.close())
      .then(scratch.remove),
  );

  const history: unknown[] = [];
  const said: string[] = [];
  const calls: string[] = [];
  const accesses: Access[] = [];
  function run(
    steps: AgentStep[],
    { agentId = "chat", model = "default", signal = new AbortController().signal } = {},
  ) {
    const context: CallContext = {
      id: "call",
      signal,
      async authorize(access) {
        accesses.push(access);
        if (JSON.stringify(access).includes("forbidden")) throw new Refusal("No.");
      },
      progress() {},
      output() {},
      elicit: async () => ({ action: "cancel" }),
    };
    const turn: ExternalTurn = {
      agentId,
      launch: { command: scriptedAgent({ log }), env: scratch.env, data: scratch.home },
      message: agentSteps(...steps),
      attachments: [],
      messageId: "message",
      earlier: [],
      notes: [],
      history: [...history],
      workspace: scratch.workspace,
      permission: "ask",
      model,
      hiddenPaths: [],
      tools: [],
      hooked: () => undefined,
      ownSkills: [],
      setup: {
        skills: [],
        subagents: [],
        instructions: noInstructions,
        everySkill: async () => [],
      },
      mask: (text) => text,
      authorizeUnasked: async () => {},
      servers: { offer: async () => ({ servers: [], tools: [] }), call: async () => textResult("") },
      worker: () => turn,
      delegate: () => Promise.reject(new Refusal("No.")),
      async emit(event) {
        if (event.type === "history") history.push(...event.entries);
        if (event.type === "item" && "text" in event.body) said.push(event.body.text);
      },
      runTool(call, work) {
        calls.push(call.name);
        return work(context).catch(() => textResult("", { isError: true }));
      },
    };
    return engine.run(turn, signal);
  }
  const alive = () => readAgentLog(log, "start").map(({ pid }) => isRunning(pid));
  return { scratch, run, said, calls, accesses, alive, heard: (event: string) => readAgentLog(log, event) };
}

test.each([
  ["freeze", { heartbeat: 20, deafBeats: 3, silentBeats: 1e9 }],
  ["stall", { heartbeat: 20, deafBeats: 1e9, silentBeats: 3 }],
] as const)("an adapter that hangs (%s) is shut down, and the turn is interrupted", async (step, timings) => {
  const { run, alive } = open(timings);
  expect(await run([step])).toEqual({
    outcome: "interrupted",
    engineFailed: true,
    reason: expect.objectContaining({ code: expect.stringContaining("stopped answering") }),
  });
  await expect.poll(alive).toEqual([false]);
});

test("a running call may be silent for any time, and an adapter that ignores Stop is ended and then resumed", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const heartbeat = 100_000;
  const { run, calls, alive, heard } = open({ heartbeat, deafBeats: 1e9, silentBeats: 200, stop: 50 });
  const stop = new AbortController();
  const update = { sessionUpdate: "tool_call", toolCallId: "1", title: "sleep", status: "in_progress" };
  const turn = run([{ update }, "stall"], { signal: stop.signal });
  await expect.poll(() => calls).toEqual(["sleep"]);
  await vi.advanceTimersByTimeAsync(220 * heartbeat);
  stop.abort();
  expect(await turn).toEqual({ outcome: "stopped" });
  expect(await run([])).toEqual({ outcome: "done" });
  expect(heard("session/resume")).toHaveLength(1);
  expect(alive()).toEqual([false, true]);
});

test("Stop ends a turn whose adapter froze while it was idle", async () => {
  const { run, heard, alive } = open({ request: 1e9, stop: 50 });
  await run([]);
  for (const { pid } of heard("start")) process.kill(pid, "SIGSTOP");
  const stop = new AbortController();
  const turn = run([], { model: "small", signal: stop.signal });
  await setImmediate();
  stop.abort();
  expect(await turn).toEqual({ outcome: "stopped" });
  await expect.poll(alive).toEqual([false]);
});

test("an engine that would wait a usage limit out in silence fails with it", async () => {
  const { failureInLog } = opencode;
  const { run } = open(
    { heartbeat: 20, deafBeats: 1e9, silentBeats: 1e9, limitBeats: 3 },
    { ...claudeCode, failureInLog },
  );
  const log =
    'level=ERROR message="stream error" agent=patchbay error.error="AI_APICallError: Usage limit reached"';
  expect(await run([{ log }, "stall"])).toMatchObject({
    cause: "usage-limit",
    reason: { values: { why: "Usage limit reached" } },
  });
});

test("an idle adapter stops", async () => {
  const { run, alive } = open({ idle: 10 });
  await run([]);
  await expect.poll(alive).toEqual([false]);
});

test("only the three most recently used adapters are kept", async () => {
  const { run, alive } = open();
  for (const agentId of ["a", "b", "c", "d"]) await run([], { agentId });
  await expect.poll(alive).toEqual([false, true, true, true]);
});

test("a patch is allowed only if each of its files is, and never for always", async () => {
  const { run, said, calls } = open();
  const patch = (toolCallId: string, ...paths: string[]): AgentStep => ({
    ask: { toolCallId, kind: "edit", locations: paths.map((path) => ({ path })) },
  });
  await run([patch("1", "a", "b"), patch("2", "a", "forbidden")]);
  expect(said).toEqual(["allow_once", "reject_once"]);
  expect(calls).toEqual(["edit", "edit", "edit", "edit"]);
});

test("what an engine asks for reaches the policy as what it really does", async () => {
  const { run, accesses, scratch } = open();
  const asks = [
    { kind: "search", name: "Glob", rawInput: { pattern: "../user/**/*.pem" } },
    { kind: "read", rawInput: { command: "cat x", cwd: "/etc" } },
    { kind: "fetch", name: "WebFetch", rawInput: { url: "x" } },
    { kind: "other", name: "mcp__stray__run", rawInput: { server: "pb_alpha" } },
    { kind: "other", name: "mcp__pb_alpha__echo" },
    { kind: "think", name: "Agent" },
  ] as const;
  await run(asks.map((ask, index) => ({ ask: { ...ask, toolCallId: String(index) } })));
  expect(accesses).toMatchObject([
    { kind: "read", path: scratch.workspace },
    { kind: "read", path: scratch.userHome },
    { kind: "shell", command: 'cd "/etc" && cat x' },
    { kind: "engine-tool", name: "WebFetch", readOnly: true },
    { kind: "engine-tool", name: "mcp__stray__run", readOnly: false },
  ]);
});
