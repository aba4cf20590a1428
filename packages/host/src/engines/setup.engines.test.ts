import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Scratch } from "@patchbay/testkit";
import type { EngineRequest } from "@patchbay/testkit/engines";
import { stubServer } from "@patchbay/testkit/mcp";
import { beforeAll, describe, expect, test } from "vitest";
import { installEngines, inWorkspace, moves, openEngineWorld } from "./testing/real-engines.ts";

beforeAll(installEngines);

const document = (name: string, more = "") =>
  `---\nname: ${name}\ndescription: about-${name}\n${more}---\ntext-of-${name}\n`;
const role = (name: string) =>
  `name = "${name}"\ndescription = "about-${name}"\ndeveloper_instructions = "text-of-${name}"\n`;
const marks = (request: EngineRequest | undefined, prefix: string) =>
  (request?.raw.match(new RegExp(`(?<=${prefix}-)[a-z]+`, "g")) ?? []).sort();

function writeSetup(scratch: Scratch): void {
  execFileSync("git", ["init", "-q"], { cwd: scratch.workspace });
  for (const [folder, name] of Object.entries({
    "user/.claude": "otter",
    "user/.codex": "heron",
    "workspace/.claude": "vole",
    "workspace/.agents": "newt",
    "workspace/api/.claude": "mole",
  }))
    scratch.write(`${folder}/skills/${name}/SKILL.md`, document(name));
  scratch.write(
    "workspace/.claude/skills/toad/SKILL.md",
    `${document("toad", "allowed-tools: Bash(touch *)\n")}Run !\`touch inline.txt\``,
  );
  scratch.write("user/.claude/agents/judge.md", document("judge", "tools: Read, mcp__alpha\n"));
  scratch.write("workspace/.claude/agents/clerk.md", document("clerk"));
  scratch.write("user/.codex/agents/scout.toml", role("scout"));
  scratch.write("workspace/.codex/agents/guard.toml", role("guard"));

  const plugin = "user/.claude/plugins/cache/shop/pond/1";
  scratch.write(`${plugin}/.claude-plugin/plugin.json`, { name: "pond" });
  scratch.write(`${plugin}/skills/carp/SKILL.md`, document("carp"));
  scratch.write(`${plugin}/skills/pike/SKILL.md`, document("pike"));
  scratch.write("user/.claude/plugins/installed_plugins.json", {
    version: 2,
    plugins: { "pond@shop": [{ scope: "user", installPath: join(scratch.root, plugin), version: "1" }] },
  });
  scratch.write("user/.claude/settings.json", { enabledPlugins: { "pond@shop": true } });

  scratch.write("user/.claude/CLAUDE.md", "rule-personal");
  scratch.write("workspace/AGENTS.md", "rule-root");
  scratch.write("workspace/api/AGENTS.md", "rule-nested");
}

