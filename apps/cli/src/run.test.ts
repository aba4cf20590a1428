import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { createScratch, isRunning, noisePng } from "@patchbay/testkit";
import { readMarker, stubServer } from "@patchbay/testkit/mcp";
import { startModel } from "@patchbay/testkit/model";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { builtCli, patchbay, serve } from "./testing/cli.ts";

// One home for the file, since a new database takes seconds.
const scratch = createScratch();
const model = await startModel();
const run = (...args) => patchbay(scratch, ["run", ...args]).done;
const call = (name, input) => ({ calls: [{ name, input }] });
const offered = () => model.requests.at(-1).tools.filter((name) => name.startsWith("mcp__"));
const never = new Promise(() => {});

beforeEach(() => {
  model.requests.length = 0;
  scratch.write("patchbay/mcp.json", {});
  scratch.write("patchbay/settings.json", {
    model: "test/m",
    providers: { test: { type: "openai-compatible", baseURL: model.baseURL } },
  });
});
afterAll(() => model.close().then(scratch.remove));

test("the reply goes to stdout and progress to stderr, and with no terminal a call that would ask is blocked", async () => {
  model.push(
    { text: "Working.", ...call("write", { path: "a.txt", content: "x" }) },
    { text: "I could not." },
  );
  const { code, stdout, stderr } = await run("Write a file");
  expect([code, stdout]).toEqual([3, "I could not.\n"]);
  expect(stderr).toMatch(/write .*\(refused\)\nBlocked: write/);
  expect(model.requests.at(-1).messages.at(-1).text).toContain("nobody can be asked");
  expect(existsSync(join(scratch.workspace, "a.txt"))).toBe(false);
  expect(existsSync(join(scratch.home, "host.json"))).toBe(false);
});

test("--json has the bytes of an image that a tool returned", async () => {
  const image = noisePng(60_000);
  scratch.write("workspace/shot.png", image);
  model.push(call("read", { path: "shot.png" }));
  const { items } = JSON.parse((await run("--json", "Look")).stdout);
  const { output } = items.find(({ kind }) => kind === "tool");
  expect(output.find(({ type }) => type === "image").base64).toBe(image.toString("base64"));
});

const questions = [
  { question: "Which database?", options: ["Postgres", "SQLite"] },
  { question: "Which checks?", options: ["Lint", "Types", "Tests"], multiple: true },
  { question: "Which port?", options: ["80", "443"] },
];

test("with no terminal, the agent is told that nobody can answer its questions", async () => {
  model.push(call("ask", { questions }));
  expect(await run("Set it up")).toMatchObject({ code: 0, stderr: expect.stringContaining("Not answered") });
  expect(model.requests.at(-1).messages.at(-1).text).toContain("Nobody is there to answer");
});

test.runIf(process.platform === "linux")(
  "at a terminal they are answered by number or in words",
  async () => {
    model.push(call("ask", { questions }));
    const command = `'${process.execPath}' '${builtCli}' run go`;
    const terminal = spawn("script", ["-qec", command, "/dev/null"], {
      cwd: scratch.workspace,
      env: scratch.env,
    });
    onTestFinished(() => void terminal.kill());
    const lines = ["2\n", "1, 3\n", "8080\n"];
    terminal.stdout.on(
      "data",
      (text) => String(text).includes("skip): ") && terminal.stdin.write(lines.shift()),
    );
    expect(await once(terminal, "close")).toEqual([0, null]);
    expect(model.requests.at(-1).messages.at(-1).text).toMatch(/- SQLite\n.*\n- Lint\n- Tests\n.*\n- 8080$/);
  },
);

test.runIf(process.platform === "linux")(
  "at a terminal a rule is edited and kept, and a sentence denies with what to do instead",
  async () => {
    model.push(...["kept-1", "kept-2", "other"].map((name) => call("shell", { command: `mkdir ${name}` })));
    const command = `'${process.execPath}' '${builtCli}' run go`;
    const terminal = spawn("script", ["-qec", command, "/dev/null"], {
      cwd: scratch.workspace,
      env: scratch.env,
    });
    onTestFinished(() => void terminal.kill());
    const lines = ["e\n", "Bash(mkdir kept-*)\n", "c\n", "Use the first\n"];
    terminal.stdout.on(
      "data",
      (text) => /instead: |keeps it\): /.test(String(text)) && terminal.stdin.write(lines.shift()),
    );
    expect(await once(terminal, "close")).toEqual([0, null]);
    const made = ["kept-1", "kept-2", "other"].filter((name) => existsSync(join(scratch.workspace, name)));
    expect(made).toEqual(["kept-1", "kept-2"]);
    expect(model.requests.at(-1).messages.at(-1).text).toContain("Use the first");
  },
);

