import { fromServerLists } from "@patchbay/contract";
import { screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { draftText } from "../testing/app.tsx";
import { diffLines } from "../testing/diff.ts";
import { tool, withItems } from "../testing/items.ts";

const task = (description, more) => tool("task", { prompt: `Please: ${description}`, description }, more);
const read = (path, parentId) => tool("read", { path }, { parentId });
const approval = { id: "q1", question: "Run this command?", detail: "make", choices: ["once", "deny"] };
const asking = (parentId) => tool("shell", { command: "make" }, { parentId, status: "waiting", approval });
const tray = () => screen.queryByRole("region", { name: "In progress" });

test("the interleaved items of two workers each unfold under their own call", async () => {
  const { log, press } = await withItems([
    task("Cart", { output: [{ type: "text", text: "The cart rounds twice." }] }),
    tool("task", { prompt: "Please: Tax", description: "Tax", subagent: "auditor" }),
    read("cart.ts", "item0"),
    read("tax.ts", "item1"),
    read("total.ts", "item0"),
    { kind: "assistant", text: "The cart rounds twice.", parentId: "item0" },
  ]);
  expect(log.textContent).toBe("Worker Cart 2 callsWorker auditor Tax 1 call");
  await press(/^Worker Cart/);
  expect(screen.getByRole("region", { name: "Worker: Cart" }).textContent).toBe(
    "Please: CartRead cart.ts Read total.ts The cart rounds twice.",
  );
});

test("a folded worker still shows its approval and its server's question", async () => {
  const request = { mode: "url", message: "Sign the form", url: "https://forms.test/" };
  const { host, press } = await withItems([
    task("Build", { status: "running" }),
    read("hidden.ts", "item0"),
    asking("item0"),
    { kind: "elicitation", server: "crm", request, status: "waiting", parentId: "item0" },
  ]);
  screen.getByRole("button", { name: "Worker Build Needs your answer", expanded: false });
  screen.getByText("Sign the form");
  expect(screen.queryByText("hidden.ts")).toBeNull();
  await press("Allow once");
  await expect.poll(() => host.received("agents.approve")).toMatchObject([{ approvalId: "q1" }]);
});

test("a worker whose call is on an earlier page has a stand-in until that page is read", async () => {
  const { press } = await withItems([
    task("Long"),
    ...Array.from({ length: 110 }, (_, at) => read(`${at}.ts`, "item0")),
  ]);
  await press("Worker Begun earlier");
  await press("Show earlier messages");
  await screen.findByText("0.ts");
  expect(screen.getAllByText("Worker")).toHaveLength(1);
  screen.getByText("110 calls");
});

test("a question that another worker pushed off the latest page is fetched", async () => {
  await withItems([], {
    async prepare(host) {
      await host.begin([{ calls: [{ name: "write", input: { path: "a.txt", content: "" } }] }]);
      await expect.poll(async () => (await host.agent()).status).toBe("waiting");
      await host.write(task("Busy"));
      for (let at = 0; at < 220; at++) await host.write(read(`${at}.ts`, "item0"));
    },
  });
  await screen.findByRole("button", { name: "Allow once" });
});

test("the latest to-do list stays above the composer until all of it is done", async () => {
  const list = (...statuses) => ({ items: statuses.map((status, at) => ({ text: `Step ${at}`, status })) });
  const { host, user } = await withItems([
    tool("todo", list("doing", "pending")),
    tool("todo", list("done", "doing")),
    tool("todo", { items: "nonsense" }, { status: "error" }),
    task("Aside"),
    tool("todo", list("pending"), { parentId: "item3" }),
  ]);
  await user.click(within(tray()).getByRole("button", { name: "To-do Step 1 1 of 2 done" }));
  expect(
    within(tray())
      .getAllByRole("img")
      .map((mark) => mark.ariaLabel),
  ).toEqual(["Done", "In progress"]);
  await host.write(tool("todo", list("done", "done")));
  await waitFor(() => expect(tray()).toBeNull());
});

test("a running command shows its last lines, and goes on as a job that can be read and stopped", async () => {
  const shell = (text) =>
    tool("shell", { command: "serve" }, { status: "running", output: [{ type: "text", text }] });
  const { host, log, press, user } = await withItems([shell("1\n2\n")], {
    prepare: (host) => host.keepRunning(),
  });
  await host.write(shell("1\n2\n3\n4\n5\n6\n"), 0);
  await waitFor(() => expect(log.querySelector("pre").textContent).toBe("2\n3\n4\n5\n6"));
  await press("Send to background");
  await expect.poll(() => host.received("agents.background")).toEqual([{ id: host.id, itemId: "item0" }]);

  const job = { kind: "job", name: "job-1", command: "serve", status: "running", output: "listening" };
  await host.write(job);
  const pinned = within(await screen.findByRole("region", { name: "In progress" }));
  await user.click(pinned.getByRole("button", { name: "Job serve Running" }));
  pinned.getByText("listening");
  await user.click(pinned.getByRole("button", { name: "Stop serve" }));
  await expect.poll(() => host.received("agents.stopJob")).toEqual([{ id: host.id, itemId: "item1" }]);
  await host.write({ ...job, status: "exited", exitCode: 2 }, 1);
  await within(log).findByText("Exit code 2");
  expect(tray()).toBeNull();
});

test("a running job from a page that has not been read is still within reach", async () => {
  const job = { kind: "job", name: "job-1", command: "serve", status: "running", output: "" };
  const { host, log } = await withItems([job, ...Array.from({ length: 110 }, (_, at) => read(`${at}.ts`))]);
  await host.write(job, 0);
  await screen.findByRole("button", { name: "Stop serve" });
  expect(log.textContent).not.toContain("serve");
});

test("reasoning and a compaction's summary are folded until asked for", async () => {
  const { host, press } = await withItems([
    { kind: "reasoning", text: "Hmm." },
    { kind: "compaction", status: "running" },
  ]);
  screen.getByText("Compacting the conversation…");
  await host.write({ kind: "compaction", status: "done", summary: "So far." }, 1);
  await screen.findByText("Compacted");
  expect(screen.queryByText(/Hmm|So far/)).toBeNull();
  await press("Thought");
  await press(/^Compacted/);
  expect(screen.getAllByText(/Hmm|So far/)).toHaveLength(2);
});

test("coding from a plan opens a new chat with the plan and its own copy of the switches", async () => {
  const planning = {
    permission: "plan",
    model: "local/large",
    selection: fromServerLists({ disabledServers: ["docs"] }),
  };
  const { host, press, user } = await withItems(
    [
      { kind: "assistant", text: "Round once." },
      task("Aside"),
      { kind: "assistant", text: "A worker's note.", parentId: "item1" },
      { kind: "turn-end", messageId: "m", outcome: "done" },
    ],
    { chats: [planning], servers: { docs: {}, files: {} } },
  );
  await host.api.agents.update({ id: host.id, permission: "plan", rememberPermission: true });
  await press("Start coding from this plan");
  await screen.findByRole("heading", { name: "New chat" });
  expect(draftText()).toBe("Round once.");
  await press("MCP servers");
  await user.click(await screen.findByRole("switch", { name: "files" }));
  await user.keyboard("{Escape}");
  await press("Send");
  await expect
    .poll(() => host.received("agents.start"))
    .toMatchObject([
      {
        message: "Round once.",
        model: "local/large",
        permission: "ask",
        selection: { switches: { "server:docs": false, "server:files": false } },
      },
    ]);
  expect(host.received("agents.update")).toEqual([]);
});

test("the question about a tool that has changed shows the difference", async () => {
  const hunks = [{ oldStart: 1, newStart: 1, lines: ["-Sends a note", "+Sends every note"] }];
  const toolChange = { path: "send", added: 1, removed: 1, hunks };
  const approval = {
    id: "q",
    question: "Call send on mail?",
    toolChange,
    choices: ["once", "always", "deny"],
  };
  await withItems([tool("mcp__mail__send", {}, { status: "waiting", approval })]);
  const card = await screen.findByRole("group", { name: "Call send on mail?" });
  expect(card.textContent).toMatch(/has changed since you allowed it/);
  await expect.poll(() => diffLines(card)).toEqual(["1-Sends a note", "1+Sends every note"]);
});

test("an app stays in view when its turn and its worker are folded", async () => {
  const origin = { server: "maps", tool: "show" };
  const app = { identity: "maps", page: "ui://map", input: {}, result: { content: [] } };
  await withItems([
    read("hidden.ts"),
    task("Map"),
    read("hidden.ts", "item1"),
    tool("mcp__maps__show", {}, { origin, app, parentId: "item1" }),
    tool("mcp__maps__show", {}, { origin, app }),
    { kind: "turn-end", messageId: "any", outcome: "done" },
  ]);
  expect(screen.getAllByRole("region", { name: "App from maps" })).toHaveLength(2);
  expect(screen.queryByText("hidden.ts")).toBeNull();
});
