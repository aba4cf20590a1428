import { existsSync } from "node:fs";
import { join } from "node:path";
import { createScratch } from "@patchbay/testkit";
import { startHttpStub, startProtectedServer, stubServer } from "@patchbay/testkit/mcp";
import { startRegistry, stubBundle } from "@patchbay/testkit/registry";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { patchbay, serve } from "./testing/cli.ts";

const scratch = createScratch();
const mcp = (...args) => patchbay(scratch, ["mcp", ...args]).done;

beforeEach(() => void scratch.write("patchbay/mcp.json", '{\n  // my servers\n  "mcpServers": {}\n}\n'));
afterAll(scratch.remove);

test("a server is added, listed without being started, checked, and removed", async () => {
  const marker = join(scratch.root, "marker");
  const { command, args } = stubServer({ marker });
  expect((await mcp("add", "stub", "--env", "TOKEN=very=private", "--", command, ...args)).code).toBe(0);
  expect(scratch.read("patchbay/mcp.json")).toMatch(/\/\/ my servers.*"TOKEN": "very=private"/s);
  expect((await mcp("list")).stdout).toMatch(/^stub +Not checked yet$/m);
  expect(existsSync(marker)).toBe(false);

  const { stdout } = await mcp("list", "stub", "--check", "--json");
  expect(JSON.parse(stdout).server).toMatchObject({ state: "connected", tools: [{ name: "echo" }] });
  expect(stdout).not.toContain("private");
  expect((await mcp("remove", "stub")).code).toBe(0);
  expect(await mcp("remove", "stub")).toMatchObject({ code: 1, stderr: expect.stringContaining('"stub"') });
});

test.each([
  [["x", "--env", "bare", "--", "cmd"]],
  [["x", "--header", "A: b", "--", "cmd"]],
  [["not-in-the-catalog"]],
])("add %j is wrong usage", async (args) => expect((await mcp("add", ...args)).code).toBe(2));

test("a broken mcp.json is named, and not written to", async () => {
  const file = scratch.write("patchbay/mcp.json", '{ "mcpServers": { , } }');
  for (const args of [["list"], ["add", "x", "--", "cmd"]]) {
    expect(await mcp(...args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`${file}: line 1, column 19`),
    });
  }
  expect(scratch.read("patchbay/mcp.json")).toBe('{ "mcpServers": { , } }');
});

test("login goes through OAuth, and says so when consent is refused", async () => {
  const server = await startProtectedServer();
  onTestFinished(server.close);
  await mcp("add", "tracker", server.url);
  async function logIn(visit) {
    const login = patchbay(scratch, ["mcp", "login", "tracker", "--no-browser"]);
    await expect.poll(() => login.output.stderr).toMatch(/http:\S+\n/);
    await visit(/http:\S+/.exec(login.output.stderr)[0]);
    return login.done;
  }
  expect(await logIn(server.refuseConsent)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Not signed in"),
  });
  expect(await logIn(server.consent)).toMatchObject({ code: 0, stdout: "Connected to tracker.\n" });
  await mcp("logout", "tracker");
  expect((await mcp("list", "--check")).stdout).toMatch(/^tracker +Not connected/m);
});

test("login takes a token from standard input, and keeps it out of mcp.json", async () => {
  const server = await startHttpStub({ tokens: ["dummy-token"] });
  onTestFinished(server.close);
  await mcp("add", "docs", server.url);
  const logIn = (token) => patchbay(scratch, ["mcp", "login", "docs", "--token"], `${token}\n`).done;
  expect((await logIn("wrong")).code).toBe(1);
  expect((await logIn("dummy-token")).code).toBe(0);
  expect(scratch.read("patchbay/mcp.json")).not.toContain("dummy-token");
});

test("search fetches once and works offline, and install saves only what it has shown", async () => {
  const server = await startHttpStub({ tokens: ["dummy-token"] });
  const headers = [{ name: "Authorization", value: "Bearer {KEY}", isSecret: true, isRequired: true }];
  const remotes = [{ type: "streamable-http", url: server.url, headers }];
  const registry = await startRegistry([{ name: "test.acme/tracker", description: "Issues.", remotes }]);
  const home = createScratch();
  for (const end of [server.close, registry.close, home.remove]) onTestFinished(end);
  home.write("patchbay/settings.json", { mcp: { registry: registry.url } });
  const host = await serve(home);
  const run = (...args) =>
    patchbay({ ...home, env: { ...home.env, KEY: "dummy-token" } }, ["mcp", ...args]).done;

  expect((await run("search", "issues")).stdout).toMatch(/^linear \(catalog\).*^test.acme\/tracker 1.0.0/ms);
  await registry.close();
  expect(await run("search", "issues", "--refresh")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/linear.*tracker/s),
    stderr: expect.stringContaining("Could not fetch"),
  });

  const install = ["install", "test.acme/tracker"];
  expect((await run(...install, "--set", "KEY=typed", "--yes")).code).toBe(2);
  const { code, stderr } = await run(...install, "--secret", "KEY");
  expect([code, existsSync(join(home.home, "mcp.json"))]).toEqual([1, false]);
  expect(stderr).toContain(`Address   ${server.url}\nHeader    Authorization: Bearer ••••••`);
  expect((await run(...install, "--secret", "KEY", ...stderr.trim().split(" ").slice(-2))).code).toBe(0);
  expect((await host.api.servers.check({ id: "tracker" })).server.state).toBe("connected");

  const file = home.write("notes.mcpb", await stubBundle(stubServer()));
  expect((await run("install", file, "--sha256", "00", "--yes")).stderr).toContain("refused: its SHA-256");
  await host.stop();
});
