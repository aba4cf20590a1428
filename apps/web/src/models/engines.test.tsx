import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { claudeLine, saveClaude, scriptedAgent } from "@patchbay/testkit/engines";
import { screen, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { openApp } from "../testing/app.tsx";
import { withItems } from "../testing/items.ts";

/** Unpacks an empty adapter and its binary, with no registry. */
const npm = `#!${process.execPath}
const fs = require("node:fs");
if (process.argv[2] === "--version") process.exit(console.log("11.0.0"));
const { dependencies } = JSON.parse(fs.readFileSync("package.json"));
for (const name of [...Object.keys(dependencies), "@anthropic-ai/claude-agent-sdk-here"]) {
  fs.mkdirSync("node_modules/" + name + "/dist", { recursive: true });
  fs.writeFileSync("node_modules/" + name + "/dist/index.js", "");
}`;
const options = async () => (await screen.findAllByRole("option")).map((option) => option.textContent.trim());

test("an engine is installed only after asking, and the draft then starts on it with its servers", async () => {
  const { press, user, host, write } = await openApp({
    chat: null,
    settings: { engines: { codex: { command: 1 } } },
    env({ root, write }) {
      chmodSync(write("bin/npm", npm), 0o755);
      symlinkSync(process.execPath, join(root, "bin/node"));
      return { PATH: join(root, "bin") };
    },
  });
  await press(/^Model/);
  await screen.findByText(/settings.json has a mistake/);
  await press("Install Claude Code…", "option");
  await screen.findByText(/version \d+\.\d+.*\d MB/);
  expect(host.received("engines.install")).toEqual([]);

  const finish = host.hold("engines.install");
  await press("Install");
  await screen.findByRole("progressbar", { name: "Download" });
  finish();
  await screen.findByRole("button", { name: "Model: Claude Code" });
  await expect.poll(() => host.received("servers.list").at(-1)).toMatchObject({ engine: "claude-code" });
  await write("go");
  await user.keyboard("{Enter}");
  await expect.poll(() => host.received("agents.start")).toMatchObject([{ model: "claude-code/default" }]);
});

test("a chat on an engine is offered that engine's models and commands, and nothing that it cannot do", async () => {
  const { press, user, host, write } = await withItems(
    [
      { kind: "user", text: "first" },
      { kind: "user", text: "second", delivery: "queued" },
    ],
    {
      chats: [{ engine: "codex", model: "codex/default" }],
      settings: { engines: { codex: { command: scriptedAgent() } } },
      prepare: (host) => host.api.engines.check({ name: "codex" }),
    },
  );
  await screen.findByText("Queued for the next turn");
  expect(screen.queryByRole("button", { name: /Edit message|Steer now/ })).toBeNull();
  await press("Model: Codex");
  const { models } = (await host.api.engines.list({})).engines.find(({ name }) => name === "codex");
  await expect
    .poll(options)
    .toEqual(expect.arrayContaining(models.map(({ name }) => expect.stringContaining(name))));

  await user.keyboard("{Escape}");
  await write("/");
  await expect
    .poll(options)
    .toEqual([expect.stringMatching(/^\/mcp.*Point the agent/), expect.stringMatching(/^\/review/)]);
});

test("at a usage limit the chat goes on with another engine, and the menu takes it back", async () => {
  const { press, user, host } = await openApp({
    settings: { engines: { codex: { command: scriptedAgent() } } },
  });
  await host.api.agents.update({ id: (await host.agent()).id, permission: "full" });
  await host.turn([{ error: { status: 429, code: "insufficient_quota" } }]);
  await press("Go on with another engine or model…");
  await press(/^Default/, "option");
  await screen.findByText("Continued with Codex");
  await screen.findByText("heard: Go on.");
  expect(screen.queryByRole("button", { name: /^Go on with/ })).toBeNull();

  await expect.poll(async () => (await host.agent()).status).toBe("idle");
  await press("Model: Codex");
  const provider = await screen.findByRole("group", { name: "local" });
  await user.click(await within(provider).findByRole("option", { name: /^large/ }));
  await screen.findByText("Continued with Patchbay");
});

test("an engine and a provider of one name are both in the menu, and each runs what is chosen of it", async () => {
  const { press, user, host, write } = await openApp({
    chat: null,
    settings: { engines: { gemini: { command: scriptedAgent() } }, permissions: { default: "full" } },
    async prepare({ api }) {
      await api.providers.save({ id: "gemini", config: (await api.settings.get()).providers[0].config });
    },
  });
  const choose = async (group, name) =>
    user.click(
      await within(await screen.findByRole("group", { name: group })).findByRole("option", { name }),
    );
  const chat = async () => (await host.api.agents.list({})).agents.find(({ title }) => title === "go");
  await press(/^Model/);
  await choose("Gemini CLI", /^Default/);
  await screen.findByRole("button", { name: "Model: Gemini CLI" });
  await write("go");
  await press("Send");
  await screen.findByText("heard: go");
  await expect.poll(chat).toMatchObject({ engine: "gemini", model: "gemini/default", status: "idle" });

  await press("Model: Gemini CLI");
  await choose("gemini", /^large/);
  await expect.poll(chat).toMatchObject({ engine: "builtin", model: "gemini/large" });
  await press("Model: large");
  await choose("Gemini CLI", /^Default/);
  await expect.poll(chat).toMatchObject({ engine: "gemini", model: "gemini/default" });
});

test("a saved conversation is listed only when asked for, and opens as a chat at the default level", async () => {
  let release = () => {};
  const { press, user, host } = await openApp({
    chat: null,
    settings: { permissions: { default: "plan" } },
    prepare(host) {
      release = host.hold("presets.list");
    },
  });
  await press("Pick up from Claude Code or Codex…");
  await screen.findByText(/have saved none in this folder/);
  expect(host.received("saved.list")).toHaveLength(1);
  await user.keyboard("{Escape}");

  const scratch = { ...host.scratch, workspace: host.workspace };
  saveClaude(scratch, "cart", [claudeLine("user", "Fix the cart"), claudeLine("assistant", "It is fixed.")]);
  saveClaude(scratch, "docs", [claudeLine("user", "Write the docs")]);
  await press("Pick up from Claude Code or Codex…");
  await screen.findByRole("option", { name: /Write the docs/ });
  await user.keyboard("cart{Enter}");
  release();
  await screen.findByText("It is fixed.");
  await screen.findByRole("button", { name: "Permission: Plan" });
  expect(host.model.requests).toEqual([]);
});

test("the menu says what an engine bills, once it has been asked", async () => {
  const { press } = await openApp({
    chat: null,
    settings: { engines: { "claude-code": { command: scriptedAgent() } } },
    env: () => ({ ANTHROPIC_AUTH_TOKEN: "dummy" }),
  });
  await press(/^Model/);
  await press("List the models of Claude Code", "option");
  await screen.findByText("Billed to your API key");
});

test("of an agent from settings.json, the popover and the receipt claim nothing", async () => {
  const receipt = { servers: [], calls: [], unconfined: true };
  const { press } = await withItems([{ kind: "turn-end", messageId: "1", outcome: "done", receipt }], {
    chats: [{ engine: "mine", model: "mine/default" }],
    settings: { engines: { mine: { command: scriptedAgent() } } },
  });
  await press("Own servers unknown");
  await screen.findByText(/may also have used its own servers/);
  await press("MCP servers");
  expect((await screen.findByRole("note")).textContent).toMatch(/^mine may load its own servers/);
});
