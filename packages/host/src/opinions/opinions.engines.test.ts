import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { externalEngineNames } from "../engines/names.ts";
import { installNamed, moves, openEngineWorld } from "../engines/testing/real-engines.ts";
import { events, stubs } from "../testing/stubs.ts";
import { call, mcpTools } from "../testing/world.ts";

beforeAll(() => installNamed(externalEngineNames));

const servers = (scratch) => stubs(scratch, ["alpha", "beta"]);

/** For an engine that has only the gateway's tools. */
const throughGateway = (prefix) => ({
  read: (path) => call(`${prefix}patchbay_read`, { path }),
  create: (path, content) => call(`${prefix}patchbay_write`, { path, content }),
});
const fileMoves = { ...moves, opencode: throughGateway(""), gemini: throughGateway("mcp_") };

test.each(externalEngineNames)("%s reviews a diff with no server, and changes nothing", async (engine) => {
  const { world, llm } = await openEngineWorld({ servers, env: { GEMINI_API_KEY: "dummy" } });
  const at = (name) => join(world.scratch.workspace, name);
  const mock = {
    npm: "@ai-sdk/openai-compatible",
    options: { baseURL: `${llm.origin}/v1` },
    models: { m: {} },
  };
  world.scratch.write("user/.config/opencode/opencode.json", { model: "mock/m", provider: { mock } });
  await world.meetServers();
  world.scratch.write("workspace/context.txt", "words beside the diff");
  world.model.push(call("write", { path: "a.ts", content: "let total = 0;\n" }));
  const id = await world.chat({ permission: "full" });

  const findings = [{ path: "a.ts", line: 1, text: "Use const" }];
  llm.push(fileMoves[engine].read(at("context.txt")), fileMoves[engine].create(at("fix.txt"), "no"), {
    text: JSON.stringify({ findings }),
  });
  await world.api.changes.startOpinion({ id, scope: "chat", model: `${engine}/default` });
  const review = async () => (await world.items(id, "review"))[0];
  await expect.poll(async () => (await review()).status, { timeout: 120_000 }).not.toBe("running");

  expect(await review()).toMatchObject({
    status: "done",
    findings: [{ code: ["+let total = 0;"], text: "Use const" }],
  });
  const { raw } = llm.requests.at(-1);
  expect(raw).toContain("1 +let total = 0;");
  expect(raw).toContain("words beside the diff");
  expect(raw).not.toMatch(/pb_alpha|pb_beta/);
  expect(raw).toContain("which only reads. Describe the change");
  expect(existsSync(at("fix.txt"))).toBe(false);
});

test("Claude Code gives work to Codex and to the built-in engine, and all of it can be undone", async () => {
  const { world, llm, finish } = await openEngineWorld({ servers });
  const at = (name) => join(world.scratch.workspace, name);
  await world.meetServers();
  const task = (input) => call("mcp__patchbay__task", input);
  llm.push(
    moves["claude-code"].delegate("Pass it on"),
    task({ engine: "builtin", prompt: "Never" }),
    { text: "Refused" },
    task({ engine: "codex", servers: ["alpha"], prompt: "Ask alpha" }),
    ...moves.codex.lookAround,
    moves.codex.mcp("alpha", "hello"),
    moves.codex.create(at("codex.txt"), "one"),
    { text: "Codex's report" },
    task({ engine: "builtin", servers: ["beta"], prompt: "Write" }),
  );
  world.model.push(call("write", { path: "builtin.txt", content: "two" }), { text: "Patchbay's report" });
  const id = await world.begin({ engine: "claude-code", permission: "full" });
  await finish(id);

  expect(llm.requests[2].results).toEqual([expect.stringContaining("A worker cannot use task")]);
  expect(llm.requests[5].results[0].match(/mcp__pb_\w+/g)).toEqual(["mcp__pb_alpha__echo"]);
  expect(events(world, "alpha", "call")).toHaveLength(1);
  expect(mcpTools(world.lastRequest())).toEqual(["mcp__beta__echo"]);
  expect(llm.requests.at(-1).results.slice(1)).toEqual(
    ["Codex's", "Patchbay's"].map((whose) => expect.stringContaining(`${whose} report`)),
  );

  const [{ messageId, changes }] = await world.items(id, "turn-end");
  expect(changes.files).toBe(2);
  await world.api.changes.undo({ id, messageId, direction: "undo" });
  expect(["codex.txt", "builtin.txt"].map(at).filter(existsSync)).toEqual([]);
});
