import { appendFileSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { summaryInstructions } from "@patchbay/engine";
import { Mask } from "@patchbay/system";
import { createScratch } from "@patchbay/testkit";
import { claudeLine, codexItem, codexMessage, saveClaude, saveCodex } from "@patchbay/testkit/engines";
import { expect, onTestFinished, test } from "vitest";
import { savedConversations } from "./saved.ts";

const secret = "tok_8fJ2kQ9xLm4Zp7Rw";

function open(env: Record<string, string> = {}) {
  const scratch = createScratch();
  onTestFinished(scratch.remove);
  const list = () =>
    savedConversations(
      () => ({ platform: process.platform, home: scratch.userHome, env }),
      scratch.workspace,
    );
  async function read(): Promise<string[]> {
    const [saved] = await list();
    return (await saved.read(new Mask([secret]))).map((said) =>
      said.kind === "tool"
        ? `${said.name} ${JSON.stringify(said.input)} ${said.status} ${said.output?.[0].text}`
        : `${said.kind} ${said.text ?? said.summary}${said.images?.length ? " +image" : ""}`,
    );
  }
  return { scratch, list, read };
}

const use = (id: string, name: string, input: object) =>
  claudeLine("assistant", [{ type: "tool_use", id, name, input }]);
const result = (tool_use_id: string, content: unknown, more: object = {}, is_error = false) =>
  claudeLine("user", [{ type: "tool_result", tool_use_id, content, is_error }], more);
const hello = [claudeLine("user", "hello"), claudeLine("assistant", "hi")];

test("the list has this folder's conversations by their names, newest first, and no others", async () => {
  const { scratch, list } = open({ CLAUDE_CONFIG_DIR: "c", CODEX_HOME: "x" });
  const claude = (id: string, lines: object[]) => saveClaude(scratch, id, lines, "user/c");
  const codex = (id: string, meta: object) =>
    saveCodex(
      scratch,
      id,
      [codexMessage("user", "<environment_context>"), codexMessage("user", "look")],
      meta,
      "user/x",
    );
  const clear = [
    claudeLine("user", "<command-name>/clear</command-name>"),
    claudeLine("user", "<local-command-stdout></local-command-stdout>"),
  ];
  const listed = [
    claude("named", [
      ...hello,
      { type: "custom-title", customTitle: "Cart" },
      { type: "ai-title", aiTitle: "Hi" },
    ]),
    codex("plain", {}),
    claude("cleared", [...clear, ...hello]),
    codex("renamed", {}),
  ];
  for (const [at, file] of listed.entries()) utimesSync(file, 9 - at, 9 - at);
  scratch.write("user/x/session_index.jsonl", '{"id":"renamed","thread_name":"Checkout"}\n{"id":');
  claude("only-a-command", clear);
  claude("folder-of-a-like-name", [
    claudeLine("user", "hello", { cwd: scratch.workspace.replace(/\W(?=workspace$)/, "-") }),
  ]);
  claude("subagent", [claudeLine("user", "hello", { isSidechain: true })]);
  claude("ours", [
    hello[0],
    { type: "api-request-shape", shape: { tools: [{ name: "mcp__patchbay__shell" }] } },
  ]);
  claude("our-summary", [claudeLine("user", `${summaryInstructions}\n\nThe record`)]);
  mkdirSync(join(dirname(claude("empty", [])), "folder.jsonl"));
  codex("elsewhere", { cwd: scratch.root });
  codex("ours", { originator: "patchbay" });
  codex("subagent", { source: { subagent: "review" } });
  saveClaude(scratch, "in-the-usual-home", hello);
  expect((await list()).map(({ engine, id, title }) => `${engine} ${id} ${title}`)).toEqual([
    "claude-code named Cart",
    "codex plain look",
    "claude-code cleared hello",
    "codex renamed Checkout",
  ]);
});

test("Claude Code's file is read along the branch that the person kept, through summaries and torn lines", async () => {
  const { scratch, read } = open();
  const image = { type: "image", source: { media_type: "image/png", data: "AAAA" } };
  const file = saveClaude(scratch, "one", [
    claudeLine("user", [
      { type: "text", text: "<ide_opened_file>a</ide_opened_file>" },
      { type: "text", text: `use ${secret}` },
      image,
    ]),
    use("a", "Read", { file_path: "/a" }),
    use("b", "Bash", { command: "make" }),
    result("b", "no rule", {}, true),
    result("a", [{ type: "text", text: `key=${secret}` }], { parentUuid: "u1" }),
    claudeLine("assistant", [{ type: "text", text: "read it" }]),
    claudeLine("user", "rewound"),
    claudeLine("assistant", "rewound too"),
    claudeLine("user", "a subagent's", { isSidechain: true }),
    claudeLine(
      "user",
      "<command-message>fix</command-message><command-name>/fix</command-name><command-args>it</command-args>",
      { parentUuid: "u5" },
    ),
    claudeLine("user", "The skill's text", { isMeta: true }),
    claudeLine("assistant", "torn"),
    claudeLine("assistant", "fixed"),
    { type: "system", subtype: "compact_boundary", parentUuid: null, logicalParentUuid: "u12" },
    claudeLine("user", "So far", { isCompactSummary: true }),
    claudeLine("user", "<command-name>/compact</command-name>"),
    claudeLine("user", "more"),
    { type: "attachment", attachment: { type: "queued_command", prompt: "and this" } },
    claudeLine("assistant", "Limit reached", { isApiErrorMessage: true }),
    use("c", "mcp__docs__find", {}),
  ]);
  writeFileSync(
    file,
    `\uFEFF${readFileSync(file, "utf8")
      .replace(/torn".*/, "")
      .replaceAll("\n", "\r\n")}{"type":"us`,
  );
  expect(await read()).toEqual([
    "user use •••secret••• +image",
    'Read {"path":"/a"} done key=•••secret•••',
    'Bash {"command":"make"} error no rule',
    "assistant read it",
    "user /fix it",
    "assistant fixed",
    "compaction So far",
    "user more",
    "user and this",
    "mcp__docs__find {} interrupted undefined",
    `notice Damaged lines of ${file} are left out.`,
  ]);
});

test("Codex's file is read without what Codex added or the person took back, and a huge result is cut", async () => {
  const { scratch, read } = open();
  const typed = { internal_chat_message_metadata_passthrough: { content_item_kinds: ["user.text"] } };
  const file = saveCodex(scratch, "one", [
    codexMessage("developer", "rules"),
    codexMessage("user", "# AGENTS.md instructions for /a"),
    codexItem({ ...codexMessage("user", "<my_tag> is\u2028broken").payload, ...typed }),
    codexItem({ type: "function_call", call_id: "a", name: "exec_command", arguments: '{"cmd":"ls"}' }),
    codexItem({ type: "function_call_output", call_id: "a", output: `${"é".repeat(3_000_000)}end` }),
    codexItem({ type: "custom_tool_call", call_id: "b", name: "apply_patch", input: "patch" }),
    codexItem({
      type: "custom_tool_call_output",
      call_id: "b",
      output: [{ type: "input_text", text: "ok" }],
    }),
    codexMessage("assistant", "done"),
    codexMessage("user", "taken back"),
    codexMessage("assistant", "taken back too"),
    { type: "event_msg", payload: { type: "thread_rolled_back", num_turns: 1 } },
    codexMessage("assistant", "So far", { metadata: { compaction_output: true } }),
    { type: "compacted", payload: { message: "So far" } },
  ]);
  appendFileSync(file, '{"type":"response_item","payl');
  expect(await read()).toEqual([
    "user <my_tag> is\u2028broken",
    expect.stringMatching(/^exec_command {"cmd":"ls"} done é{4000}\n\[…\]\né{3000,4000}end$/),
    'apply_patch {"input":"patch"} done ok',
    "assistant done",
    "compaction So far",
  ]);
});
