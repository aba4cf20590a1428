import { fromServerLists } from "@patchbay/contract";
import { commitAll, git } from "@patchbay/testkit";
import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { draftText, editor, openApp } from "../testing/app.tsx";
import { rankCommands } from "./commands.ts";

async function ready(options) {
  const app = await openApp(options);
  await screen.findByRole("button", { name: "MCP servers" });
  return app;
}
const sent = (host) => host.received("agents.send").map(({ message }) => message);
const review = {
  name: "review",
  arguments: [{ name: "file", description: "What to review", required: true }],
};
const options = () => screen.queryAllByRole("option").map((option) => option.textContent.trim());

test("the foot reads attach, permission, model, MCP servers, context, dictate, then Send or Stop", async () => {
  const { host, press } = await ready();
  const foot = () =>
    within(screen.getByRole("group", { name: "Message options" }))
      .getAllByRole("button")
      .map((button) => button.getAttribute("aria-label"));
  const menus = [
    "Attach files",
    "Permission: Ask first",
    "Model: small",
    "MCP servers",
    "Context usage",
    "Dictate",
  ];
  expect(foot()).toEqual([...menus, "Send"]);
  await host.keepRunning();
  await host.updateChat({ id: host.id, context: { tokens: 50_000, window: 200_000, windowAssumed: false } });
  await waitFor(() => expect(foot()).toEqual([...menus, "Stop"]));
  await press("Context usage");
  await screen.findByText(/50k of 200k tokens/);
  await press("Stop");
  await screen.findByRole("button", { name: "Send" });
  expect(host.received("agents.stop")).toEqual([{ id: host.id }]);
});

test("Shift+Enter adds a line, Enter sends once, and text stays exactly as written", async () => {
  const { host, user, write } = await ready({ prepare: (host) => host.keepRunning() });
  const release = host.hold("agents.send");
  await write("<b>one</b> &amp;\r\n\r\n  two");
  await user.keyboard("{Shift>}{Enter}{/Shift}");
  await write("three");
  await user.keyboard("{Enter}{Enter}");
  await write("next");
  release();
  await waitFor(() => expect(draftText()).toBe("next"));
  expect(sent(host)).toEqual(["<b>one</b> &amp;\n\n  two\nthree"]);
});

test("Enter that confirms an IME composition sends nothing, in any field", async () => {
  const { host, user, write, press } = await ready();
  const confirm = (field) => {
    fireEvent.keyDown(field, { key: "Enter", isComposing: true });
    fireEvent.keyDown(field, { key: "Enter", keyCode: 229 });
  };
  await write("日本");
  confirm(editor());
  await press("Model: small");
  await screen.findByRole("option", { name: "large" });
  confirm(screen.getByRole("combobox"));
  screen.getByRole("dialog", { name: "Models" });
  await user.dblClick(screen.getByRole("button", { name: /^First chat/ }));
  confirm(screen.getByRole("textbox", { name: "Chat title" }));
  screen.getByRole("textbox", { name: "Chat title" });
  await write("語");
  await user.keyboard("{Enter}");
  await expect.poll(() => sent(host)).toEqual(["日本語"]);
});

test("a failed send shows the host's words and keeps the draft, through a reload too", async () => {
  const { host, write, press, reload } = await ready();
  host.refuse("agents.send", "The folder is gone.");
  await write("keep\nme");
  await press("Send");
  expect((await screen.findByRole("alert")).textContent).toBe("The folder is gone.");
  reload();
  expect(draftText()).toBe("keep\nme");
});

test("the editor has the focus and takes text before the host has answered", async () => {
  const { user } = await openApp({
    prepare: (host) => ["agents.list", "agents.get"].map((route) => host.hold(route)),
  });
  expect(document.activeElement).toBe(editor());
  await user.paste("early");
  expect(draftText()).toBe("early");
});

test("a slash lists the prompts of switched-on servers, and picking one shows its arguments", async () => {
  const { host, user, write } = await ready({
    chats: [{ selection: fromServerLists({ disabledServers: ["off"] }) }],
    servers: {
      git: { prompts: [{ name: "log" }, review] },
      off: { prompts: [review] },
      out: { prompts: [review], tokens: ["unknown"] },
    },
  });
  await write("/mcp:");
  await waitFor(() => expect(options()).toEqual(["/mcp:git:log", "/mcp:git:review <file>"]));
  await user.keyboard("{ArrowDown}{Enter}");
  expect(draftText()).toBe("/mcp:git:review ");
  screen.getByText(/What to review/);
  await write("a.ts");
  await user.keyboard("{Enter}");
  await expect.poll(() => sent(host)).toEqual(["/mcp:git:review a.ts"]);
});

test("ranking ignores the slash and puts an exact match first", () => {
  const commands = ["/mcp:a:xmcp", "/other", "/x:mcp", "/mcp"].map((text) => ({ text }));
  expect(rankCommands(commands, "/MCP").map(({ text }) => text)).toEqual(["/mcp", "/mcp:a:xmcp", "/x:mcp"]);
});

