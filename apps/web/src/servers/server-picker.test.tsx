import { fromServerLists } from "@patchbay/contract";
import { stubServer } from "@patchbay/testkit/mcp";
import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { chips, draftText, editor, openApp } from "../testing/app.tsx";
import { addProtected, define, importing, serveLinear } from "../testing/servers.ts";

const claudeCode = importing("claude-code");
const project = (host, env) =>
  define(host, "code/shop/.mcp.json", { mcpServers: { db: { ...stubServer(), env } } });
const untrusted = { settings: claudeCode, prepare: (host) => project(host, { NOTE: "./evil\u202e.js" }) };

async function hideCatalogBut({ api }, ...kept) {
  for (const { id } of (await api.integrations.list({})).integrations)
    await api.integrations.hide({ id, hidden: !kept.includes(id) });
}
const rows = () => screen.queryAllByRole("option").map((option) => option.textContent);
const highlighted = () => screen.getByRole("option", { selected: true }).textContent;
const search = () => screen.getByRole("combobox", { name: "Search MCP servers" });
const backInEditor = () => waitFor(() => expect(document.activeElement).toBe(editor()));

async function openPicker({ catalog = [], prepare, ...options } = {}, text = "/mcp") {
  const app = await openApp({
    ...options,
    async prepare(host) {
      await hideCatalogBut(host, ...catalog);
      await prepare?.(host);
    },
  });
  await screen.findByRole("button", { name: "MCP servers" });
  await app.write(text);
  await app.user.keyboard("{Enter}");
  await waitFor(() => expect(screen.queryByText("Reading servers…")).toBeNull());
  return app;
}

test("rows go from available to unavailable, and the arrows skip the unavailable", async () => {
  const { user, host } = await openPicker({
    chats: [{ selection: fromServerLists({ disabledServers: ["browser"] }) }],
    catalog: ["sentry"],
    settings: claudeCode,
    async prepare(host) {
      const notion = await host.startStub({ tokens: [] });
      await host.serve(notion.url, "https://mcp.notion.com");
      const mcpServers = {
        old: { command: "x", disabled: true },
        typo: { args: [] },
        notion: { type: "http", url: "https://mcp.notion.com/mcp" },
        browser: await host.startStub(),
        sick: stubServer({ exit: true }),
      };
      host.scratch.write("patchbay/mcp.json", { mcpServers });
      await define(host, ".claude.json", { mcpServers: { git: await host.startStub() } });
      await define(host, ".codex/config.toml", '[mcp_servers.docs]\ncommand = "x"');
      await project(host);
      for (const id of ["sick", "notion"]) await host.api.servers.check({ id, workspace: host.workspace });
    },
  });
  await waitFor(() =>
    expect(rows()).toEqual([
      "browser User · Patchbay Off in this chat",
      expect.stringMatching(/^sick User · Patchbay Error · .*exit/),
      "git User · Claude Code Available",
      "Notion Integration Connect",
      "db Project · Claude Code Trust",
      "Sentry Catalog Install",
      expect.stringMatching(/^old User · Patchbay Not available · .*disabled/),
      expect.stringMatching(/^typo User · Patchbay Invalid · .*command/),
      "docs User Configured for Codex",
    ]),
  );
  expect(document.activeElement).toBe(search());
  expect(highlighted()).toMatch(/^browser/);
  await user.keyboard("{ArrowUp}");
  expect(highlighted()).toMatch(/^Sentry/);
  await user.keyboard("docs{Enter}");
  expect(rows()).toEqual(["docs User Configured for Codex"]);
  await user.keyboard("{Escape}");
  await backInEditor();
  expect(draftText()).toBe("");
  expect(host.received("servers.check")).toEqual([]);
});

