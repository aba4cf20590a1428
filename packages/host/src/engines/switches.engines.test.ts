import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Scratch } from "@patchbay/testkit";
import type { EngineRequest } from "@patchbay/testkit/engines";
import { readMarker, stubServer } from "@patchbay/testkit/mcp";
import { beforeAll, describe, expect, test } from "vitest";
import { call } from "../testing/world.ts";
import {
  codexOffline,
  installEngines,
  inWorkspace,
  moves,
  openEngineWorld,
  visibleTools,
} from "./testing/real-engines.ts";

beforeAll(installEngines);

const stub = (scratch: Scratch, name: string) => stubServer({ marker: join(scratch.root, `${name}.marker`) });
const events = (scratch: Scratch, name: string, kind: string) =>
  readMarker(join(scratch.root, `${name}.marker`)).filter(({ event }) => event === kind);
const texts = (scratch: Scratch, name: string) => events(scratch, name, "call").map(({ input }) => input);
const twoServers = (scratch: Scratch) => ({ alpha: stub(scratch, "alpha"), beta: stub(scratch, "beta") });

/** Gives the engine a server `own` in the person's config and `repo` in the folder's. Returns a reader of both. */
function configure(engine: string, scratch: Scratch): () => unknown {
  if (engine === "claude-code") {
    scratch.write("user/.claude.json", { mcpServers: { own: stub(scratch, "own") } });
    scratch.write("workspace/.mcp.json", { mcpServers: { repo: stub(scratch, "repo") } });
    // Claude Code keeps its counters in the same file.
    const entries = (file: string) => {
      const { mcpServers, projects = {} } = JSON.parse(scratch.read(file));
      const lists = Object.values<object>(projects)
        .flatMap(Object.entries)
        .filter(([key]) => /mcp/i.test(key));
      return [mcpServers, lists.flatMap(([, value]) => Object.values(value))];
    };
    return () => [entries("user/.claude.json"), scratch.read("workspace/.mcp.json")];
  }
  const table = (name: string) => {
    const { command, args } = stub(scratch, name);
    return `[mcp_servers.${name}]\ncommand = ${JSON.stringify(command)}\nargs = ${JSON.stringify(args)}\n`;
  };
  const remote = '[mcp_servers.remote]\nurl = "http://127.0.0.1/mcp"\nenabled = false\n';
  scratch.write("user/.codex/config.toml", codexOffline + table("own") + remote);
  scratch.write("workspace/.codex/config.toml", table("repo"));
  return () => [scratch.read("user/.codex/config.toml"), scratch.read("workspace/.codex/config.toml")];
}

