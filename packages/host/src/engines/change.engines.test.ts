import { execFile } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { call } from "../testing/world.ts";
import { installEngines, moves, openEngineWorld } from "./testing/real-engines.ts";

beforeAll(installEngines);

/** How a person runs each tool by itself, and has it read a.txt. */
const byItself = {
  "claude-code": {
    program: "claude-code@*/node_modules/@anthropic-ai/claude-agent-sdk-*/claude",
    args: () => ["-p"],
    reads: call("Bash", { command: "cat a.txt" }),
    files: ".claude/projects/*/*.jsonl",
  },
  codex: {
    program: "codex@*/node_modules/.bin/codex",
    args: (origin: string) => [
      ...["exec", "--skip-git-repo-check", "-s", "danger-full-access", "-c", "model_provider=mock", "-c"],
      `model_providers.mock={name="mock",base_url="${origin}/v1",wire_api="responses",env_key="MOCK_KEY"}`,
    ],
    reads: call("exec", 'text(await tools.exec_command({ cmd: "cat a.txt" }))'),
    files: ".codex/sessions/**/*.jsonl",
  },
};

const named = (raw = "") => raw.replaceAll("\\n", " ").match(/\b(asked|answered|found)-\d\b/g);

test.each(["claude-code", "codex"] as const)(
  "a conversation that %s saved goes on there, moves to the built-in engine, and comes back",
  async (engine) => {
    const { world, llm, engines, tripwire, say } = await openEngineWorld();
    const { scratch, api } = world;
    const { workspace } = scratch;
    const { program, args, reads, files } = byItself[engine];
    const inFolder = (folder: string, pattern: string) =>
      join(folder, globSync(pattern, { cwd: folder })[0] ?? "");
    scratch.write("workspace/a.txt", "found-1");
    llm.push(reads, { text: "answered-1" });
    const env = { ...scratch.env, ...tripwire.env, ...engines[engine].env };
    const command = inFolder(join(scratch.home, "engines"), program);
    const running = promisify(execFile)(command, [...args(llm.origin), "asked-1"], { cwd: workspace, env });
    running.child.stdin?.end();
    await running;
    const file = inFolder(scratch.userHome, files);
    const before = readFileSync(file, "utf8");

    const { conversations } = await api.saved.list({ workspace });
    expect(conversations).toMatchObject([{ engine, title: "asked-1" }]);
    const { id } = (await api.saved.pickUp({ id: conversations[0].id, workspace, permission: "full" })).agent;
    await say(id, "asked-2", moves[engine].shell("echo found-$((1 + 1))"), { text: "answered-2" });
    const first = ["asked-1", "found-1", "answered-1", "asked-2", "found-2"];
    expect(named(llm.requests.at(-1)?.raw)).toEqual(first);

    await api.agents.update({ id, model: "test/m" });
    world.model.push({ text: "answered-3" });
    await world.turn(id, "asked-3");
    expect(named(world.lastRequest()?.raw)).toEqual([...first, "answered-2", "asked-3"]);

    await api.agents.update({ id, engine });
    await say(id, "asked-4");
    expect(named(llm.requests.at(-1)?.raw)).toEqual([
      ...first,
      "answered-2",
      "asked-3",
      "answered-3",
      "asked-4",
    ]);

    // Once the chat is deleted, only its file says that Patchbay made it.
    await api.agents.delete({ id });
    expect(await api.saved.list({ workspace })).toEqual({ conversations });
    expect(readFileSync(file, "utf8")).toBe(before);
  },
);