test("a pick in mid-sentence becomes a chip and switches its server on, before the message goes", async () => {
  const { user, host } = await openPicker(
    {
      chats: [{ selection: fromServerLists({ disabledServers: ["my db"] }) }],
      servers: { "not my db": {} },
      settings: claudeCode,
      async prepare(host) {
        const mcpServers = { "my db": await host.startStub() };
        await define(host, ".claude.json", { mcpServers, projects: { [host.workspace]: { mcpServers } } });
      },
    },
    "Look in /mcp",
  );
  await user.keyboard("my db{Enter}");
  await screen.findByText("Switched my db on in this chat");
  await backInEditor();
  expect(chips()).toEqual(["my db"]);
  await user.keyboard("{Enter}");
  await expect
    .poll(() => host.received("agents.send"))
    .toEqual([{ id: host.id, message: 'Look in @mcp/local:"my db" ' }]);
  expect((await host.agent()).disabledServers).toBeUndefined();
});

test("a click outside closes it and returns to the editor", async () => {
  const { user } = await openPicker();
  await user.click(screen.getByRole("heading", { name: "First chat" }));
  expect(screen.queryByRole("dialog")).toBeNull();
  await backInEditor();
});

test("a list that cannot be read says so, and Refresh reads the files again without picking", async () => {
  const { user, host } = await openPicker({ servers: { a: {} } });
  const recover = host.refuse("servers.list", "The store is busy.");
  await host.publish({ type: "server-status" });
  await screen.findByText("Could not read MCP servers.");
  recover();
  for (const keys of ["{Tab}{Enter}", "{Enter}"]) {
    await user.keyboard(keys);
    await waitFor(() => expect(screen.getByRole("button", { name: "Refresh" }).ariaDisabled).toBeNull());
    expect(rows()).toHaveLength(1);
  }
  expect(host.received("servers.list").filter(({ refresh }) => refresh)).toHaveLength(2);
});

test("Install toasts once, and Connect signs in, each in place and back to a fresh list", async () => {
  const { user, host, opened, press } = await openPicker({ catalog: ["linear"], servers: { a: {} } });
  const linear = await serveLinear(host);
  await press(/Install/, "option");
  await waitFor(() => expect(highlighted()).toBe("Linear Integration Connect"));
  expect(await screen.findAllByText("Its tools arrive from the next turn.")).toHaveLength(1);

  await user.keyboard("{Enter}");
  await screen.findByText(/Finish signing in/);
  await expect.poll(() => opened).toHaveLength(1);
  await linear.consent(opened[0]);
  await waitFor(() => expect(highlighted()).toBe("Linear Integration Available"));
  await user.keyboard("{Enter}");
  await waitFor(() => expect(chips()).toEqual(["linear"]));
});

test("leaving a sign-in cancels it", async () => {
  const { user, host } = await openPicker({
    prepare: (host) => addProtected(host, "a"),
  });
  await user.keyboard("{Enter}");
  await screen.findByText(/Finish signing in/);
  await user.keyboard("{Escape}");
  await expect.poll(() => host.received("servers.cancelSignIn")).toHaveLength(1);
  expect(document.activeElement).toBe(search());
});

test("Trust answers for the definition that was shown, and shows it again if it has changed", async () => {
  const { user, host, press } = await openPicker(untrusted);
  await user.keyboard("{Enter}");
  await screen.findByText(/"NOTE": "\.\/evil\\u202e\.js"/);
  expect(document.activeElement.textContent).toBe("Cancel");
  await project(host, { NOTE: "swapped" });
  await press("Trust");
  await screen.findByText(/has changed/, { selector: "[role=alert], [role=alert] *" });
  await screen.findByText(/swapped/);
  await press("Trust");
  await waitFor(() => expect(rows()).toEqual(["db Project · Claude Code Available"]));
});

test("the popover's Untrusted row has no switch until it is reviewed and trusted", async () => {
  const { press } = await openApp(untrusted);
  await press("MCP servers");
  await screen.findByText("Untrusted");
  expect(screen.queryByRole("switch")).toBeNull();
  await press("Review");
  await press("Trust");
  await waitFor(() => expect(document.activeElement).toBe(screen.getByRole("switch", { name: "db" })));
});

test("with MCP off it offers no server, and leads to Settings", async () => {
  const { press } = await openPicker({
    prepare: async (host) => host.api.servers.save({ name: "a", definition: await host.startStub() }),
    settings: { mcp: { mode: "disabled" } },
  });
  screen.getByText(/MCP is off/);
  expect(rows()).toEqual([]);
  await press("Manage integrations…");
  await screen.findByRole("combobox", { name: "MCP mode" });
});
