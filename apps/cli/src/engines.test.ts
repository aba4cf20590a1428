import { createScratch } from "@patchbay/testkit";
import { codexMessage, saveCodex, scriptedAgent } from "@patchbay/testkit/engines";
import { expect, onTestFinished, test } from "vitest";
import { patchbay, serve } from "./testing/cli.ts";

test("a script can run an engine at the full level, and is told what to do otherwise", async () => {
  const scratch = createScratch();
  onTestFinished(scratch.remove);
  scratch.write("patchbay/settings.json", {
    engines: { "claude-code": { command: scriptedAgent() }, mine: { command: scriptedAgent() } },
  });
  await serve(scratch);
  const run = (...args: string[]) => patchbay(scratch, ["run", ...args, "hello"]).done;

  const full = await run("--engine", "claude-code", "--model", "small", "--permission", "full", "--json");
  expect(JSON.parse(full.stdout)).toMatchObject({
    agent: { model: "claude-code/small" },
    text: "heard: hello",
  });
  expect(await run("--engine", "claude-code")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--permission full"),
  });
  expect(await run("--engine", "codex")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("patchbay engines install codex"),
  });
  expect((await run("--engine", "mine", "--permission", "full")).stdout).toContain("heard: hello");
  expect(await run("--engine", "mien")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(", mine."),
  });

  saveCodex(scratch, "yesterday", [codexMessage("user", "Fix the cart")]);
  expect((await patchbay(scratch, ["saved"]).done).stdout).toMatch(/^yesterday .* codex +Fix the cart\n$/);
  const pickedUp = await run("--pick-up", "yesterday");
  expect(pickedUp).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/To go on.*--engine claude-code/),
  });
  scratch.write("user/.claude/skills/release/SKILL.md", "---\ndescription: Cuts a release\n---\nRelease.");
  const moved = await run("--continue", "--engine", "claude-code", "--permission", "full", "--json");
  expect(moved.stderr).toContain("New in this chat: skill:release.");
  expect(JSON.parse(moved.stdout)).toMatchObject({ agent: { title: "Fix the cart", engine: "claude-code" } });
  expect((await patchbay(scratch, ["engines", "list"]).done).stdout).toMatch(
    /claude-code +ready\ncodex +not-installed +0\.172\.0, about/,
  );
});