test("the model menu survives a failing provider, takes a typed id, and is saved before a send", async () => {
  const { host, user, write, press } = await ready({
    async prepare(host) {
      const { baseURL } = await host.startProvider({ apiKey: "right" });
      await host.api.providers.save({
        id: "broken",
        config: { type: "openai-compatible", baseURL },
        apiKey: "wrong",
      });
    },
  });
  await press("Model: small");
  await screen.findByText(/broken.*key/);
  await screen.findByRole("option", { name: "large" });
  const release = host.hold("agents.update");
  await user.keyboard("broken/org/new{Enter}");
  await screen.findByRole("button", { name: "Model: org/new" });
  await write("go");
  await press("Send");
  expect(sent(host)).toEqual([]);
  release();
  await expect.poll(() => sent(host)).toEqual(["go"]);
  expect((await host.agent()).model).toBe("broken/org/new");
});

test("/mcp is above the prompts, and is the only command in mid-sentence", async () => {
  const { user, write } = await ready({
    servers: { git: { prompts: [{ name: "log" }] } },
  });
  const commands = () =>
    screen.queryAllByRole("option").map((option) => option.querySelector("code").textContent.trim());
  await write("/");
  await waitFor(() => expect(commands()).toEqual(["/mcp", "/compact", "/mcp:git:log"]));
  await write("mcp");
  expect(commands()).toEqual(["/mcp", "/mcp:git:log"]);
  await user.keyboard("{Escape}");
  expect(commands()).toEqual([]);
  await write(" or /");
  expect(commands()).toEqual(["/mcp"]);
  await write("tmp");
  expect(commands()).toEqual([]);
});

test("/compact goes out as a message, typed or from the context popover, which shows the cost", async () => {
  const context = { tokens: 900, window: 1000, windowAssumed: false };
  const { host, user, write, press } = await ready({
    prepare: (host) => host.updateChat({ id: host.id, context, cost: 1.234 }),
  });
  await write("/compact");
  await user.keyboard("{Enter}");
  await waitFor(() => expect(draftText()).toBe(""));
  await expect.poll(async () => (await host.agent()).status).toBe("idle");
  await screen.findByRole("button", { name: "Send" });
  await write("half written");
  await press("Context usage");
  screen.getByText("$1.23");
  await press("Compact");
  await expect.poll(() => sent(host)).toEqual(["/compact", "/compact"]);
  expect(draftText()).toBe("half written");
});

test("while a turn runs, Enter queues and Ctrl+Enter steers, and the foot says so", async () => {
  const { host, user, write } = await ready({ prepare: (host) => host.keepRunning() });
  await write("later");
  await screen.findByText("Enter queues · Ctrl Enter steers");
  await user.keyboard("{Enter}");
  await waitFor(() => expect(draftText()).toBe(""));
  await write("now");
  await user.keyboard("{Control>}{Enter}{/Control}");
  await expect
    .poll(() => host.received("agents.send"))
    .toEqual([
      { id: host.id, message: "later" },
      { id: host.id, message: "now", steer: true },
    ]);
});

test("@ finds the workspace's files, and writes none so that it reads as a chip or as two words", async () => {
  const { host, user, write } = await ready();
  const paths = ["src/cart.ts", "mcp/cart.ts", "my cart.md"];
  for (const path of paths) host.scratch.write(`user/code/shop/${path}`, "");
  for (const keys of ["{Enter}", "{ArrowDown}{Tab}", "{ArrowUp}{Enter}"]) {
    await write("@cart");
    await screen.findByRole("listbox", { name: "Files", busy: false });
    expect(options()).toHaveLength(3);
    await user.keyboard(keys);
  }
  expect(host.received("files").at(-1)).toEqual({ workspace: host.workspace, query: "cart" });
  await write("@nobody");
  await screen.findByText("No file matches.");
  await user.keyboard("{Enter}");
  await expect.poll(() => sent(host)).toEqual(['@"my cart.md" @src/cart.ts @./mcp/cart.ts @nobody']);
});

test("the model menu shows sizes and prices, and an effort only for a model that takes one", async () => {
  // The catalog knows a vendor's model behind any gateway.
  const { host, user, press } = await ready({ model: { models: ["small", "o3"] } });
  await press("Model: small");
  const option = await screen.findByRole("option", { name: /^o3 \$[\d.]+ in · \$[\d.]+ out 200k$/ });
  expect(screen.queryByRole("radiogroup")).toBeNull();
  await user.click(option);
  await press("Model: o3");
  await user.click(screen.getByRole("radio", { name: "High" }));
  screen.getByRole("button", { name: "Model: o3 · High" });
  await user.click(screen.getByRole("radio", { name: "Default" }));
  screen.getByRole("button", { name: "Model: o3" });
  await expect
    .poll(() => host.received("agents.update").map(({ effort }) => effort))
    .toEqual([undefined, "high", null]);
});

