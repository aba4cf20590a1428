import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { editor } from "../testing/app.tsx";
import { diffLines, drawnIn } from "../testing/diff.ts";
import { withItems } from "../testing/items.ts";

const call = (name, input) => ({ calls: [{ name, input }] });
const writing = (path, content) => call("write", { path, content });
const put = (host, path, content) => writeFileSync(join(host.workspace, path), content);
const read = (host, path) => readFileSync(join(host.workspace, path), "utf8");
const lastEnd = async ({ api, id }) =>
  (await api.agents.items({ id })).items.findLast(({ kind }) => kind === "turn-end");
const withFullAccess = (prepare, more) =>
  withItems([], { chats: [{ permission: "full" }], prepare, ...more });
const panel = () => screen.findByRole("region", { name: "Changes" }).then(within);

test("the panel shows the chat's changes or one turn's, highlighted across lines, by keyboard", async () => {
  const { host, press, user } = await withFullAccess(
    async (host) => {
      const code = join(host.folder("bin"), "code");
      writeFileSync(code, '#!/bin/sh\necho "$*" > opened\n');
      chmodSync(code, 0o755);
      put(host, "a.ts", "/* one\n   two */ let a\n");
      await host.turn([call("shell", { command: "printf 'a\\0b' > logo.png" })]);
      const last = { text: "Done", usage: { input: 34_000, output: 0 } };
      const edit = call("shell", { command: "printf '/* one\\n   three */ const a\\n' > a.ts" });
      await host.turn([{ ...edit, usage: { input: 1, output: 0 } }, last]);
    },
    {
      env: (scratch) => ({ PATH: `${join(scratch.userHome, "bin")}:${scratch.env.PATH}` }),
      settings: { models: { "local/small": { price: { input: 1, output: 0 } } } },
    },
  );
  screen.getByText("$0.03");
  await screen.findByRole("button", { name: "Changes +1 −1" });
  await user.keyboard("{Control>}{Shift>}G{/Shift}{/Control}");
  const changes = await panel();
  const region = screen.getByRole("region", { name: "Changes" });
  await expect.poll(() => diffLines(region)).toContain("2+   three */ const a");
  const comments = drawnIn(region, "[data-line] span[style*=token-comment]").map((run) => run.textContent);
  expect(comments.join("")).toMatch(/one.*two.*three/);
  await changes.findByText("printf 'a\\0b' > logo.png");
  await changes.findAllByRole("button", { name: /^Open in/ });
  await user.keyboard("no");
  await expect.poll(() => readFileSync(join(host.scratch.userHome, "opened"), "utf8")).toContain("a.ts:2");

  await press("Last turn");
  await changes.findByText(/^1 file/);
  expect(changes.queryByText("logo.png")).toBeNull();
  expect(host.received("changes.review").at(-1)).toEqual({
    scope: "turn",
    id: host.id,
    messageId: (await lastEnd(host)).messageId,
  });
  await user.keyboard("{Escape}");
  expect(screen.queryByRole("region", { name: "Changes" })).toBeNull();
  expect(document.activeElement).toBe(editor());
});

test("a comment on lines waits out a command, goes with the next message, and a mark lapses with a change", async () => {
  const { host, press, user } = await withFullAccess(async (host) => {
    put(host, "a.md", "one\n```\nthree\n");
    await host.turn([call("shell", { command: "printf 'one\\nthree\\n' > a.md" })]);
  });
  await press("Changes +0 −1");
  const changes = await panel();
  await changes.findByRole("group", { name: "a.md" });
  await user.keyboard("nc");
  await user.type(await changes.findByRole("textbox", { name: "Comment" }), "Keep this.{Enter}");
  await user.keyboard("v");
  expect(changes.getByRole("checkbox", { name: "Viewed" }).checked).toBe(true);

  const sent = () => host.received("agents.send").map(({ message }) => message);
  await user.click(editor());
  await user.paste("/unknown now");
  await user.keyboard("{Enter}");
  await expect.poll(sent).toContain("/unknown now");
  await waitFor(() => expect(editor().textContent).toBe(""));
  screen.getByRole("button", { name: "1 comment on a.md" });
  await press("Send");
  await expect
    .poll(sent)
    .toContain("Review comments:\n\na.md:2 (removed lines)\n````diff\n-```\n````\nKeep this.");
  await waitFor(() => expect(screen.queryByRole("list", { name: "Comments" })).toBeNull());
  const bubble = await screen.findByText(/^Review comments:/);
  expect(bubble.querySelector("code").textContent).toBe("-```\n");
  expect(bubble.textContent).not.toContain("diff");

  await expect.poll(async () => (await host.agent()).status).toBe("idle");
  await host.turn([call("shell", { command: "echo more >> a.md" })]);
  await changes.findByRole("checkbox", { name: "Viewed", checked: false });
  await press("Uncommitted");
  await changes.findByText("This folder is not in a git repository.");
});

test("changes that cannot be read say why, and are read again when a turn ends", async () => {
  let recover = () => {};
  const { host, press } = await withItems([], {
    chats: [{ permission: "full" }],
    prepare(host) {
      recover = host.refuse("changes.review", "git is not installed.");
    },
  });
  await press("Changes");
  await screen.findByText("git is not installed.");
  recover();
  await press("Try again");
  await screen.findByText(/^No changes to review/);
  await host.turn([writing("a.txt", "new")]);
  await (await panel()).findByText("a.txt");
});

