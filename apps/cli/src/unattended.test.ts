import { chmodSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { commitAll, createScratch } from "@patchbay/testkit";
import { stubServer } from "@patchbay/testkit/mcp";
import { startModel } from "@patchbay/testkit/model";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { patchbay } from "./testing/cli.ts";

// One home for the file, since a new database takes seconds.
const scratch = createScratch();
const model = await startModel();
const run = (args, input = "") => patchbay(scratch, ["run", ...args], input);
const call = (name, input) => ({ calls: [{ name, input }] });
const said = () => model.requests.at(-1).messages.flatMap(({ role, text }) => (role === "user" ? text : []));

scratch.write("patchbay/settings.json", {
  model: "test/m",
  providers: { test: { type: "openai-compatible", baseURL: model.baseURL } },
});
beforeEach(() => {
  model.requests.length = 0;
  scratch.write("patchbay/mcp.json", {});
});
afterAll(() => model.close().then(scratch.remove));

test("piped input joins the prompt, a slow server is known by the next run, and that one stops at its cap", async () => {
  commitAll(scratch.workspace);
  const ready = join(scratch.root, "ready");
  scratch.write("patchbay/mcp.json", { mcpServers: { slow: stubServer({ startWhen: ready }) } });
  const first = run(["--worktree", "--effort", "high", "--json", "Explain"], "\uFEFFa lög\n");
  await expect.poll(() => first.output.stderr, { timeout: 55_000 }).toContain("Waiting for a new MCP server");
  scratch.write("ready", "");
  const { agent, blocked } = JSON.parse((await first.done).stdout);
  expect([(await first.done).code, blocked, agent.effort]).toEqual([0, [], "high"]);
  expect([existsSync(agent.worktree.path), agent.worktree.base]).toEqual([true, "main"]);
  expect(said()[0]).toContain("Explain\n\na lög");

  model.push({ text: "Looking.", ...call("glob", { pattern: "*" }) });
  const second = await run(["--continue", "--stream", "--max-steps", "1", "More"]).done;
  const lines = second.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([second.code, model.requests.length]).toEqual([1, 2]);
  expect(model.requests[1].tools).toContain("mcp__slow__echo");
  expect(lines[0]).toMatchObject({ type: "start", agent: { id: agent.id } });
  expect(lines).toContainEqual({
    type: "item",
    item: expect.objectContaining({ name: "glob", status: "done" }),
  });
  expect(lines.at(-1)).toMatchObject({ type: "result", outcome: "failed" });
});

test("standard input that stays silent holds nothing up, and input that comes late is not lost in silence", async () => {
  const hold = Promise.withResolvers();
  model.push({ hold: hold.promise }, { hold: hold.promise });
  const [silent, late, patient] = [run(["silent"], null), run(["late"], null), run(["patient", "-"], null)];
  await expect.poll(() => model.requests, { timeout: 55_000 }).toHaveLength(2);
  late.child.stdin.write("the log");
  await expect.poll(() => late.output.stderr).toContain("Stopped.");
  patient.child.stdin.end("the log");
  await expect.poll(said).toContainEqual(expect.stringContaining("patient\n\nthe log"));
  hold.resolve();
  expect(await silent.done).toMatchObject({ code: 0, stderr: expect.stringContaining("begins without it") });
  expect(await late.done).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Piped input came after"),
  });
});

test.runIf(process.platform === "linux")(
  "patchbay . starts the desktop app, or else serves a browser",
  async () => {
    const bin = join(scratch.root, "bin");
    const env = { ...scratch.env, DISPLAY: ":none", PATH: `${bin}${delimiter}${scratch.env.PATH}` };
    scratch.write("bin/patchbay-desktop", `#!/bin/sh\necho "$@" > '${scratch.root}/started'\n`);
    chmodSync(join(bin, "patchbay-desktop"), 0o755);
    expect(await patchbay({ ...scratch, env }, ["."]).done).toMatchObject({ code: 0, stdout: "" });
    await expect.poll(() => scratch.read("started")).toBe(`--workspace=${scratch.workspace}\n`);

    const { output } = patchbay(scratch, ["."]);
    await expect.poll(() => output.stdout, { timeout: 55_000 }).toContain("#code=");
    expect(new URL(output.stdout).searchParams.get("workspace")).toBe(scratch.workspace);
    expect((await patchbay(scratch, ["./none"]).done).code).toBe(2);
  },
);

test("what a hook blocks is said, and is no success", async () => {
  const settings = scratch.read("patchbay/settings.json");
  const refuse = [
    { hooks: [{ type: "command", command: "if grep -q forbidden; then echo Never >&2; exit 2; fi" }] },
  ];
  const hooks = { UserPromptSubmit: refuse, PreToolUse: refuse };
  scratch.write("patchbay/settings.json", { ...JSON.parse(settings), hooks });
  onTestFinished(() => void scratch.write("patchbay/settings.json", settings));

  const message = await run(["A forbidden word"]).done;
  expect([message.code, model.requests.length]).toEqual([1, 0]);
  expect(message.stderr).toMatch(/hook "UserPromptSubmit.* blocked this: Never/);

  model.push(call("shell", { command: "echo forbidden" }));
  const command = await run(["--json", "--permission", "full", "Go"]).done;
  expect([command.code, JSON.parse(command.stdout).blocked]).toMatchObject([3, [{ tool: "Bash" }]]);
});