test.each([
  [undefined, /commands run in a sandbox/],
  ["bubblewrap is not installed.", /Commands ask first.* bubblewrap is not installed/],
])("the permission menu says what becomes of commands at edits (%s)", async (noSandbox, name) => {
  const { press } = await ready({ noSandbox });
  await press("Permission: Ask first");
  expect((await screen.findByRole("menuitemradio", { name })).textContent).toContain("Allow edits");
});

test("a draft chat starts at the level last chosen in its folder", async () => {
  const { host, user, write, press } = await ready();
  await press("Permission: Ask first");
  await user.click(await screen.findByRole("menuitemradio", { name: /Allow edits/ }));
  await user.click(screen.getAllByRole("button", { name: /^New chat/ })[0]);
  await screen.findByRole("heading", { name: "New chat" });
  await screen.findByRole("button", { name: "Permission: Allow edits" });
  await write("go");
  await press("Send");
  await expect.poll(() => host.received("agents.start")).toMatchObject([{ permission: "edits" }]);
});

test("a message that is sent before the defaults are read starts with them all the same", async () => {
  let releases = [];
  const { host, user, write } = await ready({
    chat: null,
    servers: { docs: {} },
    settings: { permissions: { default: "plan" } },
    async prepare(host) {
      await host.api.presets.setDefault({ workspace: host.workspace, preset: "All off" });
      releases = ["presets.list", "settings.get"].map(host.hold);
    },
  });
  await expect.poll(() => host.received("presets.list")).toContainEqual({ workspace: host.workspace });
  screen.getByRole("button", { name: "Permission" });
  await write("go");
  await user.keyboard("{Enter}");
  for (const release of releases) release();
  await screen.findByRole("heading", { name: "go" });
  const { agents } = await host.api.agents.list({});
  expect(agents.find(({ title }) => title === "go")).toMatchObject({
    permission: "plan",
    model: "local/small",
    disabledServers: ["docs"],
  });
});

test("a draft chat does not start at a level that has stopped being its folder's", async () => {
  const { host, write, press } = await ready({ chat: null });
  await screen.findByRole("button", { name: "Permission: Ask first" });
  await write("go");
  const release = host.hold("presets.list");
  const reads = host.received("presets.list").length;
  await host.api.agents.update({ id: host.id, permission: "plan", rememberPermission: true });
  await expect.poll(() => host.received("presets.list").length).toBeGreaterThan(reads);
  await press("Send");
  release();
  await expect.poll(() => host.received("agents.start")).toMatchObject([{ permission: "plan" }]);
});

test("a draft chat in a repository can ask for a worktree, and another folder forgets that", async () => {
  const { host, user, write, press } = await ready({
    chat: null,
    async prepare(host) {
      commitAll(host.workspace);
      git(host.workspace, "branch", "release");
      await host.addChat({ workspace: host.folder("code/notes") });
    },
  });
  const folder = async (path) =>
    user.click(await within(await screen.findByRole("list", { name: "Recent folders" })).findByTitle(path));
  const choice = () => screen.findByRole("checkbox", { name: "New worktree" });
  const base = () => screen.getByRole("combobox", { name: "Base branch" });
  const release = async () =>
    user.selectOptions(base(), await screen.findByRole("option", { name: "release" }));
  await folder(host.workspace);
  await user.click(await choice());
  await release();
  await folder(host.folder("code/notes"));
  expect(screen.queryByRole("checkbox")).toBeNull();
  await folder(host.workspace);
  await user.click(await choice());
  expect(base().selectedOptions[0].text).toBe("main");
  await release();
  await write("go");
  await press("Send");
  await expect
    .poll(() => host.received("agents.start"))
    .toMatchObject([{ workspace: host.workspace, worktree: true, base: "release" }]);
});

test("with no model that can transcribe, Dictate leads to Settings, where one is chosen", async () => {
  const { host, user, press } = await ready();
  await host.api.providers.save({ id: "deaf", config: { type: "deepseek" }, apiKey: "dummy" });
  await press("Dictate");
  await press("Dictation model: Choose…");
  expect(screen.queryByRole("option", { name: "deaf" })).toBeNull();
  await user.type(screen.getByRole("textbox", { name: "Model" }), "org/whisper{Enter}");
  await screen.findByRole("button", { name: "Dictation model: local/org/whisper" });
  expect((await host.api.settings.get()).transcriptionModel).toBe("local/org/whisper");
});

test("the context popover lists each instruction file with its tokens, and any problem", async () => {
  const instructions = [
    { name: "AGENTS.md", tokens: 420 },
    { name: "CLAUDE.md", tokens: 0, problem: "outside the repository" },
  ];
  const context = { tokens: 900, window: 1000, windowAssumed: false, instructions };
  const { press } = await ready({ prepare: (host) => host.updateChat({ id: host.id, context }) });
  await press("Context usage");
  expect(screen.getByRole("region", { name: "Instructions" }).textContent).toMatch(
    /CLAUDE.mdNot usedoutside the repositoryAGENTS.md420$/,
  );
});