test("an undo is previewed with all that it leaves, and overwrites only what the person ticks", async () => {
  const { host, press, user } = await withFullAccess(
    async (host) => {
      const issue = call("mcp__linear__create_issue", { text: "Bug" });
      const video = call("shell", { command: "head -c 60000000 /dev/zero > video.mp4" });
      for (const path of ["a.txt", "b.txt"]) put(host, path, "before");
      await host.turn([call("shell", { command: "echo turn | tee a.txt b.txt" }), video, issue, issue]);
      for (const path of ["a.txt", "b.txt"]) put(host, path, "by hand");
    },
    { servers: { linear: { tools: ["create_issue"] } } },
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
  expect([read(host, "a.txt"), read(host, "b.txt")]).toEqual(["by hand", "before"]);
});

test("an undone turn can be redone, but not while the chat is working", async () => {
  let finish = () => {};
  const { host, press } = await withFullAccess(async (host) => {
    await host.turn([writing("a.txt", "new")]);
    await host.api.changes.undo({
      id: host.id,
      messageId: (await lastEnd(host)).messageId,
      direction: "undo",
    });
    finish = await host.keepRunning();
  });
  await press("Redo turn");
  await screen.findByText(/^The chat is working/);
  expect(screen.getByRole("button", { name: "Redo" }).disabled).toBe(true);
  finish();
  await within(screen.getByRole("dialog")).findByText("a.txt");
  await press("Redo");
  await expect.poll(() => read(host, "a.txt")).toBe("new");
});

test("a command's files are set apart, and one that is unticked can be undone later", async () => {
  const { host, press, user } = await withFullAccess((host) =>
    host.turn([writing("own.txt", "new"), call("shell", { command: "echo saved > notes.txt" })]),
  );
  const there = () => ["own.txt", "notes.txt"].filter((path) => existsSync(join(host.workspace, path)));
  await press("Undo turn");
  const heading = await screen.findByRole("heading", {
    name: "Changed while this ran: echo saved > notes.txt",
  });
  await user.click(within(heading.nextElementSibling).getByRole("checkbox", { name: "notes.txt" }));
  await press("Undo");
  await screen.findByRole("button", { name: "1 of 2 undone" });
  expect(there()).toEqual(["notes.txt"]);

  await press("Undo turn");
  await screen.findByRole("checkbox", { name: "notes.txt", checked: true });
  await press("Undo");
  await screen.findByRole("button", { name: "2 files undone" });
  expect(there()).toEqual([]);
});

test("an undo that can keep no copy asks first", async () => {
  const { host, press } = await withFullAccess((host) => host.turn([writing("a.txt", "new")]));
  rmSync(join(host.scratch.home, "data/removed"), { recursive: true, force: true });
  host.scratch.write("patchbay/data/removed", "not a folder");
  await press("Undo turn");
  await screen.findByRole("checkbox", { name: "a.txt" });
  await press("Undo");
  await screen.findByText(/^No copy of/);
  expect(read(host, "a.txt")).toBe("new");
  await press("Go on without a copy");
  await expect.poll(() => existsSync(join(host.workspace, "a.txt"))).toBe(false);
});

test("a second opinion's findings are kept or dropped, survive a reload, and only the kept ones are sent", async () => {
  const { host, press, user, reload } = await withFullAccess((host) =>
    host.turn([writing("a.ts", "one\ntwo\n")]),
  );
  async function reviewWith(answer) {
    host.model.push(answer);
    await press("Review with…");
    await user.type(await screen.findByRole("combobox", { name: "Search models" }), "local/other");
    await user.click(await screen.findByRole("option", { name: "local/other" }));
  }
  const bar = () => screen.findByRole("region", { name: "Second opinion" }).then(within);
  const pressOn = async (text, name) =>
    user.click(within((await screen.findByText(text)).parentElement).getByRole("button", { name }));
  const findings = [
    { path: "a.ts", line: 1, text: "Not so" },
    { path: "a.ts", line: 2, text: "Off by one" },
    { path: "b.ts", line: 9, text: "Its caller too" },
    { path: "c.ts", text: "Undecided" },
  ];
  await press(/^Changes/);
  await reviewWith({ text: JSON.stringify({ findings }) });
  await (await bar()).findByText("4 findings · Cost unknown");
  (await bar()).getByText("b.ts:9");
  expect(screen.queryByRole("list", { name: "Comments" })).toBeNull();
  await pressOn("Not so", "Drop");
  await pressOn("Off by one", "Keep");

  reload();
  await press(/^Changes/);
  await pressOn("Its caller too", "Keep");
  await screen.findByText("Off by one");
  expect(screen.queryByText("Not so")).toBeNull();
  await press("Send");
  await expect
    .poll(
      async () =>
        (await host.api.agents.items({ id: host.id })).items.findLast(({ kind }) => kind === "user").text,
    )
    .toBe(
      "Review comments:\n\na.ts:2 (found by local/other)\n```diff\n+two\n```\nOff by one\n\nb.ts:9 (found by local/other)\nIts caller too",
    );
  await expect.poll(async () => (await host.agent()).status).toBe("idle");
  await press("Drop all");

  await reviewWith({ text: '{"findings":[]}' });
  await (await bar()).findByText(/^No findings/);
  await reviewWith({ text: "All good, I think" });
  await (await bar()).findByText("All good, I think");
  (await bar()).getByText("Its answer could not be read as findings");
  await press("Dismiss");
  expect(screen.queryByRole("region", { name: "Second opinion" })).toBeNull();
});
