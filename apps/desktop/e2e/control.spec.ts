import { join } from "node:path";
import { scriptedAgent } from "@patchbay/testkit/engines";
import { filesystemServer, readMarker, startHttpStub, stubServer } from "@patchbay/testkit/mcp";
import { expect } from "@playwright/test";
import { call, test } from "./desk.ts";

const offeredTools = (desk) => desk.model.requests.at(-1).tools.filter((name) => name.startsWith("mcp__"));

test("read-only and a tool's switch, by keyboard, reach the model, the receipt and the project's next chat", async ({
  desk,
}) => {
  desk.writeServers({ files: filesystemServer(desk.scratch.workspace) });
  await desk.launch();
  await desk.openFolder();
  await desk.meet("files");
  const { keyboard } = desk.page;

  await desk.button("MCP servers").click();
  await expect(desk.popover.getByText(/\d+ tools · [\d.]+k tokens/)).toBeVisible();
  await expect(desk.switch("files")).toBeFocused();
  await keyboard.press("Shift+Tab");
  await keyboard.press("Enter");
  await expect(desk.switch("Read-only")).toBeVisible();
  for (const _ of ["settings", "read-only"]) await keyboard.press("Tab");
  await keyboard.press("Space");
  await desk.switch("read_file").press("Space");
  await expect(desk.popover.getByText(/\d+ of \d+ tools/)).toBeVisible();
  await keyboard.press("Escape");

  desk.model.push(call("mcp__files__write_file", { path: "no.txt", content: "" }), { text: "Refused." });
  await desk.send("Write something");
  await desk.replied("Refused.");
  const narrowed = offeredTools(desk);
  expect(narrowed).toContain("mcp__files__read_text_file");
  expect(narrowed).not.toContain("mcp__files__write_file");
  expect(narrowed).not.toContain("mcp__files__read_file");

  await desk.button("Had files · 1 refused").click();
  const receipt = desk.page.getByRole("region", { name: "Receipt" });
  await expect(receipt).toContainText("Read-only tools");
  await expect(receipt).toContainText("read_text_file");
  await desk.button("Context usage").click();
  await expect(desk.page.getByText("Tools of files")).toBeVisible();
  await keyboard.press("Escape");

  await desk.button("MCP servers").click();
  await desk.button("Presets").click();
  await desk.page.getByRole("menuitem", { name: "Save as a preset…" }).click();
  await desk.page.getByLabel("Name").fill("Careful");
  await desk.page.getByLabel("Start this project's new chats with it").check();
  await desk.button("Save").click();
  await expect(desk.button("Save")).toBeHidden();
  await desk.button("New chat").click();
  desk.model.push({ text: "Careful again." });
  await desk.send("Hello");
  await desk.replied("Careful again.");
  expect(offeredTools(desk)).toEqual(narrowed);
});

test("a server that is switched off in mid-call can be cut off", async ({ desk }) => {
  const marker = join(desk.scratch.root, "marker");
  desk.writeServers({ slow: stubServer({ marker, holdUntil: join(desk.scratch.root, "never") }) });
  await desk.launch();
  await desk.openFolder();
  await desk.meet("slow");
  desk.model.push(call("mcp__slow__echo", { text: "hi" }), { text: "It was cut." });
  await desk.send("Call it");
  await desk.button("Allow once").click();
  await expect.poll(() => readMarker(marker).at(-1).event).toBe("call");

  await desk.button("MCP servers").click();
  await desk.switch("slow").click();
  await desk.button("Cut off now").click();
  await desk.replied("It was cut.");
  expect(desk.offered()).toEqual([]);
  await expect.poll(() => readMarker(marker).at(-1).event).toBe("cancel");
});

test("a named sign-in is added in Settings and picked for a chat", async ({ desk }) => {
  const stub = await startHttpStub({ tokens: ["work-token"] });
  await using _ = { [Symbol.asyncDispose]: stub.close };
  desk.writeServers({ docs: { url: stub.url } });
  await desk.launch();
  await desk.openFolder();
  await desk.meet("docs");
  await desk.button("MCP servers").click();
  await desk.popover
    .getByRole("listitem")
    .filter({ hasText: "docs" })
    .getByText("Connect in Settings")
    .click();
  await desk.button("Add a sign-in").click();
  await desk.page.getByLabel("Name").fill("Work");
  await desk.button("Add").click();
  const work = desk.page.getByRole("group", { name: "Work" });
  await work.getByText("Use a token").click();
  await work.getByLabel("Token").fill("work-token");
  await work.getByText("Save token").click();
  await expect(work).toContainText("A token is stored");

  await desk.page.getByRole("button", { name: /^Back to chat/ }).click();
  await desk.button("MCP servers").click();
  await desk.button("docs tools and options").click();
  await desk.popover.getByLabel("Sign-in").selectOption("Work");
  await expect(desk.popover.getByText(/^Connected · Work/)).toBeVisible();
  await desk.page.keyboard.press("Escape");
  desk.model.push(call("mcp__docs__echo", { text: "at work" }), { text: "Done." });
  await desk.send("Call it");
  await desk.button("Allow once").click();
  await desk.replied("Done.");
  expect(desk.lastResult()).toBe("echo: at work");
});

test("an engine is picked in the model menu, and asks for the folder's trust", async ({ desk }) => {
  desk.writeSettings({ engines: { codex: { command: scriptedAgent() } } });
  await desk.launch();
  await desk.openFolder();
  await desk.page.getByRole("button", { name: /^Model/ }).click();
  await desk.page
    .getByRole("group", { name: "Codex" })
    .getByRole("option", { name: /^Default/ })
    .click();
  await desk.send("hello");
  await expect(desk.transcript.getByText(/Trust this folder on Codex/)).toBeVisible();
  await desk.button("Allow once").click();
  await desk.replied("heard: hello");
  expect(desk.model.requests).toEqual([]);
});
