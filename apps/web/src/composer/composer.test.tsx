import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { draftText, editor, openApp } from "../testing/open-app.tsx";
import { sampleAgent, sampleServer, sampleSettings } from "../testing/samples.ts";
import { rankCommands } from "./commands.ts";

async function ready(options) {
  const app = openApp(options);
  await screen.findByRole("button", { name: "MCP servers" });
  return app;
}
const sent = (host) => host.received("agents.send").map(({ message }) => message);
const options = () => screen.queryAllByRole("option").map((option) => option.textContent.trim());

test("the foot reads permission, model, MCP servers, context, then Send or Stop", async () => {
  const { host, press } = await ready();
  const foot = () =>
    within(screen.getByRole("group", { name: "Message options" }))
      .getAllByRole("button")
      .map((button) => button.getAttribute("aria-label"));
  const menus = ["Permission: Ask first", "Model: small", "MCP servers", "Context usage"];
  expect(foot()).toEqual([...menus, "Send"]);
  host.changeAgent("a1", {
    status: "running",
    context: { tokens: 50_000, window: 200_000, windowAssumed: false },
  });
  await waitFor(() => expect(foot()).toEqual([...menus, "Stop"]));
  await press("Context usage");
  screen.getByText(/50k of 200k tokens/);
  await press("Stop");
  await screen.findByRole("button", { name: "Send" });
  expect(host.received("agents.stop")).toEqual([{ id: "a1" }]);
});

test("Shift+Enter adds a line, Enter sends once, and text stays exactly as written", async () => {
  const { host, user, write } = await ready({ agents: [sampleAgent({ status: "running" })] });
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
  const { user } = openApp({
    prepare: (host) => ["agents.list", "agents.get"].map((route) => host.hold(route)),
  });
  expect(document.activeElement).toBe(editor());
  await user.paste("early");
  expect(draftText()).toBe("early");
});

test("a slash lists the prompts of switched-on servers, and picking one shows its arguments", async () => {
  const review = {
    name: "review",
    arguments: [{ name: "file", description: "What to review", required: true }],
  };
  const { host, user, write } = await ready({
    agents: [sampleAgent({ disabledServers: ["off"] })],
    servers: [
      sampleServer("git", { prompts: [{ name: "log", arguments: [] }, review] }),
      sampleServer("off", { prompts: [review] }),
      sampleServer("out", { prompts: [review], state: "expired" }),
    ],
  });
  await write("/");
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
  const settings = sampleSettings();
  settings.providers.unshift({ ...settings.providers[0], id: "broken" });
  const { host, user, write, press } = await ready({ settings });
  await press("Model: small");
  await screen.findByText("broken refused the key.");
  await screen.findByRole("option", { name: "large" });
  const release = host.hold("agents.update");
  await user.keyboard("broken/org/new{Enter}");
  await screen.findByRole("button", { name: "Model: org/new" });
  await write("go");
  await press("Send");
  expect(sent(host)).toEqual([]);
  release();
  await expect.poll(() => sent(host)).toEqual(["go"]);
  expect(host.state.agents[0].model).toBe("broken/org/new");
});
