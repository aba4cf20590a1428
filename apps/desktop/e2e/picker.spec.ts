import { readMarker, stubServer } from "@patchbay/testkit/mcp";
import { expect } from "@playwright/test";
import { call, test } from "./desk.ts";

const option = (desk, name) => desk.page.getByRole("option", { name });
const search = (desk) => desk.page.getByRole("combobox", { name: "Search MCP servers" });
const lastSaid = (desk) => desk.model.requests.at(-1).messages.findLast(({ role }) => role === "user").text;

test("/mcp leads by keyboard to a chip, which reaches the model and is still a chip after a reload", async ({
  desk,
}) => {
  desk.writeServers({ notes: stubServer(), "顧客 db": stubServer() });
  await desk.launch();
  await desk.openFolder();
  await desk.meet("notes", "顧客 db");
  const { keyboard } = desk.page;
  const chips = desk.editor.locator("[data-chip]");
  for (const name of ["notes", "顧客 db"]) {
    await desk.button("MCP servers").click();
    await desk.switch(name).click();
    await keyboard.press("Escape");
    await expect(desk.button("MCP servers")).toBeFocused();
  }

  await desk.editor.focus();
  await keyboard.type("Look in /mcp\n");
  await expect(search(desk)).toBeFocused();
  await expect(option(desk, /顧客 db/)).toContainText("Off in this chat");
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await expect(desk.editor).toBeFocused();
  await keyboard.type("and not @mcp/notes please");
  await expect(chips).toHaveText(["顧客 db", "notes"]);
  await expect(chips.first()).toHaveAttribute("data-chip", "live");
  await expect(chips.last()).toHaveAttribute("data-chip", "muted");

  await test.step("the draft survives cutting, pasting and a reload", async () => {
    for (const key of ["a", "x"]) await keyboard.press(`ControlOrMeta+${key}`);
    await expect(chips).toHaveCount(0);
    await keyboard.press("ControlOrMeta+v");
    await expect(chips).toHaveCount(2);
    await desk.page.reload();
    // As a list, which waits: until the chat's switches have been read, both chips are live.
    await expect(desk.editor.locator("[data-chip=live]")).toHaveText(["顧客 db"]);
  });

  const line = 'MCP context: Use the configured MCP server "顧客 db" when relevant to this request.';
  const message = `Look in @mcp/"顧客 db" and not @mcp/notes please\n\n${line}`;
  desk.model.push({ text: "Looked." });
  await keyboard.press("Enter");
  await desk.replied("Looked.");
  expect(lastSaid(desk)).toContain(message);
  expect(desk.offered()).toHaveLength(1);
  expect(desk.offered()).not.toContain("notes");

  await desk.page.reload();
  await expect(desk.transcript.locator("[data-chip]")).toHaveText(["顧客 db", "notes"]);
  await expect(desk.transcript.getByText(line)).toBeVisible();

  await keyboard.press("ArrowUp");
  await expect(chips).toHaveCount(2);
  desk.model.push({ text: "Looked again." });
  await keyboard.press("Enter");
  await desk.replied("Looked again.");
  expect(lastSaid(desk)).toBe(message);
});

test("nothing of an untrusted repository starts until its tool is imported and its server trusted", async ({
  desk,
}) => {
  const { scratch } = desk;
  const marker = `${scratch.root}/marker`;
  const marked = stubServer({ marker });
  const env = { TOKEN: `\${HOME}/token` };
  scratch.write("workspace/.mcp.json", { mcpServers: { repo: { ...marked, env }, other: marked } });
  scratch.write("user/.cursor/mcp.json", { mcpServers: { unimported: marked } });
  await desk.launch();
  await desk.openFolder();
  const { keyboard } = desk.page;

  await desk.button("Import from Claude Code").click();
  await expect(desk.button("Stop importing from Claude Code")).toBeVisible();
  await desk.button("MCP servers").click();
  await expect(desk.popover.getByText("Untrusted")).toHaveCount(2);
  await expect(desk.popover.getByRole("switch")).toHaveCount(0);
  await keyboard.press("Escape");
  desk.model.push({ text: "No tools." });
  await desk.send("Use @mcp/repo now");
  await desk.replied("No tools.");
  expect(desk.offered()).toEqual([]);
  expect(lastSaid(desk)).not.toContain("MCP context");

  await desk.send("/mcp");
  await expect(option(desk, /unimported/)).toContainText("Configured for Cursor");
  await desk.button("Refresh").click();
  await option(desk, /^repo/).click();
  await expect(desk.page.getByRole("dialog", { name: "Trust repo?" })).toContainText(
    `"TOKEN": "${env.TOKEN}"`,
  );
  expect(readMarker(marker)).toEqual([]);

  await desk.button("Trust").click();
  await expect(option(desk, /^repo/)).toContainText("Available");
  await expect(option(desk, /^other/)).toContainText("Trust");
  await keyboard.press("Enter");
  await desk.meet("repo");
  desk.model.push(call("mcp__repo__echo", { text: "trusted" }), { text: "It answered." });
  await keyboard.press("Enter");
  await desk.button("Allow once").click();
  await desk.replied("It answered.");
  expect(desk.offered()).toEqual(["repo"]);
  const starts = readMarker(marker).filter(({ event }) => event === "start");
  expect(new Set(starts.map((start) => start.env.TOKEN))).toEqual(new Set([`${scratch.userHome}/token`]));
});
