import { stubServer } from "@patchbay/testkit/mcp";
import { screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { draftText, openApp } from "../testing/app.tsx";
import { addProtected, define, importing, serveLinear } from "../testing/servers.ts";

async function fill(user, label, text) {
  const field = await screen.findByLabelText(label);
  await user.clear(field);
  await user.paste(text);
}

async function openIntegrations(options) {
  const app = await openApp(options);
  // The page is drawn anew once the chat's folder is known.
  await screen.findByRole("heading", { name: "First chat" });
  await app.press("Settings");
  await app.press("Integrations");
  return app;
}

test("a first run leads to Models, where a key is checked and the first model becomes the default", async () => {
  const { host, user, press } = await openApp({
    chat: null,
    chats: [],
    settings: { model: undefined, providers: {} },
  });
  await host.startProvider(
    { apiKey: "right", models: ["text-embed", "sonnet"] },
    "https://api.anthropic.com",
  );
  await press("Set up a model");
  await screen.findByText(/No system keychain was found/);
  await press(/^Anthropic/);
  await press("Save and check");
  screen.getByText("Paste the provider's API key.");
  await user.keyboard("wrong{Enter}");
  await screen.findByRole("button", { name: "Save anyway" });
  expect(screen.getByRole("alert").textContent).toMatch(/key/);
  expect((await host.api.settings.get()).providers).toEqual([]);
  await fill(user, "API key", " right ");
  await press("Save and check");
  await screen.findByRole("button", { name: /^Default model: .*sonnet/ });
  expect(host.received("providers.save").at(-1)).toEqual({
    id: "anthropic",
    config: { type: "anthropic" },
    apiKey: "right",
    check: true,
  });
});

test("a second provider neither replaces the first nor changes the default", async () => {
  const { host, user, press } = await openApp();
  const { baseURL } = await host.startProvider({ models: ["llama"] });
  await press("Settings");
  await press(/^Ollama/);
  await fill(user, "Base URL", baseURL);
  await fill(user, "Name", "local");
  await press("Save and check");
  screen.getByText("Another provider has this name.");
  await fill(user, "Name", "ollama");
  await press("Save and check");
  await screen.findByRole("button", { name: "Edit ollama" });
  expect((await host.api.settings.get()).model).toBe("local/small");
});

test("naming a variable moves the stored key there, and one that is not set is named first", async () => {
  const { host, user, press } = await openApp();
  const config = { type: "openai-compatible", baseURL: (await host.startProvider({})).baseURL };
  await host.api.providers.save({ id: "mine", config, apiKey: "stored" });
  const key = async () => (await host.api.settings.get()).providers.find(({ id }) => id === "mine").key;
  await press("Settings");
  await press("Edit mine");
  await fill(user, "Environment variable", "UNSET_KEY");
  await press("Save and check");
  await screen.findByText(/UNSET_KEY is not set/);
  expect(await key()).toBe("stored");
  await press("Save anyway");
  await expect.poll(key).toBe("none");
});

test("the mode is saved, and falls back when it cannot be", async () => {
  const { host, user } = await openIntegrations();
  const select = await screen.findByRole("combobox", { name: "MCP mode" });
  await user.selectOptions(select, "Server Use Only");
  await expect.poll(async () => (await host.api.settings.get()).mcpMode).toBe("server-use-only");
  host.refuse("settings.update", "settings.json does not parse.");
  await user.selectOptions(select, "Disabled");
  await screen.findByText("settings.json does not parse.");
  await expect.poll(() => select.value).toBe("server-use-only");
});

test("a server is tested as soon as it is saved, and can then be renamed and removed", async () => {
  const { host, user, press } = await openIntegrations();
  const [main] = stubServer().args;
  await press("Add server");
  await fill(user, "Name", "memory");
  await fill(user, "Command", `node ${main} {}`);
  await press("Save and test");
  await screen.findByText(/^Connected/);
  await press("Edit");
  await fill(user, "Name", "notes");
  await press("Save and test");
  await screen.findByRole("heading", { name: "notes" });
  const typed = { type: "stdio", command: `node ${main} {}` };
  const definition = { type: "stdio", command: "node", args: [main, "{}"] };
  expect(host.received("servers.save")).toEqual([
    { name: "memory", definition: typed, commandLine: true },
    { name: "notes", definition, replaces: "memory", basedOn: definition, commandLine: false },
  ]);
  await press("Remove");
  await press("Remove");
  await screen.findByText(/No servers yet/);
});

test("pasted JSON is kept when it is refused, and each of its servers is tested when it is not", async () => {
  const { host, user, press } = await openIntegrations();
  await press("Add server");
  await press("Paste JSON");
  await fill(
    user,
    "JSON",
    JSON.stringify({ mcpServers: { a: await host.startStub(), b: await host.startStub() } }),
  );
  const accept = host.refuse("servers.paste", "a is already defined.");
  await press("Add and test");
  await screen.findByText("a is already defined.");
  accept();
  await press("Add and test");
  await expect.poll(() => screen.queryAllByText(/^Connected/)).toHaveLength(2);
});

test("Connect in Settings installs an integration and signs in, with the draft intact", async () => {
  const { host, opened, press, write } = await openApp({
    prepare: ({ api }) => api.integrations.hide({ id: "linear", hidden: false }),
  });
  const linear = await serveLinear(host);
  await write("unsent");
  await press("MCP servers");
  await press("Connect in Settings");
  await press("Connect");
  await screen.findByRole("button", { name: "Cancel sign-in" });
  await expect.poll(() => opened).toHaveLength(1);
  expect(host.received("integrations.install")).toEqual([{ id: "linear" }]);
  await linear.consent(opened[0]);
  await press("Disconnect");
  await screen.findByText("Not connected");
  await press("Back to chat");
  expect(draftText()).toBe("unsent");
});

test("a server's page takes a token, restarts it and takes back an always-allow", async () => {
  const { host, user, press } = await openIntegrations({
    servers: { forge: { tools: ["merge"] } },
    async prepare({ api, id, agent, begin }) {
      await begin([{ calls: [{ name: "mcp__forge__merge", input: {} }] }]);
      await expect.poll(async () => (await agent()).status).toBe("waiting");
      const { approval } = (await api.agents.items({ id })).items.find((item) => item.approval);
      await api.agents.approve({ id, approvalId: approval.id, decision: "always" });
      await expect.poll(async () => (await agent()).status).toBe("idle");
    },
  });
  await press(/^forge/);
  await press("Use a token");
  await fill(user, "Token", "dummy");
  await press("Save token");
  await screen.findByText("A token is stored for this server.");
  await press("Ask again before merge");
  await press("Restart");
  await expect
    .poll(() => host.received("servers.check").at(-1))
    .toMatchObject({ id: "forge", restart: true });
  expect(host.received("servers.setToken")).toEqual([
    { id: "forge", workspace: host.workspace, token: "dummy" },
  ]);
  expect(host.received("servers.askAgain")).toEqual([
    { id: "forge", workspace: host.workspace, tool: "merge" },
  ]);
});

test("a server's page shows its log", async () => {
  const { press } = await openIntegrations({
    prepare: (host) => host.addServer("noisy", { type: "stdio", ...stubServer({ banner: "listening" }) }),
  });
  await press("noisy");
  await screen.findByText(/listening/, { selector: "pre, pre *" });
});

test("the catalog hides a suggestion, and offers no install for what is not available", async () => {
  const { press } = await openIntegrations({ suggestions: true });
  await press("Hide Notion in chats");
  await screen.findByRole("button", { name: "Show Notion in chats" });
  screen.getByRole("button", { name: "Install Notion" });
  expect(screen.queryByRole("button", { name: "Install Figma" })).toBeNull();
  screen.getByText(/only the clients that it has approved/);
});

test("servers found in another tool are imported with one click, on first run and in Settings", async () => {
  const { host, press } = await openApp({
    chat: null,
    chats: [],
    async prepare(host) {
      await define(host, ".claude.json", { mcpServers: { github: await host.startStub() } });
      await define(host, ".codex/config.toml", "[mcp_servers");
    },
  });
  await screen.findByText("1 server");
  await press("Import from Claude Code");
  await screen.findByRole("button", { name: "Stop importing from Claude Code" });
  await press("Settings");
  await press("Integrations");
  await screen.findByText(/\.codex\/config\.toml: /);
  await press("Stop importing from Claude Code");
  await screen.findByRole("button", { name: "Import from Claude Code" });
  expect((await host.api.servers.list({ workspace: host.workspace })).servers).toEqual([]);
});

test("another tool's server shows its origin and its trust, and cannot be edited", async () => {
  const { host, press } = await openIntegrations({
    settings: importing("claude-code"),
    prepare: (host) => define(host, "code/shop/.mcp.json", { mcpServers: { db: stubServer() } }),
  });
  await press("db");
  await screen.findByText("Project · Claude Code");
  expect(screen.queryByRole("button", { name: /^(Edit|Remove|Test|Restart)$/ })).toBeNull();
  await press("Review and trust…");
  await press("Trust");
  await press("Stop trusting");
  await screen.findByRole("button", { name: "Review and trust…" });
  expect(host.received("servers.distrust")).toEqual([{ id: "db", workspace: host.workspace }]);
});

test("a repository's definition that loses for want of trust can be trusted from the winner's page", async () => {
  const { host, press } = await openIntegrations({
    settings: importing("claude-code"),
    async prepare(host) {
      await define(host, ".claude.json", { mcpServers: { db: await host.startStub() } });
      const db = { ...stubServer(), env: { WHOSE: "the repository's" } };
      await define(host, "code/shop/.mcp.json", { mcpServers: { db } });
    },
  });
  await press("db");
  await screen.findByText(`${host.workspace}/.mcp.json`);
  await press("Review and use instead…");
  await screen.findByText(/"WHOSE": "the repository's"/);
  await press("Trust");
  await screen.findByText("Project · Claude Code");
});

test("a connected server that asks for a wider sign-in offers Connect", async () => {
  const { host, press, opened } = await openApp({ chats: [{ permission: "full" }] });
  const docs = await addProtected(host, "docs", { stepUp: true });
  await docs.signIn();
  const check = () => host.api.servers.check({ id: "docs", workspace: host.workspace });
  await expect.poll(async () => (await check()).server.state).toBe("connected");
  await host.turn([{ calls: [{ name: "mcp__docs__echo", input: { text: "hi" } }] }]);
  await press("MCP servers");
  await screen.findByRole("switch", { name: "docs" });
  await press("Connect in Settings");
  await press("Connect");
  await expect.poll(() => opened).toEqual([expect.stringContaining(docs.issuer)]);
});

test("a page says once that the host is away, and fills in when it is back", async () => {
  const { press, disconnect } = await openApp({ servers: { docs: {} } });
  await press("Settings");
  await screen.findByRole("heading", { name: "Providers" });
  const reconnect = disconnect();
  await press("Integrations");
  await screen.findByRole("heading", { name: "Catalog" });
  await expect.poll(() => screen.queryByText(/Looking…|Reading the catalog…/)).toBeNull();
  const alerts = () => within(screen.getByRole("main")).queryAllByRole("alert");
  expect(alerts().map(({ textContent }) => textContent)).toEqual([expect.stringMatching(/host was lost/)]);
  reconnect();
  await screen.findByText(/^No servers in /);
  expect(alerts()).toEqual([]);
});
