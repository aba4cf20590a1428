import { screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { editor } from "../testing/open-app.tsx";
import { sampleAgent } from "../testing/samples.ts";
import { withItems } from "../testing/with-items.ts";

const change = (path, lines = ["-old", "+new"], more = {}) => ({
  path,
  status: "modified",
  added: 1,
  removed: 1,
  hunks: [{ oldStart: 1, newStart: 1, lines }],
  ...more,
});
const end = {
  kind: "turn-end",
  messageId: "m1",
  outcome: "done",
  cost: 0.034,
  changes: { files: 1, added: 1, removed: 1 },
};
const preview = (more) => ({ direction: "undo", files: [], untracked: [], mcpCalls: [], ...more });
const panel = () => screen.findByRole("region", { name: "Changes" }).then(within);

test("the panel shows the chat's changes or one turn's, highlighted across lines, by keyboard", async () => {
  const code = change("src/a.ts", [" /* one", "-   two */ let a", "+   three */ const a"]);
  const { host, press, user } = await withItems([end], {
    prepare: (host) =>
      host.answer("changes.list", ({ messageId }) => ({
        files: messageId ? [code] : [code, change("logo.png", [], { binary: true })],
      })),
  });
  screen.getByText("$0.03");
  await screen.findByRole("button", { name: "Changes +2 −2" });
  await user.keyboard("{Control>}{Shift>}G{/Shift}{/Control}");
  const changes = await panel();
  const texts = (kind) =>
    [...document.querySelectorAll(`figure .hljs-${kind}`)].map((run) => run.textContent);
  await waitFor(() => expect(texts("keyword")).toEqual(["let", "const"]));
  expect(texts("comment")).toEqual(["/* one", "   two */", "   three */"]);
  changes.getByText("Binary");

  await press("Last turn");
  await changes.findByText(/^1 file/);
  expect(changes.queryByText("Binary")).toBeNull();
  expect(host.received("changes.list").at(-1)).toEqual({ id: "a1", messageId: "m1" });
  await user.keyboard("{Escape}");
  expect(screen.queryByRole("region", { name: "Changes" })).toBeNull();
  expect(document.activeElement).toBe(editor());
});

test("changes that cannot be read say why, and are read again when a turn ends", async () => {
  let recover = () => {};
  const { host, press } = await withItems([], {
    prepare(host) {
      recover = host.refuse("changes.list", "git is not installed.");
    },
  });
  await press("Changes");
  await screen.findByText("git is not installed.");
  recover();
  await press("Try again");
  await screen.findByText(/^No changes to review/);
  host.answer("changes.list", () => ({ files: [change("a.txt")] }));
  host.published.publish("host", { type: "turn-ended", id: "a1", outcome: "done" });
  await (await panel()).findByText("a.txt");
});

test("an undo is previewed with all that it leaves, and overwrites only what the person ticks", async () => {
  const { host, press, user } = await withItems([end]);
  const call = { server: "linear", tool: "create_issue" };
  host.answer("changes.preview", () =>
    preview({
      files: ["a.txt", "b.txt"].map((path) => ({ ...change(path), editedSince: true })),
      untracked: ["video.mp4"],
      mcpCalls: [call, call],
    }),
  );
  await press("Undo turn");
  expect((await screen.findByRole("list", { name: /cannot be taken back/ })).textContent).toBe(
    "linear create_issue ×2",
  );
  expect(screen.getByRole("list", { name: /No checkpoint/ }).textContent).toBe("video.mp4");
  expect(screen.getByRole("button", { name: "Undo" }).disabled).toBe(true);
  await user.click(screen.getByRole("checkbox", { name: "Overwrite b.txt" }));
  await press("Undo");
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  expect(host.received("changes.undo")).toEqual([
    { id: "a1", messageId: "m1", direction: "undo", overwrite: ["b.txt"] },
  ]);
});

test("an undone turn can be redone, but not while the chat is working", async () => {
  const { host, press } = await withItems([{ ...end, undone: true }], {
    agents: [sampleAgent({ status: "running" })],
  });
  host.answer("changes.preview", () =>
    preview({ direction: "redo", files: [{ ...change("a.txt"), editedSince: false }] }),
  );
  await press("Redo turn");
  await screen.findByText(/^The chat is working/);
  expect(screen.getByRole("button", { name: "Redo" }).disabled).toBe(true);
  host.changeAgent("a1", { status: "idle" });
  await screen.findByText("a.txt");
  await press("Redo");
  await expect.poll(() => host.received("changes.undo")).toMatchObject([{ direction: "redo" }]);
});