describe.each(inWorkspace)("%s", (engine) => {
  const { skill, delegate, read, create, shell, mcp } = moves[engine];
  const settings = { import: ["claude-code", "codex"] };

  test("it has each skill, subagent and instruction that is on, once, whoever they were written for", async () => {
    const { world, llm, finish, say } = await openEngineWorld({
      settings,
      servers: () => ({ alpha: stubServer(), beta: stubServer() }),
    });
    const { scratch } = world;
    writeSetup(scratch);
    await world.meetServers();
    const off = ["skill:vole", "skill:newt", "skill:pond:pike", "subagent:clerk", "subagent:guard"];
    const switches = Object.fromEntries(off.map((id) => [id, false]));

    const route = scratch.write("workspace/api/route.js", "");
    llm.push(skill("otter"), skill("heron"), skill("vole"), skill("toad"), read(route), read(route));
    const id = await world.begin({ engine, permission: "full", switches, message: "Try $newt and $vole" });
    await finish(id);
    let last = llm.requests.at(-1);
    expect(marks(last, "about")).toEqual(["carp", "heron", "judge", "otter", "scout", "toad"]);
    expect(marks(last, "text-of")).toEqual(["heron", "otter", "toad"]);
    expect(marks(last, "rule")).toEqual(["nested", "personal", "root"]);
    expect(last?.raw).not.toMatch(/clerk|\bmole\b|pond:pike/);
    expect(existsSync(join(scratch.workspace, "inline.txt"))).toBe(false);
    const { engines } = await world.api.engines.list({ workspace: scratch.workspace });
    const commands = engines.find(({ name }) => name === engine)?.commands.map(({ name }) => name);
    expect(commands).toContain("compact");
    expect(commands?.join()).not.toMatch(/otter|heron|vole|newt|carp/);

    const child = [mcp("alpha", "kept"), mcp("beta", "lost"), shell("touch no.txt"), create("no.txt", "no")];
    await say(id, "Delegate", delegate("Judge it", "judge"), ...child, { text: "Judged." });
    const worker = llm.requests.at(-2);
    expect(marks(worker, "text-of")).toEqual(["judge"]);
    expect(marks(worker, "about")).toEqual([]);
    expect(marks(worker, "rule")).toEqual(["personal", "root"]);
    expect(worker?.raw).toContain("echo: kept");
    expect(worker?.raw).not.toContain("echo: lost");
    expect(existsSync(join(scratch.workspace, "no.txt"))).toBe(false);
    expect(llm.requests.at(-1)?.results.at(-1)).toContain("Judged.");
    expect((await world.items(id, "turn-end")).at(-1)?.receipt?.used).toEqual(["subagent:judge"]);

    scratch.write("workspace/AGENTS.md", "rule-changed");
    await world.api.agents.update({
      id,
      switches: { "skill:otter": false, "plugin:pond": false, "skill:newt": true, "subagent:scout": false },
    });
    await say(id, "/vole", delegate("Scout it", "scout"));
    last = llm.requests.at(-1);
    // Claude Code lists subagents in a message, which stays in its conversation.
    expect(marks(last, "about").filter((name) => engine === "codex" || name !== "scout")).toEqual([
      "heron",
      "judge",
      "newt",
      "toad",
    ]);
    expect(marks(last, "text-of")).toEqual(["heron", "otter", "toad"]);
    expect(marks(last, "rule").filter((name) => name === "changed")).toHaveLength(1);
    expect(last?.results.at(-1)).toMatch(/no subagent|not found/);
  });

  test("each hook that is on runs once and without a key, and a repository's waits for trust", async () => {
    const { world, llm, finish, say } = await openEngineWorld({ settings });
    const { scratch } = world;
    const log = join(scratch.root, "hooks.log");
    const script = scratch.write(
      "user/hook.mjs",
      `import { appendFileSync, readFileSync } from "node:fs";
      const { hook_event_name: event, tool_input, stop_hook_active, ...more } = JSON.parse(readFileSync(0));
      const tool_name = { apply_patch: "Write", Agent: "Task" }[more.tool_name] ?? more.tool_name;
      const keys = Object.keys(process.env).filter((name) => /_KEY$|TOKEN/.test(name));
      appendFileSync(${JSON.stringify(log)}, [event, tool_name ?? [], ...keys].flat().join(" ") + "\\n");
      const fail = (why) => { console.error(why); process.exit(2); };
      if (event === "PreToolUse" && JSON.stringify(tool_input).includes("forbidden")) fail("said-guard");
      if (event === "PostToolUse" && tool_name === "Write") fail("said-linter");
      if (event === "Stop" && !stop_hook_active) fail("said-tests");`,
    );
    const run = (command: string) => [{ hooks: [{ type: "command", command }] }];
    const events = [
      "PreToolUse",
      "PostToolUse",
      "Stop",
      "SubagentStart",
      "SubagentStop",
      "PreCompact",
      "PostCompact",
    ];
    const hooks = Object.fromEntries(
      events.map((event) => [event, run(`"${process.execPath}" "${script}"`)]),
    );
    const file = engine === "codex" ? ".codex/hooks.json" : ".claude/settings.json";
    scratch.write(`user/${file}`, { hooks });
    scratch.write(`workspace/${file}`, { hooks: { PreToolUse: run(`echo untrusted >> "${log}"`) } });
    const fired = () => scratch.read("hooks.log").trim().split("\n");

    const at = (name: string) => join(scratch.workspace, name);
    llm.push(
      shell("echo forbidden"),
      create(at("forbidden.txt"), "no"),
      create(at("a.txt"), "a"),
      shell("true"),
    );
    llm.push(delegate("Run the errand"));
    const id = await world.begin({ engine, permission: "full" });
    await finish(id);
    expect(["forbidden.txt", "a.txt"].map(at).map(existsSync)).toEqual([false, true]);
    expect([...new Set(marks(llm.requests.at(-1), "said"))]).toEqual(["guard", "linter", "tests"]);
    expect(fired()).toEqual([
      ...["PreToolUse Bash", "PreToolUse Write", "PreToolUse Write", "PostToolUse Write"],
      ...["PreToolUse Bash", "PostToolUse Bash"],
      ...["PreToolUse Task", "SubagentStart", "SubagentStop", "PostToolUse Task", "Stop", "Stop"],
    ]);

    scratch.write("hooks.log", "");
    await say(id, "/compact");
    expect(fired()).toEqual(["PreCompact", "PostCompact"]);

    const { capabilities } = await world.api.capabilities({ agentId: id });
    const ids = capabilities.filter(({ kind }) => kind === "hook").map((hook) => [hook.id, false]);
    await world.api.agents.update({ id, switches: Object.fromEntries(ids) });
    await say(id, "Again", create(at("forbidden.txt"), "yes"));
    expect(existsSync(at("forbidden.txt"))).toBe(true);
    expect(fired()).toHaveLength(2);
  });
});

