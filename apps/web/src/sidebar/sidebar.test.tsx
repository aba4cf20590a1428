import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { commitAll } from "@patchbay/testkit";
import { act, screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { draftText, openApp } from "../testing/app.tsx";

const chats = () => within(screen.getByRole("navigation", { name: "Chats" }));

async function choose({ press, user }, item) {
  await press("Actions for First chat");
  await user.click(await screen.findByRole("menuitem", { name: item }));
}

test("chats are grouped by folder with their status, and each keeps its own draft", async () => {
  const { press, write, reload } = await openApp({
    async prepare(host) {
      const id = await host.addChat({ title: "Second", workspace: host.folder("old/shop") });
      await host.begin([{ calls: [{ name: "write", input: { path: "a.txt", content: "" } }] }], id);
    },
  });
  await chats().findByRole("img", { name: "Needs your answer" });
  expect(
    chats()
      .getAllByRole("heading")
      .map((each) => each.textContent),
  ).toEqual(["old/shop", "code/shop"]);
  await write("for the first");
  await press(/^Second/);
  expect(draftText()).toBe("");
  reload();
  await screen.findByRole("heading", { name: "Second" });
  await press(/^First chat/);
  expect(draftText()).toBe("for the first");
});

test("Enter saves a new title and Escape keeps the old one", async () => {
  const app = await openApp();
  for (const keys of ["Dropped{Escape}", "Kept{Enter}"]) {
    await choose(app, "Rename");
    await screen.findByRole("textbox", { name: "Chat title" });
    await app.user.keyboard(keys);
  }
  await expect.poll(async () => (await app.host.agent()).title).toBe("Kept");
  expect(app.host.received("agents.update")).toHaveLength(1);
});

test("an archived chat leaves the list, and can be restored", async () => {
  const app = await openApp();
  await choose(app, "Archive");
  await chats().findByText("Your chats will appear here.");
  await app.press("Archived");
  await choose(app, "Restore");
  await chats().findByText("Nothing is archived.");
  await expect
    .poll(() => app.host.received("agents.update").map((each) => each.archived))
    .toEqual([true, false]);
});

test("deleting asks first, and takes the chat's draft with it", async () => {
  const app = await openApp();
  await app.write("private");
  await choose(app, "Delete…");
  await screen.findByRole("dialog", { name: "Delete “First chat”?" });
  expect(app.host.received("agents.delete")).toEqual([]);
  await app.press("Delete");
  await screen.findByRole("heading", { name: "New chat" });
  expect((await app.host.api.agents.list({})).agents).toEqual([]);
  expect(JSON.stringify({ ...localStorage })).not.toContain("private");
});

test("a failed list can be read again, and older chats come a page at a time", async () => {
  const older = Array.from({ length: 101 }, (_, at) => ({ title: `Chat ${at}` }));
  let recover = () => {};
  const { host, user } = await openApp({
    chat: null,
    chats: older,
    prepare(host) {
      recover = host.refuse("agents.list", "The store is busy.");
    },
  });
  // It is read at the start, and again once the host's events begin.
  await expect.poll(() => host.received("agents.list").length).toBeGreaterThan(1);
  await waitFor(() => expect(screen.getByRole("alert").textContent).toContain("The store is busy."));
  recover();
  await user.click(screen.getByText("Try again"));
  await user.click(await screen.findByText("Show older chats"));
  await screen.findByText("Chat 0");
});

test("among over 100 chats, an old one that waits is at the top, and under it an old one that was used", async () => {
  await openApp({
    chat: null,
    chats: [{ title: "Used" }],
    async prepare(host) {
      const waits = await host.addChat({ title: "Waits" });
      await host.begin([{ calls: [{ name: "write", input: { path: "a.txt", content: "" } }] }], waits);
      await expect.poll(async () => (await host.agent(waits)).status).toBe("waiting");
      for (let at = 0; at < 100; at++) await host.addChat({ title: `Chat ${at}` });
      await host.turn([{ text: "ok" }]);
    },
  });
  const top = () => [...document.querySelectorAll("nav li")].slice(0, 3).map((row) => row.textContent);
  await expect
    .poll(top)
    .toEqual([/^Waits/, /^Used/, /^Chat 99/].map((title) => expect.stringMatching(title)));
});

test("a selected chat that no longer exists gives way to a new one", async () => {
  await openApp({ chat: crypto.randomUUID() });
  await screen.findByRole("heading", { name: "What should we do in shop?" });
});

test("a browser chooses a folder through the host", async () => {
  const { press } = await openApp({ chat: null, chats: [] });
  await press("Open folder…");
  await press("code");
  await press("shop");
  await press("Open");
  await screen.findByRole("heading", { name: "What should we do in shop?" });
});

test("the desktop's menu opens its own folder dialog", async () => {
  let command = () => {};
  const desktop = {
    chooseFolder: async () => host.folder("code/billing"),
    onMenuCommand(listener) {
      command = listener;
      return () => {};
    },
  };
  const { host } = await openApp({ desktop });
  act(() => command("open-folder"));
  await screen.findByRole("heading", { name: "What should we do in billing?" });
});

test("a worktree's chat is listed under its repository, and uncommitted work is discarded only when asked twice", async () => {
  const app = await openApp({ chats: [{ title: "B" }], prepare: (host) => commitAll(host.workspace) });
  const { api, workspace } = app.host;
  const { agent } = await api.agents.start({ workspace, message: "First chat", worktree: true });
  writeFileSync(join(agent.workspace, "cart.ts"), "");
  await chats().findByText(agent.worktree.branch);
  await app.press(/^First chat/);
  expect(chats().getByRole("heading").textContent).toBe("shop");
  await choose(app, "Delete…");
  await app.press("Delete");
  await screen.findByRole("dialog", {
    name: "Discard uncommitted work?",
    description: /not committed: cart.ts/,
  });
  expect(document.activeElement.textContent).toBe("Cancel");
  await app.press("Discard and delete");
  await screen.findByRole("heading", { name: "What should we do in shop?" });
  expect(app.host.received("agents.delete").map((call) => call.discardWork)).toEqual([undefined, true]);
});
