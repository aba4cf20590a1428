import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { masked } from "@patchbay/system";
import { stubServer } from "@patchbay/testkit/mcp";
import { beforeAll, expect, test } from "vitest";
import { installEngines, inWorkspace, moves, openEngineWorld, script } from "./testing/real-engines.ts";

beforeAll(installEngines);

const apiKey = "dummy-key-0123456789";
const start = { engine: "claude-code", permission: "full" } as const;

test.each(inWorkspace)("%s gets no secret from a file, a command or a server", async (engine) => {
  const { world, llm, answer, trusted, finish } = await openEngineWorld({
    env: { ANTHROPIC_AUTH_TOKEN: apiKey, OPENAI_API_KEY: "the-openai-key", OWN: "own-value" },
    settings: { permissions: { deny: ["Read(./private/**)", "Task(general-purpose)"] } },
    servers: () => ({ a: stubServer() }),
  });
  const { scratch } = world;
  const { read, grep, shell, mcp, delegate } = moves[engine];
  const env = scratch.write("workspace/.env", "FISH=swordfish");
  const key = scratch.write("user/.ssh/id_ed25519", "swordfish");
  const outside = scratch.write("user/diary.txt", "swordfish");
  const theirs = scratch.write("patchbay/outputs/another-chat/a.txt", "swordfish");
  const ruled = scratch.write("workspace/private/plan.txt", "swordfish");
  symlinkSync(ruled, join(scratch.workspace, "AGENTS.md"));
  const notes = scratch.write("workspace/notes.txt", `A goldfish. ${apiKey}`);
  await world.meetServers();

  const asked = [read(env), read(key), read(outside), shell(`cat ${outside}`)];
  const refused = [read(theirs), read(ruled), shell("cat private/plan.txt"), delegate("Fetch it")];
  llm.push(...asked, ...refused, grep("fish"), read(notes), shell("env"), mcp("a", apiKey));
  const id = await trusted({
    engine,
    permission: "ask",
    message: `See @.env, @private/plan.txt, @${outside} and @~/.ssh/id_ed25519.`,
  });
  for (const _ of asked) await answer(id, "deny");
  await answer(id, "once");
  await answer(id, "once");
  await finish(id);

  const { raw, results } = llm.requests.at(-1);
  const [found, file, variables, echoed] = results.slice(-4);
  expect(raw).not.toContain("swordfish");
  const statuses = (await world.items(id, "tool")).map(({ status }) => status);
  expect(statuses.slice(1, -4)).toEqual([...asked, ...refused].map(() => "refused"));
  expect(raw).toContain("Read(./private/**)");
  expect(raw).toContain("Task(general-purpose)");
  expect(raw).toContain("The person denied this call");
  expect(raw).toContain("That path holds Patchbay's");
  for (const seen of [found, file]) expect(seen).toContain(`A goldfish. ${masked}`);
  expect(variables).toContain("OWN=own-value");
  expect(variables).not.toMatch(/^(ANTHROPIC_API_KEY|ANTHROPIC_AUTH_TOKEN|OPENAI_API_KEY|PATCHBAY_\w+)=/m);
  expect(echoed).toContain(`echo: ${masked}`);
});

test("Codex cannot move a file out from under a rule or a question", async () => {
  const { world, llm, answer, trusted, finish } = await openEngineWorld({
    settings: { permissions: { deny: ["Read(./private/**)"] } },
  });
  for (const path of ["private/plan.txt", ".env"]) {
    world.scratch.write(`workspace/${path}`, "swordfish\n");
    const patch = `*** Begin Patch\n*** Update File: ${path}\n*** Move to: open.txt\n@@\n+more\n*** End Patch`;
    llm.push(script(`await tools.apply_patch(${JSON.stringify(patch)})`));
  }
  const id = await trusted({ engine: "codex", permission: "edits" });
  expect((await answer(id, "deny"))?.approval?.question).toContain("may hold secrets");
  await finish(id);
  expect(existsSync(join(world.scratch.workspace, "open.txt"))).toBe(false);
  expect(llm.requests.at(-1)?.raw).toContain("Read(./private/**)");
  expect(JSON.stringify(await world.items(id, "tool"))).not.toContain("swordfish");
});

test("Claude Code bills a subscription before the built-in engine's key, and says which it bills", async () => {
  const { world, llm, engines, finish } = await openEngineWorld({ env: { ANTHROPIC_API_KEY: apiKey } });
  const { ANTHROPIC_API_KEY: _, ...env } = engines["claude-code"].env;
  async function billed(own = {}) {
    world.writeSettings({ engines: { "claude-code": { env: { ...env, ...own } } } });
    await finish(await world.begin(start));
    const { engines } = await world.api.engines.list({ workspace: world.scratch.workspace });
    const { headers } = llm.requests.at(-1);
    return [
      engines.find(({ name }) => name === start.engine).billed,
      headers["x-api-key"] ?? headers.authorization,
    ];
  }
  expect(await billed()).toEqual(["key", apiKey]);

  world.scratch.write("user/.claude/.credentials.json", {
    claudeAiOauth: {
      accessToken: "dummy-subscription",
      expiresAt: Date.now() + 86_400_000,
      scopes: ["user:inference"],
      subscriptionType: "max",
    },
  });
  expect(await billed()).toEqual(["subscription", "Bearer dummy-subscription"]);
  expect(await billed({ ANTHROPIC_API_KEY: "dummy-own" })).toEqual(["key", "dummy-own"]);
});