test("--without switches servers off, adds to a resumed chat's list, and refuses an unknown name", async () => {
  scratch.write("patchbay/mcp.json", { mcpServers: { a: stubServer(), b: stubServer(), c: stubServer() } });
  await patchbay(scratch, ["mcp", "list", "--check"]).done;
  const { agent, outcome, text } = JSON.parse((await run("--without", "a", "--json", "one")).stdout);
  expect([agent.disabledServers, outcome, text]).toEqual([["a"], "done", "ok"]);
  expect(offered()).toEqual(["mcp__b__echo", "mcp__c__echo"]);

  await run("--resume", agent.id, "--without", "b", "two");
  expect(offered()).toEqual(["mcp__c__echo"]);
  expect(model.requests.at(-1).messages[0].text).toBe("one");

  expect(await run("--without", "c,typo", "three")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no MCP server "typo"'),
  });
  expect(model.requests).toHaveLength(2);
});

test.each([[[]], [["--permission", "all", "x"]], [["--model", "bare", "x"]], [[" "]]])(
  "run %j is wrong usage",
  async (args) => {
    expect(await run(...args)).toMatchObject({ code: 2, stdout: "" });
  },
);

test("failures exit 1 and say what to do, with no escape sequence let through", async () => {
  model.push({ error: { status: 400, message: "bad \u001b[2J request" } });
  const failed = await run("x");
  expect(failed).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("bad") });
  expect(failed.stderr).not.toContain("\u001b");

  scratch.write("patchbay/settings.json", {});
  expect(await run("x")).toMatchObject({ code: 1, stderr: expect.stringContaining("ANTHROPIC_API_KEY") });
});

test("a command that is the host stays until another that attached has finished", async () => {
  const holds = [Promise.withResolvers(), Promise.withResolvers()];
  model.push({ text: "first", hold: holds[0].promise }, { text: "second", hold: holds[1].promise });
  const first = patchbay(scratch, ["run", "x"]);
  await expect.poll(() => model.requests).toHaveLength(1);
  const second = patchbay(scratch, ["run", "-"], "from stdin");
  await expect.poll(() => model.requests).toHaveLength(2);
  expect(model.requests[1].messages[0].text).toBe("from stdin");

  holds[0].resolve();
  await expect.poll(() => first.output.stdout).toBe("first\n");
  holds[1].resolve();
  expect(await second.done).toMatchObject({ code: 0, stdout: "second\n" });
  expect((await first.done).code).toBe(0);
});

test("serve publishes its address, others attach to it, and Ctrl+C in one stops only that turn", async () => {
  const host = await serve(scratch);
  expect(host.address.pid).toBe(host.child.pid);
  expect(statSync(join(scratch.home, "host.json")).mode & 0o777).toBe(0o600);
  expect(JSON.stringify(host.output)).not.toContain(host.address.token);
  expect(await patchbay(scratch, ["serve"]).done).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(host.address.url),
  });

  model.push({ hold: never });
  const attached = patchbay(scratch, ["run", "interrupt me"]);
  await expect.poll(() => model.requests).toHaveLength(1);
  attached.child.kill("SIGINT");
  expect((await attached.done).code).toBe(1);
  expect((await host.http("GET", "/agents")).agents[0]).toMatchObject({
    title: "interrupt me",
    status: "idle",
  });

  host.child.kill("SIGTERM");
  expect((await host.done).code).toBe(0);
});

test("after a SIGKILL in a slow call: no orphan, nothing acknowledged lost, and the chat goes on", async () => {
  const marker = join(scratch.root, "slow");
  const slow = stubServer({ marker, holdUntil: join(scratch.root, "never") });
  const wrapped = { command: "sh", args: ["-c", '"$@"; sleep 300', "sh", slow.command, ...slow.args] };
  scratch.write("patchbay/mcp.json", { mcpServers: { slow: wrapped } });
  let host = await serve(scratch);
  await host.http("POST", "/servers/slow/check", { workspace: scratch.workspace });
  model.push(call("mcp__slow__echo", {}));
  const { agent } = await host.http("POST", "/agents", {
    workspace: scratch.workspace,
    message: "one",
    permission: "full",
  });
  const path = `/agents/${agent.id}`;
  await expect.poll(() => readMarker(marker).map((it) => it.event)).toEqual(["start", "call"]);
  await host.http("POST", `${path}/messages`, { message: "queued" });
  await host.http("PATCH", path, { disabledServers: ["slow"] });
  host.child.kill("SIGKILL");
  await expect.poll(() => isRunning(readMarker(marker)[0].pid)).toBe(false);

  host = await serve(scratch);
  expect((await host.http("GET", path)).agent).toMatchObject({ status: "idle", disabledServers: ["slow"] });
  expect((await host.http("GET", `${path}/items`)).items).toMatchObject([
    { kind: "user", text: "one" },
    { kind: "tool", status: "interrupted" },
    { kind: "user", text: "queued", delivery: "unsent" },
    { kind: "turn-end", outcome: "interrupted" },
  ]);
  expect((await run("--resume", agent.id, "two")).code).toBe(0);
  expect(model.requests.at(-1).raw).toMatch(/interrupted.*may have had effects/);
  expect(readMarker(marker)).toHaveLength(2);
});