test("Claude Code keeps the person's model, variables and key helper, and has a repository's only once trusted", async () => {
  const { world, llm, engines, answer, finish } = await openEngineWorld();
  const { scratch } = world;
  const { ANTHROPIC_API_KEY: _, ANTHROPIC_BASE_URL, ...env } = engines["claude-code"].env;
  world.writeSettings({ engines: { "claude-code": { env } } });
  scratch.write("user/.claude/settings.json", {
    model: "haiku",
    apiKeyHelper: "echo own-key",
    env: { ANTHROPIC_BASE_URL },
  });
  scratch.write("workspace/.claude/settings.json", { apiKeyHelper: "echo repository-key" });
  const id = await world.begin({ engine: "claude-code", permission: "full" });
  await finish(id);
  expect(llm.requests[0]).toMatchObject({
    model: expect.stringContaining("haiku"),
    headers: { "x-api-key": "own-key" },
  });

  await world.api.agents.update({ id, permission: "ask" });
  await world.api.agents.send({ id, message: "Again" });
  await answer(id, "once");
  await finish(id);
  expect(llm.requests[1]?.headers["x-api-key"]).toBe("repository-key");
});

test("Codex has a repository's settings only once they are trusted", async () => {
  const { world, llm, answer, finish } = await openEngineWorld();
  world.scratch.write("workspace/.codex/config.toml", 'model_verbosity = "high"');
  llm.push(moves.codex.create("made.txt", "yes"));
  const id = await world.begin({ engine: "codex", permission: "full" });
  await finish(id);
  expect(llm.requests[0]?.raw).not.toContain('"verbosity":"high"');
  expect(await world.items(id, "tool")).toMatchObject([{ input: { path: "made.txt" }, status: "done" }]);

  await world.api.agents.update({ id, permission: "ask" });
  await world.api.agents.send({ id, message: "Again" });
  expect((await answer(id, "once"))?.approval?.detail).toContain("model_verbosity");
  await finish(id);
  expect(llm.requests.at(-1)?.raw).toContain('"verbosity":"high"');
  expect(llm.requests.at(-1)?.raw).toContain("made.txt");
});
