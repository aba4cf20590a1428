import { english, type Hook, type HookEvent } from "@patchbay/contract";
import { hookedServerCall } from "@patchbay/engine";
import { expect, test } from "vitest";
import { readAnswer } from "./answer.ts";
import { fieldsFor } from "./dialects.ts";
import { concerns, matches } from "./match.ts";
import { merge } from "./merge.ts";

function read(event: HookEvent, out: unknown, exitCode = 0, stderr = "") {
  const stdout = typeof out === "string" ? out : JSON.stringify(out);
  const said = readAnswer(event, { exitCode, stdout, stderr }, (text) => text);
  return { ...said, failure: said.failure && english(said.failure) };
}
const own = (hookSpecificOutput: unknown) => ({ hookSpecificOutput });

test("only exit 2 blocks, and only at an event that can be blocked", () => {
  expect(read("PreToolUse", "", 2, "no")).toEqual({ block: "no" });
  expect(read("PreToolUse", own({ permissionDecision: "allow" }), 2)).toEqual({ block: "" });
  expect(read("Stop", { decision: "block", reason: "why" }, 2)).toEqual({ block: "why" });
  expect(read("PreToolUse", "", 1, "oops")).toEqual({ failure: "It exited with code 1: oops" });
  expect(read("SessionStart", "", 2)).toEqual({ failure: "It exited with code 2." });
  expect(read("SessionStart", { decision: "block" })).toEqual({});
});

test("plain output is context only where the two tools make it so", () => {
  expect(read("UserPromptSubmit", "{ not json")).toEqual({ context: "{ not json" });
  expect(read("PostToolUse", "formatted")).toEqual({});
  expect(read("PostToolUse", '{"log":1}\n{"log":2}')).toEqual({});
  expect(read("PostToolUse", own({ additionalContext: "x" }))).toEqual({ context: "x" });
  expect(read("PreToolUse", '{"decision": block}').failure).toMatch(/not valid JSON/);
});

test("a JSON answer is read field by field", () => {
  const slipped = {
    systemMessage: 7,
    ...own({ permissionDecision: " Deny", permissionDecisionReason: "r" }),
  };
  expect(read("PreToolUse", slipped)).toEqual({ block: "r" });
  expect(read("PreToolUse", { decision: "approve" })).toEqual({ permission: "allow" });
  expect(read("PreToolUse", own({ permissionDecision: "nope" })).failure).toMatch(/permissionDecision/);
  expect(read("PostToolUse", own({ permissionDecision: "deny" }))).toEqual({});
  expect(read("Stop", { continue: false, systemMessage: "m" })).toEqual({ halt: "", message: "m" });
  const denied = own({ decision: { behavior: "deny", message: "no", interrupt: true } });
  expect(read("PermissionRequest", denied)).toEqual({ halt: "no" });
});

test("of several answers the strictest holds", () => {
  const hook = { name: "h" };
  const allow = { hook, permission: "allow", updatedInput: { a: 1 } } as const;
  expect(merge("PreToolUse", [allow, { hook, permission: "ask" }]).permission).toBe("ask");
  expect(merge("PreToolUse", [allow, { hook, block: "" }])).toEqual({
    block: "The person's PreToolUse hook blocked this, and gave no reason.",
  });
});

test("a matcher is a list of whole names, or a regular expression that cannot hold up the host", () => {
  const taking = (name: string, matchers: string[]) => matchers.filter((each) => matches(each, [name]));
  expect(taking("Bash", ["", "*", "Bas", "Edit | bash", "Ba.*", "^ash"])).toEqual([
    "",
    "*",
    "Edit | bash",
    "Ba.*",
  ]);
  expect(taking("mcp__a__b", ["mcp__a", "mcp__a__.*"])).toEqual(["mcp__a__.*"]);
  expect(concerns({ event: "PreToolUse", matcher: "Agent" }, { tool_name: "Task" })).toBe(true);
  expect(concerns({ event: "Stop", matcher: "Bash" }, {})).toBe(true);
  expect(() => matches("(a+)+$", [`${"a".repeat(60)}!`])).toThrow(/timed out/);
});

test("a pause of the process does not make a quick matcher unusable", () => {
  const pauses = [400];
  const name = {
    toString() {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauses.pop() ?? 0);
      return "Bash";
    },
  };
  expect(matches("Ba.*", [name])).toBe(true);
});

test("a plugin's server has the name that the plugin's hooks expect", async () => {
  const call = hookedServerCall({ name: "short", origin: { server: "kit:db", tool: "run.query" } }, {});
  expect(await call.uses()).toMatchObject([{ tool_name: "mcp__plugin_kit_db__run_query" }]);
});

test("a script for Codex gets an edit as a patch", () => {
  const edit = { tool_name: "Edit", tool_input: { file_path: "/w/a", old_string: "x", new_string: "y" } };
  const given = (source: string, matcher: string) =>
    fieldsFor({ event: "PreToolUse", source, matcher } as Hook, edit);
  const command = "*** Begin Patch\n*** Update File: /w/a\n@@\n-x\n+y\n*** End Patch\n";
  for (const fields of [given("codex", "Edit|Write"), given("patchbay", "^apply_patch$")])
    expect(fields).toMatchObject({ tool_name: "apply_patch", tool_input: { command } });
  expect(given("claude-code", "Edit|apply_patch")).toEqual(edit);
  expect(given("codex", "Bash")).toBeUndefined();
});
