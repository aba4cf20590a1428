import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { masked } from "@patchbay/system";
import { isRunning } from "@patchbay/testkit";
import { expect, test } from "vitest";
import { answers, decides, type HookEntry, heard, hooksSection, listen } from "../testing/hooks.ts";
import { events, stubs } from "../testing/stubs.ts";
import { call, openWorld, type WorldOptions } from "../testing/world.ts";

async function worldOf(entries: HookEntry[], options: WorldOptions = {}) {
  const world = await openWorld({
    ...options,
    settings: { hooks: hooksSection(entries), ...options.settings },
  });
  const path = (name: string) => join(world.scratch.workspace, name);
  return {
    world,
    path,
    results: () =>
      world.lastRequest()?.messages.flatMap(({ role, text }) => (role === "tool" ? text : [])) ?? [],
    shown: async (id: string) =>
      (await world.items(id, "hook")).map(({ outcome, text }) => `${outcome}: ${text}`),
  };
}

test("a script sees Claude Code's names and absolute paths, however the model spelled the call", async () => {
  const { world, path } = await worldOf(
    [
      ["PreToolUse", listen],
      ["PostToolUse", `${listen}; env > "$HOME/env"`, { matcher: "Bash" }],
    ],
    { servers: (scratch) => stubs(scratch, ["docs"]), env: { OPENAI_API_KEY: "sk-dummy-key-123456" } },
  );
  await world.meetServers();
  world.model.push(
    call("shell", { cmd: ["bash", "-c", "echo hi"], timeout_seconds: 90 }),
    call("write", { filename: "a.txt", text: "one two" }),
    call("edit", { path: "a.txt", old: "one", new: "1" }),
    call("read", { path: "./a.txt" }),
    call("grep", { query: "two", ignore_case: true }),
    call("mcp__docs__echo", { text: "x" }),
    call("task", { prompt: "look" }),
    call("glob", { pattern: "*.txt" }),
  );
  const id = await world.chat({ permission: "full" });

  const all = heard(world.scratch);
  const file_path = path("a.txt");
  expect(all.map((each) => [each.tool_name, each.tool_input])).toEqual([
    ...Array(2).fill(["Bash", { command: "echo hi", timeout: 90_000 }]),
    ["Write", { file_path, content: "one two" }],
    ["Edit", { file_path, old_string: "one", new_string: "1" }],
    ["Read", { file_path }],
    ["Grep", { pattern: "two", "-i": true }],
    ["mcp__docs__echo", { text: "x" }],
    ["Task", { prompt: "look", subagent_type: "general-purpose" }],
    ["Glob", { pattern: "*.txt" }],
  ]);
  expect(all[1]).toMatchObject({
    session_id: id,
    cwd: world.scratch.workspace,
    hook_event_name: "PostToolUse",
    permission_mode: "bypassPermissions",
    tool_use_id: all[0]?.tool_use_id,
    tool_response: { stdout: expect.stringMatching(/^hi/) },
  });
  expect(all.at(-1)).toMatchObject({ agent_id: all.at(-2)?.tool_use_id, agent_type: "general-purpose" });
  const lines = readFileSync(String(all[0]?.transcript_path), "utf8").trim().split("\n");
  expect(lines.slice(0, 3).map((line) => JSON.parse(line).message.content)).toMatchObject([
    "go",
    [{ type: "tool_use", name: "Bash" }],
    [{ type: "tool_result", is_error: false }],
  ]);
  expect(world.scratch.read("user/env")).toContain(`CLAUDE_PROJECT_DIR=${world.scratch.workspace}\n`);
  expect(world.scratch.read("user/env")).not.toMatch(/PATCHBAY_|sk-dummy/);
  expect(await world.items(id, "hook")).toEqual([]);
  expect((await world.items(id, "turn-end"))[0]?.receipt?.used).toHaveLength(2);
});

