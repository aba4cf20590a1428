import { realpathSync, rmSync, symlinkSync } from "node:fs";
import { commandHook, installPlugins, writeDefinition, writeSkill } from "@patchbay/testkit";
import { stubServer } from "@patchbay/testkit/mcp";
import { expect } from "@playwright/test";
import { test } from "./desk.ts";
import { inspect } from "./inspect.ts";

function furnish(scratch) {
  const release = { "argument-hint": "<version>", description: "Cut a release and write its notes" };
  writeSkill(scratch, "workspace/.agents/skills", "release", release, "Release version $ARGUMENTS.");
  writeSkill(scratch, "workspace/.agents/skills", "db-migration", {
    "allowed-tools": "Bash(pnpm migrate *)",
  });
  scratch.write("workspace/.claude/settings.json", { hooks: commandHook("PostToolUse", "pnpm format") });
  scratch.write("user/.claude.json", { mcpServers: { tracker: stubServer() } });
  writeSkill(scratch, "user/.claude/skills", "frontend-design");
  scratch.write("user/.claude/skills/torn/SKILL.md", "---\nname: torn\n");
  writeDefinition(scratch, "user/.claude/commands/ship.md", { "disable-model-invocation": true }, "Ship it.");
  writeDefinition(
    scratch,
    "user/.claude/agents/reviewer.md",
    { name: "reviewer", description: "Reviews" },
    "Review.",
  );
  const [folder] = installPlugins(scratch, ["sentry-tools"]);
  for (const name of ["triage", "blame"]) writeSkill(scratch, `${folder}/skills`, name);
}

test("a person imports a set-up, switches a skill off, calls another by name, and opens its file", async ({
  desk,
}) => {
  furnish(desk.scratch);
  await desk.launch();
  const { page } = desk;
  const tab = (name) => page.getByRole("tab", { name }).click();

  await desk.button("Import from Claude Code").click();
  await expect(page.getByRole("list", { name: "Left behind" })).toContainText("torn");
  await inspect(desk, "setup-imported");
  await desk.openFolder();

  await desk.button("MCP servers").click();
  await expect(desk.switch("tracker")).toBeFocused();
  await tab("Skills");
  await desk.switch("frontend-design").click();
  await page.keyboard.press("Escape");
  await expect(desk.button("MCP servers")).toBeFocused();

  await desk.editor.pressSequentially("/");
  await expect(page.getByRole("option", { name: /^\/release <version>/ })).toBeVisible();
  await expect(page.getByRole("option", { name: /frontend-design/ })).toBeHidden();
  await inspect(desk, "setup-suggestions");
  await desk.editor.pressSequentially("rel");
  await desk.editor.press("Enter");
  await expect(desk.editor.locator("[data-chip=live]")).toHaveText("/release");
  await inspect(desk, "setup-chip");
  desk.model.push({ text: "Released." });
  await desk.editor.pressSequentially("2.4");
  await desk.editor.press("Enter");
  await desk.replied("Released.");
  const { raw } = desk.model.requests.at(-1);
  expect(raw).toContain("Release version 2.4.");
  expect(raw).toContain("About triage");
  expect(raw).not.toContain("frontend-design");
  await expect(desk.transcript.locator("[data-chip=live]")).toHaveText("/release");

  await page.getByRole("button", { name: /^Had .*used release/ }).click();
  await desk.button("MCP servers").click();
  await tab("Skills");
  await expect(desk.popover.getByText("Used in this chat")).toBeVisible();
  await inspect(desk, "setup-skills");
  await page.setViewportSize({ width: 720, height: 700 });
  await desk.button("Parts of sentry-tools").click();
  await inspect(desk, "setup-plugin");
  await desk.button("Back").click();
  await tab("Hooks");
  await desk.button("Review").click();
  await expect(page.getByRole("dialog", { name: /^Trust/ })).toContainText("Bash(pnpm migrate *)");
  await inspect(desk, "setup-trust");
  await desk.button("Trust").click();
  await expect(desk.popover.getByRole("switch")).toBeFocused();
  await expect(desk.popover.getByText("Untrusted")).toBeHidden();
  await page.keyboard.press("Escape");

  await page.setViewportSize({ width: 1100, height: 900 });
  await page.getByRole("button", { name: /^Settings/ }).click();
  await desk.button("Skills and set-up").click();
  await expect(desk.button("Open ship")).toBeVisible();
  await inspect(desk, "setup-page");
  await desk.button("New skill").click();
  await inspect(desk, "setup-new-skill");
  await desk.button("Cancel").click();

  await desk.app.evaluate(({ shell }) => {
    shell.openPath = async (path) => globalThis.opened.push(`edit ${path}`) && "";
    shell.showItemInFolder = (path) => globalThis.opened.push(`show ${path}`);
  });
  await desk.button("Open ship").click();
  await expect(page.getByText("Ship it.")).toBeVisible();
  await inspect(desk, "setup-file");
  const ship = realpathSync(`${desk.scratch.userHome}/.claude/commands/ship.md`);
  await desk.button("Open in editor").click();
  await expect.poll(() => desk.opened()).toEqual([`edit ${ship}`]);
  const script = realpathSync(desk.scratch.write("user/ship.sh", "echo shipped"));
  rmSync(ship);
  symlinkSync(script, ship);
  await desk.button("Open in editor").click();
  await expect.poll(() => desk.opened()).toEqual([`edit ${ship}`, `show ${script}`]);
});
