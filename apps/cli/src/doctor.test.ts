import { expect, test } from "vitest";
import { patchbay, scriptedHome } from "./testing/cli.ts";

test("a sound set-up passes, with a warning for what is missing", async () => {
  const { scratch } = await scriptedHome({ apiKey: "right-key-0123456789" });
  Object.assign(scratch.env, { TEST_KEY: "right-key-0123456789", SHELL: "/bin/false" });
  const { code, stdout } = await patchbay(scratch, ["doctor"]).done;
  expect(code).toBe(0);
  for (const line of [
    /ok +Node +v\d+/,
    /warn +Shell +\/bin\/false failed/,
    /ok +PATH: git/,
    /warn +Keychain/,
    / Sandbox /,
    /ok +Provider: test +models listed: 1; key: environment/,
    /ok +Config .*mcp\.json/,
  ])
    expect(stdout).toMatch(line);
});

test("a refused key and a broken file fail, and no secret is printed", async () => {
  const { scratch } = await scriptedHome({ apiKey: "right-key-0123456789" });
  scratch.env.TEST_KEY = "wrong-SECRET-0123456789";
  scratch.write(
    "patchbay/mcp.json",
    '{ "mcpServers": { "a": { "env": { "TOKEN": "SECRET-one" "B": "" } } } }',
  );
  scratch.write("user/.codex/config.toml", '[mcp_servers.b]\nbearer = "SECRET-two');
  const { code, stdout, stderr } = await patchbay(scratch, ["doctor", "--json"]).done;
  expect(code).toBe(1);
  expect(JSON.parse(stdout).checks).toEqual(
    expect.arrayContaining([
      { name: "Provider: test", verdict: "fail", detail: expect.stringMatching(/key/i) },
      { name: "Config", verdict: "fail", detail: expect.stringMatching(/mcp\.json: .*line 1/i) },
      { name: "Config", verdict: "warn", detail: expect.stringContaining("config.toml") },
    ]),
  );
  expect(stdout + stderr).not.toContain("SECRET");
});

test("a host that cannot start is a failed check, with its cause", async () => {
  const { scratch } = await scriptedHome();
  scratch.write("patchbay/data/pglite/PG_VERSION", "99\n");
  const { code, stdout } = await patchbay(scratch, ["doctor"]).done;
  expect([code, stdout]).toEqual([1, expect.stringMatching(/fail +Host .*is for Postgres 99/)]);
});