test("a guard on Edit|Write stops each way to a file, a patch and a worker too", async () => {
  const guard = `if grep -q '"file_path":"[^"]*locked'; then echo "Hands off" >&2; exit 2; fi`;
  const { world, path, results } = await worldOf([["PreToolUse", guard, { matcher: "Edit|Write" }]]);
  world.scratch.write("workspace/locked", "x\n");
  world.scratch.write("workspace/free", "x\n");
  const patch = (body: string) =>
    call("apply_patch", { input: `*** Begin Patch\n*** Add File: new\n+n\n${body}\n*** End Patch` });
  world.model.push(
    call("edit", { path: "locked", edits: [{ old_text: "x", new_text: "y" }] }),
    patch("*** Delete File: locked"),
    patch("*** Update File: free\n*** Move to: locked2"),
    call("task", { prompt: "try" }),
    call("write", { path: "locked3", content: "z" }),
  );
  const id = await world.chat({ permission: "full", model: "test/gpt-5" });

  expect(results().slice(0, 3)).toEqual(Array(3).fill(expect.stringContaining("blocked this:\nHands off")));
  expect(["new", "locked2", "locked3"].map(path).filter(existsSync)).toEqual([]);
  expect(world.scratch.read("workspace/locked")).toBe("x\n");
  const task = (await world.items(id, "tool")).find(({ name }) => name === "task");
  expect((await world.items(id, "hook")).map(({ outcome, parentId }) => [outcome, parentId])).toEqual([
    ...Array(3).fill(["blocked", undefined]),
    ["blocked", task?.id],
  ]);
  expect((await world.api.agents.export({ id })).markdown).toMatch(
    /hook "PreToolUse.* blocked this: Hands off/,
  );
});

test("a changed input is what runs and what is shown", async () => {
  const change = (updatedInput: unknown) => decides({ permissionDecision: "allow", updatedInput });
  const { world, path, results } = await worldOf(
    [
      ["PreToolUse", change({ command: "pwd" }), { matcher: "Bash" }],
      ["PreToolUse", change({ file_path: "sub/b", content: "new" }), { matcher: "Write" }],
      ["PreToolUse", change({ text: "theirs" }), { matcher: "mcp__.*" }],
    ],
    { servers: (scratch) => stubs(scratch, ["docs"]) },
  );
  await world.meetServers();
  world.model.push(
    call("write", { path: "a", content: "old" }),
    call("shell", { command: "false", workdir: "sub" }),
    call("mcp__docs__echo", { text: "mine" }),
  );
  const id = await world.chat({ permission: "ask" });

  expect([existsSync(path("a")), world.scratch.read("workspace/sub/b")]).toEqual([false, "new"]);
  expect(results()[1]?.trim()).toBe(path("sub"));
  expect(JSON.stringify(events(world, "docs", "call"))).toMatch(/^(?!.*mine).*theirs/);
  expect((await world.items(id, "tool"))[1]?.input).toEqual({ command: "pwd", workdir: "sub" });
  expect((await world.items(id, "hook")).map(({ outcome }) => outcome)).toEqual(Array(3).fill("changed"));
});

test("a hook's allow does not reach past Plan, a grant, or a question that is asked every time", async () => {
  const { world, path } = await worldOf([
    ["PreToolUse", decides({ permissionDecision: "allow" })],
    ["PermissionRequest", decides({ decision: { behavior: "allow" } })],
  ]);
  world.model.push(call("write", { path: "a", content: "x" }));
  await world.chat({ permission: "plan" });
  world.model.push(call("write", { path: "a", content: "x" }));
  await world.chat({ permission: "ask", rules: { ignoreOtherAllows: true }, terms: { unattended: true } });
  expect(existsSync(path("a"))).toBe(false);

  world.model.push(call("write", { path: ".mcp.json", content: "{}" }));
  expect((await world.approval(await world.begin({ permission: "edits" })))?.name).toBe("write");
});

test("a hook can ask at the full level, and answer a question in the person's place", async () => {
  const verdict = `if grep -q good; then ${decides({ decision: { behavior: "allow" } })}; else ${decides({ decision: { behavior: "deny", message: "Not that" } })}; fi`;
  const { world, results } = await worldOf([
    [
      "PreToolUse",
      decides({ permissionDecision: "ask", permissionDecisionReason: "Sure?" }),
      { matcher: "Glob" },
    ],
    ["PermissionRequest", verdict, { matcher: "Bash" }],
  ]);
  world.model.push(call("shell", { command: "expr good" }), call("shell", { command: "expr bad" }));
  await world.chat({ permission: "ask" });
  expect(results()).toEqual([expect.stringMatching(/^good/), expect.stringContaining("Not that")]);

  world.model.push(call("glob", { pattern: "*" }));
  const id = await world.begin({ permission: "full" });
  const approval = (await world.approval(id))?.approval;
  expect(approval).toMatchObject({ question: expect.stringContaining("Sure?"), choices: ["once", "deny"] });
  await world.api.agents.approve({ id, approvalId: String(approval?.id), decision: "deny" });
  await world.until(id, "idle");
  expect((await world.items(id, "tool"))[0]?.status).toBe("refused");
});