describe.each(inWorkspace)("%s", (engine) => {
  const { mcp, lookAround } = moves[engine];

  test("a switch takes a server away and brings it back, with the conversation intact", async () => {
    const { world, llm, answer, trusted, finish, say } = await openEngineWorld({ servers: twoServers });
    const { scratch } = world;
    await world.meetServers();
    llm.push({ text: "Calling.", ...mcp("alpha", "first") }, mcp("beta", "denied"), ...lookAround);
    const id = await trusted({ engine, message: "The password is walrus" });
    expect((await answer(id, "chat"))?.approval?.question).toBe("Call echo on alpha?");
    await answer(id, "deny");
    await finish(id);
    expect(llm.requests.at(-1)?.results[0]).toContain("echo: first");
    expect(llm.requests.at(-1)?.results[1]).toContain("The person denied this call");
    expect(texts(scratch, "beta")).toEqual([]);
    expect(visibleTools(engine, llm)).toEqual(["mcp__pb_alpha__echo", "mcp__pb_beta__echo"]);
    const { items } = await world.api.agents.items({ id });
    expect(items.slice(2)).toMatchObject([
      { kind: "assistant", text: "Calling." },
      { kind: "tool", origin: { server: "alpha", tool: "echo" }, status: "done" },
      { kind: "tool", origin: { server: "beta", tool: "echo" }, status: "refused" },
      { kind: "assistant", text: "ok" },
      { kind: "turn-end", servers: ["alpha", "beta"] },
    ]);

    await world.api.agents.update({ id, disabledServers: ["alpha"] });
    await say(id, "Try again", mcp("alpha", "forced"), ...lookAround);
    expect(visibleTools(engine, llm)).toEqual(["mcp__pb_beta__echo"]);
    expect(llm.requests.at(-1)?.results[lookAround.length + 2]).toMatch(/No such tool|not a function/);
    expect(texts(scratch, "alpha")).toEqual([{ text: "first" }]);

    await world.api.agents.update({ id, disabledServers: [] });
    await world.restart();
    await say(id, "Once more", mcp("alpha", "back"), ...lookAround);
    expect(visibleTools(engine, llm)).toEqual(["mcp__pb_alpha__echo", "mcp__pb_beta__echo"]);
    expect(texts(scratch, "alpha")).toEqual([{ text: "first" }, { text: "back" }]);
    for (const earlier of ["The password is walrus", "echo: first", "Try again"])
      expect(llm.requests.at(-1)?.raw).toContain(earlier);
  });

  test("its own servers start only through Patchbay, an untrusted repository's never, and its files stay", async () => {
    const { world, llm, engines, finish, say } = await openEngineWorld();
    const { scratch } = world;
    const readConfig = configure(engine, scratch);
    const before = readConfig();
    const id = await world.begin({ engine, permission: "full", disabledServers: ["own"] });
    await finish(id);
    await say(id, "Look", ...lookAround);
    expect(visibleTools(engine, llm)).toEqual([]);
    expect(events(scratch, "own", "start")).toEqual([]);

    await world.api.agents.update({ id, disabledServers: [] });
    await world.api.servers.check({ id: "own", workspace: scratch.workspace, engine });
    await say(id, "Call it", mcp("own", "hello"), ...lookAround);
    expect(visibleTools(engine, llm)).toEqual(["mcp__pb_own__echo"]);
    expect(texts(scratch, "own")).toEqual([{ text: "hello" }]);
    const [start, ...others] = events(scratch, "own", "start");
    expect(others).toEqual([]);
    expect(Number(execFileSync("ps", ["-o", "ppid=", "-p", String(start?.pid)]))).toBe(process.pid);

    world.writeSettings({ engines, mcp: { mode: "disabled" } });
    await say(id, "Look again", ...lookAround);
    expect(visibleTools(engine, llm)).toEqual([]);
    expect(events(scratch, "own", "start")).toHaveLength(1);
    expect(events(scratch, "repo", "start")).toEqual([]);
    expect(readConfig()).toEqual(before);
  });

  test("a sub-agent has the chat's servers and no others, and its work nests under its task", async () => {
    const { world, llm, finish } = await openEngineWorld({ servers: twoServers });
    await world.meetServers();
    const parent = [moves[engine].delegate("Run the errand"), { text: "All done." }];
    const child = [mcp("beta", "forced"), mcp("alpha", "from below"), { text: "Errand run." }];
    const next = ({ raw }: EngineRequest) => (raw.includes("Delegate this") ? parent : child).shift() ?? {};
    llm.push(...[...parent, ...child].map(() => next));
    const id = await world.begin({
      engine,
      message: "Delegate this",
      permission: "full",
      disabledServers: ["beta"],
    });
    await finish(id);

    expect(texts(world.scratch, "alpha")).toEqual([{ text: "from below" }]);
    expect(texts(world.scratch, "beta")).toEqual([]);
    const tools = await world.items(id, "tool");
    const tasks = tools.filter(({ parentId }) => !parentId);
    expect(tasks).toMatchObject([{ status: "done", output: [{ text: "Errand run." }] }]);
    expect(tools.filter(({ origin }) => origin)).toMatchObject([{ parentId: tasks[0]?.id, status: "done" }]);
    const said = (await world.items(id, "assistant")).map(({ text, parentId }) => [text, parentId]);
    expect(said).toEqual([
      ["Errand run.", tasks[0]?.id],
      ["All done.", undefined],
    ]);
  });
});

test("three chats, one on each engine, share one process of a stdio server, and no command line has a token", async () => {
  const { world, llm, finish } = await openEngineWorld({
    servers: (scratch) => ({ alpha: stub(scratch, "alpha") }),
  });
  await world.meetServers();
  world.model.push(call("mcp__alpha__echo", { text: "builtin" }));
  await world.chat({ permission: "full" });
  for (const engine of inWorkspace) {
    llm.push(moves[engine].mcp("alpha", engine));
    await finish(await world.begin({ engine, permission: "full" }));
  }
  expect(texts(world.scratch, "alpha")).toEqual([
    { text: "builtin" },
    { text: "claude-code" },
    { text: "codex" },
  ]);
  expect(events(world.scratch, "alpha", "start")).toHaveLength(1);

  const engines = () =>
    execFileSync("ps", ["-Aww", "-o", "args="], { encoding: "utf8" })
      .split("\n")
      .filter((line) => line.includes(world.scratch.root) && !line.includes("stub-main"));
  expect(engines().join("\n")).toContain("pb_alpha");
  expect(engines().join("\n")).not.toMatch(/Bearer [\w-]/);
  await world.restart();
  await expect.poll(engines).toEqual([]);
});
