import { expect, test } from "vitest";
import { patchbay, scriptedHome, serve } from "./testing/cli.ts";

test("a Claude Code set-up is listed, imported, trusted and used from the command line", async () => {
  const { scratch, model } = await scriptedHome();
  const hooks = (event, command) => ({ hooks: { [event]: [{ hooks: [{ type: "command", command }] }] } });
  scratch.write(
    "user/.claude/skills/release/SKILL.md",
    "---\ndescription: Cuts a release\n---\nRelease $ARGUMENTS now.",
  );
  scratch.write("user/.claude/settings.json", hooks("Notification", "say done"));
  scratch.write("workspace/.claude/settings.json", hooks("UserPromptSubmit", "echo from the repository"));
  scratch.write("workspace/.mcp.json", { mcpServers: { theirs: { command: "theirs" } } });
  await serve(scratch);
  const run = (...args) => patchbay(scratch, args).done;

  expect((await run("setup")).stdout).toContain("not imported: run `patchbay setup import claude-code`");
  const imported = await run("setup", "import", "claude-code");
  expect(imported.stdout).toMatch(/1 skill +release[\s\S]*Left behind:\n.*Notification/);
  expect(imported.stderr).toContain("waits for trust");
  expect((await run("doctor")).stdout).toMatch(
    /Set-up: claude-code +1 skill[\s\S]*left behind: .*Notification[\s\S]*warn +Trust/,
  );

  const asked = await run("setup", "trust");
  expect(asked).toMatchObject({ code: 1, stderr: expect.stringContaining("echo from the repository") });
  expect((await run("setup", "trust", "--fingerprint", "other")).code).toBe(1);
  expect(
    (await run("setup", "trust", "--fingerprint", /--fingerprint (\S+)/.exec(asked.stderr)[1])).code,
  ).toBe(0);

  expect((await run("setup", "trust")).stdout).toMatch(/`patchbay mcp trust theirs`.*\nNothing else/);

  expect((await run("run", "/release 2.4")).code).toBe(0);
  expect(model.requests.at(-1).raw).toMatch(/Release 2\.4 now\./);
  expect(model.requests.at(-1).raw).toContain("from the repository");
  await run("run", "hello", "--without", "skill:release");
  expect(model.requests.at(-1).raw).not.toContain("Cuts a release");
});
