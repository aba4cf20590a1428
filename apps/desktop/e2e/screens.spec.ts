import { execFileSync } from "node:child_process";
import { everythingServer, filesystemServer, stubServer } from "@patchbay/testkit/mcp";
import { expect } from "@playwright/test";
import { roundedOnce, roundedTwice, sampleRepository } from "../../../scripts/demo/sample-repository.ts";
import { call, test } from "./desk.ts";
import { inspect } from "./inspect.ts";

async function visit(desk, name, opener, sign) {
  await opener.click();
  await expect(desk.page.getByText(sign).filter({ visible: true }).first()).toBeVisible();
  await inspect(desk, name);
}

async function peek(desk, ...where) {
  await visit(desk, ...where);
  await desk.page.keyboard.press("Escape");
}

test("every screen passes axe, light and dark", async ({ desk }) => {
  test.setTimeout(400_000);
  const { scratch, model } = desk;
  for (const [path, text] of Object.entries(sampleRepository)) scratch.write(`workspace/${path}`, text);
  execFileSync("git", ["init", "--quiet", "--initial-branch=fix/cart-total"], {
    cwd: scratch.workspace,
    env: desk.env,
  });
  scratch.write("workspace/.mcp.json", {
    mcpServers: { tracker: { command: "node", args: ["tools/tracker.js"] } },
  });
  scratch.write("user/.claude.json", { mcpServers: { memory: stubServer() } });
  desk.writeSettings({ mcp: { import: ["claude-code"] } });
  desk.writeServers({
    everything: everythingServer(),
    files: filesystemServer(scratch.workspace),
    postgres: { command: "pg-mcp" },
  });
  await desk.launch();
  const { page } = desk;
  await expect(page.getByText("Bring the set-up that you already have")).toBeVisible();
  await inspect(desk, "welcome");
  await visit(desk, "engines", page.getByRole("button", { name: /^Model/ }), "Install Codex…");
  await peek(desk, "install", page.getByText("Install Codex…"), "downloads its adapter");
  await desk.openFolder();
  await desk.meet("everything", "files", "memory", "postgres");

  await desk.button("MCP servers").click();
  for (const name of ["postgres", "memory"]) await desk.switch(name).click();
  await page.keyboard.press("Escape");
  model.push(
    call("mcp__files__list_directory", { path: "src" }),
    call("grep", { pattern: "roundCents" }),
    call("read", { path: "src/total.js" }),
    call("edit", { path: "src/total.js", old_text: roundedTwice, new_text: roundedOnce }),
    call("shell", { command: "node --test" }),
    {
      text: "Each line was rounded before tax and the sum again after it, so large carts drifted by a cent. `total` now rounds once, and the test passes.",
    },
  );
  await desk.send("Cart totals are a cent off. Look with @mcp/files and fix it");
  for (const question of ["Call list_directory on files?", "Make this change?", "Run this command?"]) {
    const card = page.getByRole("group", { name: question });
    await expect(card).toBeVisible();
    if (question === "Make this change?") await inspect(desk, "approval");
    await card.getByText("Allow once").click();
  }
  await desk.replied(/now rounds once/);

  await visit(desk, "popover", desk.button("MCP servers"), "Untrusted");
  await peek(desk, "trust", desk.button("Review"), "tools/tracker.js");
  await visit(desk, "presets", desk.button("Presets"), "All off");
  await peek(desk, "save-preset", page.getByText("Save as a preset…"), "Start this project's");
  await desk.button("Presets").click();
  await peek(desk, "manage-presets", page.getByText("Manage presets…"), "no presets yet");
  await peek(desk, "tools", desk.button("files tools and options"), "read_text_file");
  await peek(desk, "models", page.getByRole("button", { name: /^Model/ }), "can take over");
  await peek(desk, "permission", page.getByRole("button", { name: /^Permission/ }), "Full access");
  await peek(desk, "context", desk.button("Context usage"), "Tools of files");
  await visit(desk, "receipt", page.getByRole("button", { name: /^Had / }), "get_file_info");
  await page.getByRole("button", { name: /^Had / }).click();

  await desk.editor.pressSequentially("/mcp");
  await expect(page.getByText("Point the agent at an MCP server")).toBeVisible();
  await inspect(desk, "commands");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Manage integrations…")).toBeVisible();
  await inspect(desk, "picker");
  await page.keyboard.press("Escape");

  await peek(desk, "undo", desk.button("Undo turn"), "list_directory");
  await peek(desk, "search", page.getByRole("button", { name: /^Search/ }).first(), "Export");
  await visit(desk, "changes", page.getByRole("button", { name: /^Changes/ }), "subtotal");
  await visit(desk, "settings-models", desk.button("Settings"), "Default model");
  await visit(desk, "integrations", desk.button("Integrations"), "Playwright");
  await visit(desk, "server", page.getByRole("button", { name: /^files/ }), "Defined in");
  await desk.button("Back to Integrations").click();
  await visit(desk, "add-server", desk.button("Add server"), "More options");
  await visit(desk, "language", desk.button("Language"), "made by a model");
  await desk.button("Models").click();
  await peek(desk, "provider", desk.button("Edit scripted"), "Base URL");
});
