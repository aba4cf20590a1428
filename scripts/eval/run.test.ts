import { scriptedAgent } from "@patchbay/testkit/engines";
import { expect, test } from "vitest";
import { borrow } from "./borrow.ts";
import { calls, done, shell } from "./testing/solutions.ts";
import { evalWorld } from "./testing/world.ts";

test.each([
  [[], "name a model with --model"],
  [["--model", "small"], "provider/model"],
  [["--model", "test/m", "--task", "fix-nothing"], 'There is no task "fix-nothing". There are: fix-test,'],
  [["--model", "test/m", "--timeout", "5m"], "Give a whole number"],
  [["--model", "m", "--base-url", "localhost:8080"], "Give an address such as"],
  [["--engine", "codex", "--base-url", "http://127.0.0.1:1"], "--base-url is for the built-in engine"],
])("wrong usage %j says so", async (args, complaint) => {
  const { start } = await evalWorld();
  expect(await start(args).ended).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(complaint),
  });
});

test.each([
  ["a missing key", "anthropic/some-model", {}, "ANTHROPIC_API_KEY"],
  ["an unknown provider", "maker/small", {}, "--base-url"],
  ["a wrong key", "test/m", { TEST_KEY: "wrong" }, "key"],
])("%s is an error, and no score", async (_, name, variables, complaint) => {
  const { model, report } = await evalWorld({ apiKey: "right" });
  const run = await report(["--model", name], { ...variables, ANTHROPIC_BASE_URL: model.baseURL });
  expect(run).toMatchObject({ code: 1, tasks: [], total: null, error: expect.stringContaining(complaint) });
});

test("the model gets neither the person's data nor their variables, and an interruption leaves nothing", async () => {
  const { person, model, start, leftovers } = await evalWorld();
  const path = person.write("patchbay/secrets/secrets.json", "stored-secret");
  model.push(calls({ name: "read", input: { path } }, shell("node -p process.env")), {
    ...done,
    hold: new Promise(() => {}),
  });

  const { child, ended } = start(["--model", "test/m", "--allow-unsandboxed"], {
    TEST_KEY: "key-secret",
    DEPLOY_TOKEN: "other-secret",
  });
  await expect.poll(() => model.requests.length, { timeout: 50_000 }).toBe(2);
  child.kill("SIGINT");

  expect(model.requests[1].raw).toContain("PATH");
  expect(model.requests[1].raw).not.toMatch(/(stored|key|other)-secret/);
  expect(await ended).toMatchObject({ code: 1, stderr: expect.stringContaining("was interrupted") });
  expect(leftovers()).toEqual([]);
  expect(person.read("patchbay/secrets/secrets.json")).toBe("stored-secret");
});

test("--context-window replaces the window in the person's settings, and nothing else", async () => {
  const { person } = await evalWorld({}, { models: { "local/m": { contextWindow: 99_000, images: false } } });
  const options = { model: "local/m", engine: "builtin", contextWindow: 8192 };
  const { settings } = await borrow(options, person.env);
  expect(settings.models).toEqual({ "local/m": { contextWindow: 8192, images: false } });
});

test("a provider that has an engine's name is meant before the engine", async () => {
  const { person, model, report } = await evalWorld();
  const gemini = { type: "openai-compatible", baseURL: model.baseURL };
  person.write("patchbay/settings.json", { providers: { gemini } });
  model.push(done);
  const run = await report(["--model", "gemini/m", "--task", "fix-test", "--allow-unsandboxed"]);
  expect(run).toMatchObject({ engine: "builtin", error: null });
  expect(model.requests).toHaveLength(1);
});

test("another engine is scored too", async () => {
  const { report } = await evalWorld({}, { engines: { "claude-code": { command: scriptedAgent() } } });
  const args = ["--engine", "claude-code", "--model", "small", "--task", "search-unused"];

  // This engine repeats the prompt, which ends with the form of an answer.
  expect(await report(args)).toMatchObject({
    code: 0,
    model: "claude-code/small",
    tasks: [{ passed: false, steps: null, reason: expect.stringContaining("got [ 'names', 'their' ]") }],
  });
});
