import { ORPCError } from "@orpc/server";
import { act, screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { draftText, openApp } from "../testing/open-app.tsx";
import { sampleAgent } from "../testing/samples.ts";

const chats = () => within(screen.getByRole("navigation", { name: "Chats" }));

async function choose({ press, user }, item) {
  await press("Actions for First chat");
  await user.click(await screen.findByRole("menuitem", { name: item }));
}

test("chats are grouped by folder with their status, and each keeps its own draft", async () => {
  const second = sampleAgent({ id: "a2", title: "Second", workspace: "/old/shop", status: "waiting" });
  const { press, write, reload } = openApp({ agents: [sampleAgent(), second] });
  await chats().findByRole("img", { name: "Needs your answer" });
  expect(
    chats()
      .getAllByRole("heading")
      .map((each) => each.textContent),
  ).toEqual(["code/shop", "old/shop"]);
  await write("for the first");
  await press(/^Second/);
  expect(draftText()).toBe("");
  reload();
  await screen.findByRole("heading", { name: "Second" });
  await press(/^First chat/);
  expect(draftText()).toBe("for the first");
});

test("Enter saves a new title and Escape keeps the old one", async () => {
  const app = openApp();
  for (const keys of ["Dropped{Escape}", "Kept{Enter}"]) {
    await choose(app, "Rename");
    await screen.findByRole("textbox", { name: "Chat title" });
    await app.user.keyboard(keys);
  }
  await expect.poll(() => app.host.state.agents[0].title).toBe("Kept");
  expect(app.host.received("agents.update")).toHaveLength(1);
});

test("an archived chat leaves the list, and can be restored", async () => {
  const app = openApp();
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
  const app = openApp();
  await app.write("private");
  await choose(app, "Delete…");
  await screen.findByRole("dialog", { name: "Delete “First chat”?" });
  expect(app.host.received("agents.delete")).toEqual([]);
  await app.press("Delete");
  await screen.findByRole("heading", { name: "New chat" });
  expect(app.host.state.agents).toEqual([]);
  expect(JSON.stringify({ ...localStorage })).not.toContain("private");
});

test("a failed list can be read again, and older chats come a page at a time", async () => {
  const agents = Array.from({ length: 51 }, (_, at) => sampleAgent({ id: `c${at}`, title: `Chat ${at}` }));
  let recover = () => {};
  const { host, user } = openApp({
    chat: null,
    agents,
    prepare(host) {
      recover = host.refuse("agents.list", "The store is busy.");
    },
  });
  // It is read at the start, and again once the host's events begin.
  await expect.poll(() => host.received("agents.list")).toHaveLength(2);
  await waitFor(() => expect(screen.getByRole("alert").textContent).toContain("The store is busy."));
  recover();
  await user.click(screen.getByText("Try again"));
  await user.click(await screen.findByText("Show older chats"));
  await screen.findByText("Chat 50");
});

test("a selected chat that no longer exists gives way to a new one", async () => {
  openApp({ chat: "deleted" });
  await screen.findByRole("heading", { name: "What should we do in shop?" });
});

test("a browser chooses a folder through the host", async () => {
  const { press } = openApp({ chat: null, agents: [] });
  await press("Open folder…");
  await press("shop");
  await press("Open");
  await screen.findByRole("heading", { name: "What should we do in shop?" });
});

test("the desktop's menu opens its own folder dialog", async () => {
  let command = () => {};
  const desktop = {
    chooseFolder: async () => "C:\\code\\billing",
    onMenuCommand(listener) {
      command = listener;
      return () => {};
    },
  };
  openApp({ desktop });
  act(() => command("open-folder"));
  await screen.findByRole("heading", { name: "What should we do in billing?" });
});

test("a worktree's chat is listed under its repository, and uncommitted work is discarded only when asked twice", async () => {
  const worktree = { repository: "/code/shop", path: "/trees/1", branch: "patchbay/cart" };
  const app = openApp({
    agents: [sampleAgent({ workspace: "/trees/1", worktree }), sampleAgent({ id: "a2", title: "B" })],
  });
  app.host.answer("agents.delete", ({ discardWork }) => {
    if (!discardWork) throw new ORPCError("CONFLICT", { message: "2 files are not committed." });
    return {};
  });
  await chats().findByText("patchbay/cart");
  expect(chats().getByRole("heading").textContent).toBe("shop");
  await choose(app, "Delete…");
  await app.press("Delete");
  await screen.findByRole("dialog", {
    name: "Discard uncommitted work?",
    description: "2 files are not committed.",
  });
  expect(document.activeElement.textContent).toBe("Cancel");
  await app.press("Discard and delete");
  await screen.findByRole("heading", { name: "What should we do in shop?" });
  expect(app.host.received("agents.delete").map((call) => call.discardWork)).toEqual([undefined, true]);
});
