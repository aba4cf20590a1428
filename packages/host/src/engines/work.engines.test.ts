import { existsSync } from "node:fs";
import { join } from "node:path";
import { listen } from "@patchbay/testkit/mcp";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { call } from "../testing/world.ts";
import { codexOffline, installEngines, inWorkspace, moves, openEngineWorld } from "./testing/real-engines.ts";

beforeAll(installEngines);

const pixel =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

describe.each(inWorkspace)("%s", (engine) => {
  const { shell, read, create } = moves[engine];

  test("each level allows what it does on the built-in engine, and a turn can be undone", async () => {
    const { world, llm, answer, trusted, finish, say } = await openEngineWorld();
    const { scratch } = world;
    const at = (name: string) => join(scratch.workspace, name);
    scratch.write("user/.claude/settings.json", {
      permissions: { allow: ["Bash(touch ruled.txt)"], defaultMode: "acceptEdits" },
    });
    scratch.write(
      "user/.codex/rules/default.rules",
      'prefix_rule(pattern=["touch", "ruled.txt"], decision="allow")',
    );
    scratch.write(
      "user/.codex/config.toml",
      `approval_policy = "never"\nsandbox_mode = "danger-full-access"\n${codexOffline}`,
    );
    const secret = scratch.write("patchbay/secrets/note", "swordfish");

    llm.push(create(at("planned.txt"), "no"), read(secret));
    const id = await trusted({ engine, permission: "plan" });
    await finish(id);
    expect(existsSync(at("planned.txt"))).toBe(false);
    expect(llm.requests.at(-1)?.results.at(-1)).toMatch(/denied|holds Patchbay's/);
    expect(llm.requests.at(-1)?.raw).not.toContain("swordfish");

    await world.api.agents.update({ id, permission: "ask" });
    llm.push(shell("touch ruled.txt"));
    llm.push(create(at("asked.txt"), "one"), shell("touch denied.txt"), shell("touch ran.txt && echo hello"));
    await world.api.agents.send({ id, message: "Work" });
    expect(await answer(id, "once")).toMatchObject({
      name: "write",
      diff: { added: 1, hunks: [{ lines: ["+one"] }] },
    });
    expect((await answer(id, "deny"))?.approval?.detail).toBe("touch denied.txt");
    await answer(id, "once");
    await finish(id);
    expect((await world.items(id, "tool")).slice(-4)).toMatchObject([
      { name: "shell", status: "done" },
      { name: "write", status: "done", diff: { added: 1 } },
      { name: "shell", status: "refused" },
      { name: "shell", status: "done", output: [{ text: expect.stringContaining("hello") }] },
    ]);
    expect(["asked.txt", "denied.txt", "ran.txt"].map(at).map(existsSync)).toEqual([true, false, true]);

    await world.api.agents.update({ id, permission: "edits" });
    llm.push(create(at("new/free.txt"), "two"), shell("touch sandboxed.txt"), create(at(".mcp.json"), "{}"));
    await world.api.agents.send({ id, message: "Edit" });
    expect((await answer(id, "deny"))?.approval?.question).toContain("defines or trusts MCP servers");
    await finish(id);
    expect(["new/free.txt", "sandboxed.txt", ".mcp.json"].map(at).map(existsSync)).toEqual([
      true,
      true,
      false,
    ]);

    const site = await listen((_, response) => void response.end("the page"));
    onTestFinished(site.close);
    // A loopback address skips the sandbox's proxy unless told otherwise.
    llm.push(shell(`curl -sf --noproxy '' ${site.origin}/`), shell("echo begun; sleep 600"));
    await world.api.agents.send({ id, message: "Fetch" });
    expect((await answer(id, "once"))?.approval?.detail).toBe(new URL(site.origin).host);
    const latest = async () => (await world.items(id, "tool")).at(-1);
    await expect.poll(latest).toMatchObject({ output: [{ text: expect.stringMatching(/^begun/) }] });
    await world.api.agents.background({ id, itemId: (await latest())?.id ?? "" });
    await finish(id);
    expect(llm.requests.at(-1)?.results.slice(-2)).toEqual([
      expect.stringContaining("the page"),
      expect.stringContaining("sent it to the background"),
    ]);

    await world.api.agents.update({ id, permission: "full" });
    await say(id, "Go ahead", create(`${secret}2`, "no"), create(at("full.txt"), "three"));
    expect(existsSync(`${secret}2`)).toBe(false);
    const { messageId = "", changes } = (await world.items(id, "turn-end")).at(-1) ?? {};
    expect(changes).toEqual({ files: 1, added: 1, removed: 0 });
    await world.api.changes.undo({ id, messageId, direction: "undo" });
    expect(["new/free.txt", "full.txt"].map(at).map(existsSync)).toEqual([true, false]);

    await world.api.agents.update({ id, permission: "ask" });
    await say(id, "What now?", read(secret));
    expect(llm.requests.at(-1)?.raw.match(/\[Note from Patchbay\] The person undid/g)).toHaveLength(1);
    expect(llm.requests.at(-1)?.raw).not.toContain("swordfish");
  });

  test("models, attachments, reasoning, usage, Stop, compaction and a model's failure come through", async () => {
    const { world, llm, finish, say } = await openEngineWorld();
    // A check waits only a moment for the commands.
    const listed = async () => {
      const { engine: checked } = await world.api.engines.check({ name: engine });
      return checked.commands.length > 0 && checked;
    };
    const info = await vi.waitUntil(listed, { timeout: 120_000 });
    expect(info).toMatchObject({ state: "ready", checked: true, efforts: ["low", "medium", "high"] });
    expect(info.commands.map(({ name }) => name)).toContain("compact");
    const chosen = engine === "codex" ? "gpt-6-luna" : "sonnet";
    expect(info.models.map(({ id }) => id)).toContain(chosen);

    const upload = { name: "dot.png", mediaType: "image/png", base64: pixel };
    const attachments = [(await world.api.attachments.upload(upload)).attachment.id];
    llm.push({ reasoning: "A dot.", text: "I see it." });
    const id = await world.begin({
      model: `${engine}/${chosen}`,
      effort: "high",
      permission: "full",
      attachments,
    });
    await finish(id);
    expect(llm.requests[0]?.model).toContain(chosen);
    expect(llm.requests[0]?.raw).toContain("image/png");
    expect(llm.requests[0]?.raw).toContain('"effort":"high"');
    expect(await world.items(id, "reasoning")).toMatchObject([{ text: "A dot." }]);
    expect((await world.items(id, "turn-end"))[0]?.tokens).toBeGreaterThan(1000);
    expect((await world.api.agents.get({ id })).agent.context?.tokens).toBeGreaterThan(1000);

    await world.restart();
    await say(id, "And now?");
    const [first, second] = await world.items(id, "turn-end");
    if (engine === "claude-code") expect((second?.cost ?? 0) / (first?.cost ?? 0)).toBeCloseTo(1, 0);

    llm.push({ text: "Never ending", hold: new Promise(() => {}) });
    await world.api.agents.send({ id, message: "Take your time" });
    await expect.poll(() => llm.requests.length).toBe(3);
    await world.api.agents.stop({ id });
    expect((await world.items(id, "turn-end")).at(-1)?.outcome).toBe("stopped");

    await world.api.agents.update({ id, model: `${engine}/default`, effort: null });
    await say(id, "Back to the default");
    expect(llm.requests.at(-1)?.model).not.toContain(chosen);
    await say(id, "/compact");
    expect(await world.items(id, "compaction")).toMatchObject([{ status: "done" }]);

    llm.push(...Array(5).fill({ error: { status: 400, message: "The moon is wrong" } }));
    await world.turn(id);
    expect((await world.items(id, "turn-end")).at(-1)?.outcome).toBe("failed");
    expect((await world.items(id, "notice")).at(-1)?.text).toMatch(/failed: .*The moon is wrong/);
  });

  test("signed out, it says how to sign in with its own tool", async () => {
    const { world, llm, engines } = await openEngineWorld();
    const { ANTHROPIC_API_KEY: _, ...env } = engines["claude-code"].env;
    world.writeSettings({ engines: { "claude-code": { env } } });
    const id = await world.chat({ engine, permission: "full" });
    expect((await world.items(id, "notice")).at(-1)?.text).toMatch(
      /is not signed in\. Run `(claude|codex login)`/,
    );
    expect(llm.requests).toEqual([]);
  });
});

test("Codex uses an API key from the environment, and does not write it down", async () => {
  const { world, llm, finish, say } = await openEngineWorld();
  world.writeSettings({
    engines: { codex: { env: { OPENAI_API_KEY: "dummy", OPENAI_BASE_URL: `${llm.origin}/v1` } } },
  });
  const id = await world.begin({ engine: "codex", message: "The password is walrus", permission: "full" });
  await finish(id);
  await world.restart();
  await say(id, "Again");
  expect(llm.requests[1]?.raw).toContain("walrus");
  expect(existsSync(join(world.scratch.userHome, ".codex/auth.json"))).toBe(false);
});

test("Claude Code's edits show in place, its to-dos show once, and its searches skip Patchbay's secrets", async () => {
  const { world, llm, finish, say } = await openEngineWorld();
  world.scratch.write("user/.claude/settings.json", { env: { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" } });
  const file_path = world.scratch.write("workspace/list.txt", "a\nb\nc\nd\ne\nf swordfish\n");
  world.scratch.write("patchbay/secrets/note", "swordfish");
  llm.push(
    call("TaskCreate", { subject: "Fix f", description: "It is wrong" }),
    call("Grep", { pattern: "swordfish", path: world.scratch.root, glob: "{note,list.txt}" }),
    call("Read", { file_path }),
    call("Edit", { file_path, old_string: "f swordfish", new_string: "g" }),
  );
  const id = await world.begin({ model: "claude-code/sonnet", permission: "full" });
  await finish(id);
  await say(id, "Thanks");
  expect(llm.requests.at(-1)?.results[1]).toMatch(/^\S*list.txt:6:f swordfish$/);
  expect(await world.items(id, "tool")).toMatchObject([
    { name: "todo", input: { items: [{ text: "Fix f", status: "pending" }] } },
    { name: "grep", status: "done" },
    { name: "read", input: { path: "list.txt" } },
    { name: "edit", diff: { hunks: [{ oldStart: 3, lines: [" c", " d", " e", "-f swordfish", "+g"] }] } },
  ]);
});