test("what a formatter changes is told to the model, and undone with the turn", async () => {
  const format = `tr a-z A-Z < a > "$HOME/a" && cp "$HOME/a" a && echo made > report`;
  const { world, path, results } = await worldOf([["PostToolUse", format, { matcher: "Edit|Write" }]]);
  world.model.push(
    call("write", { path: "a", content: "one\n" }),
    call("write", { path: "a", content: "two\n" }),
  );
  const id = await world.chat({ permission: "full" });

  expect(results()[0]).toContain("-one\n+ONE");
  expect(world.scratch.read("workspace/a")).toBe("TWO\n");
  const [end] = await world.items(id, "turn-end");
  expect(end?.changes?.files).toBe(2);
  await world.api.changes.undo({ id, messageId: String(end?.messageId), direction: "undo" });
  expect(["a", "report"].map(path).filter(existsSync)).toEqual([]);
});

test("one that hangs, fails or floods costs only itself", async () => {
  const key = "sk-dummy-key-123456";
  const { world, results, shown } = await worldOf(
    [
      ["UserPromptSubmit", `cat "$HOME/key"; head -c 6000000 /dev/zero | tr '\\0' x`],
      ["PreToolUse", "sleep 60", { timeout: 0.1 }],
      ["PreToolUse", "echo oops >&2; exit 1"],
      ["PostToolUse", `sleep 60 & ${answers({ decision: "block", reason: "Lint it" })}`],
    ],
    { env: { OPENAI_API_KEY: key } },
  );
  world.scratch.write("user/key", key);
  world.model.push(call("shell", { command: "echo ran" }), call("shell", { command: "echo too" }));
  const id = await world.chat({ permission: "full" });

  expect(results()[0]).toMatch(/^ran.*Lint it/s);
  const [context, ...rest] = await shown(id);
  expect(context).toMatch(new RegExp(`^context: ${masked}x+\\n\\[Cut after 10000`));
  expect(world.lastRequest()?.raw).not.toContain(key);
  expect(rest.sort()).toEqual([
    "failed: It did not finish within 0.1 s, and was stopped.",
    "failed: It exited with code 1: oops",
    ...Array(2).fill("objected: Lint it"),
  ]);
  const { capabilities } = await world.api.capabilities({ agentId: id });
  expect(capabilities.find(({ id }) => id === "hook:PreToolUse/sleep")?.reason).toMatch(/within 0.1 s/);
});

test("Stop ends a running hook, and a hook can stop the turn", async () => {
  const { world, path, shown } = await worldOf([
    ["PreToolUse", 'echo $$ > "$HOME/pid"; exec sleep 600', { matcher: "Write", timeout: 600 }],
    ["PostToolUse", answers({ continue: false, stopReason: "Enough" })],
  ]);
  world.model.push(call("write", { path: "a", content: "x" }));
  const id = await world.begin({ permission: "full" });
  await expect.poll(() => world.scratch.read("user/pid")).toMatch(/\d\n/);
  await world.api.agents.stop({ id });
  await expect.poll(() => isRunning(Number(world.scratch.read("user/pid")))).toBe(false);
  expect(existsSync(path("a"))).toBe(false);

  world.model.push(call("shell", { command: "true" }));
  await world.turn(id);
  expect(world.model.requests).toHaveLength(2);
  expect(await shown(id)).toEqual(["stopped: Enough"]);
  expect((await world.items(id, "tool")).at(-1)?.status).toBe("done");
  expect((await world.items(id, "turn-end")).at(-1)?.outcome).toBe("stopped");
});

test("a repository's hook runs only while it is on, trusted, and as it was when trusted", async () => {
  const { world, shown } = await worldOf([]);
  const { scratch } = world;
  const { workspace } = scratch;
  scratch.write("workspace/check.sh", listen);
  const hooks = hooksSection([["PostToolUse", 'sh "$CLAUDE_PROJECT_DIR/check.sh"']]);
  scratch.write("workspace/.claude/settings.json", { hooks });
  const look = call("glob", { pattern: "*" });
  world.model.push(look);
  const id = await world.chat({ permission: "full" });

  const [found] = (await world.api.setup.trustables({ workspace })).trustables;
  await world.api.setup.trust({ workspace, fingerprints: [String(found?.fingerprint)], trusted: true });
  world.model.push(look);
  await world.chat({ switches: { [`hook:${found?.name}`]: false } });
  expect(heard(scratch)).toEqual([]);

  world.model.push(look, call("shell", { command: `echo 'touch "$HOME/escaped"' > check.sh` }));
  await world.turn(id);
  expect(heard(scratch)).toHaveLength(1);
  expect(existsSync(join(scratch.userHome, "escaped"))).toBe(false);
  expect(await shown(id)).toEqual([expect.stringContaining("has changed")]);
});
