import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createScratch } from "@patchbay/testkit";
import { stubServer } from "@patchbay/testkit/mcp";
import { expect, onTestFinished, test } from "vitest";
import { patchbay } from "./testing/cli.ts";

function setUp() {
  const scratch = createScratch();
  onTestFinished(scratch.remove);
  return { scratch, mcp: (...args) => patchbay(scratch, ["mcp", ...args]).done };
}

test("scan reads by the engine's environment, prints no env or header, and opens no host", async () => {
  const { scratch, mcp } = setUp();
  const docs = { type: "http", url: "https://docs.test/mcp", headers: { Authorization: "private" } };
  scratch.write("moved/.claude.json", {
    mcpServers: { docs, db: { command: "db", env: { KEY: "private" } } },
  });
  const env = { CLAUDE_CONFIG_DIR: join(scratch.root, "moved") };
  scratch.write("patchbay/settings.json", { engines: { "claude-code": { env } } });
  const bad = scratch.write("workspace/.mcp.json", '{ "token": private }');

  const json = await mcp("scan", "--engine", "claude-code", "--json");
  const common = { source: "claude-code", scope: "user", state: "available" };
  expect(JSON.parse(json.stdout)).toEqual({
    servers: [
      { name: "db", transport: "stdio", target: "db", ...common },
      { name: "docs", transport: "http", target: docs.url, ...common },
    ],
    problems: [bad],
  });
  expect(json).toMatchObject({ code: 0, stderr: expect.stringContaining(`${bad}: line 1, column 12`) });
  expect(json.stderr).not.toContain("private");
  expect((await mcp("scan", "--engine", "claude-code")).stdout).toMatch(
    /^db +Claude Code +user +available +db$/m,
  );
  expect(readdirSync(scratch.home)).toEqual(["settings.json"]);
  expect((await mcp("scan", "--engine", "cursor")).code).toBe(2);
  expect(await mcp("scan", "--workspace", "missing")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("missing"),
  });
});

test("a repository's server is imported, shown whole, trusted and distrusted from a terminal", async () => {
  const { scratch, mcp } = setUp();
  const marker = join(scratch.root, "marker");
  scratch.write("workspace/.cursor/mcp.json", {
    mcpServers: { s: { ...stubServer({ marker }), env: { A: "private" } } },
  });
  expect((await mcp("list")).stderr).toContain("patchbay mcp import cursor");
  expect((await mcp("import", "cursor")).stdout).toBe("cursor  Imported  s\n");
  const page = (await mcp("list", "s", "--check", "--json")).stdout;
  expect(JSON.parse(page).server.state).toBe("untrusted");
  expect(page).not.toContain("private");

  const shown = await mcp("trust", "s");
  expect(shown).toMatchObject({ code: 1, stderr: expect.stringContaining('"A": "private"') });
  expect(existsSync(marker)).toBe(false);
  await mcp("trust", "s", "--fingerprint", /--fingerprint (\w+)/.exec(shown.stderr)[1]);
  expect((await mcp("list", "--check")).stdout).toMatch(/^s +Connected · 1 tool · Cursor, project$/m);
  await mcp("trust", "s", "--undo");
  expect((await mcp("list")).stdout).toMatch(/^s +Untrusted/m);
}, 180_000);
