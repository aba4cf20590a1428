import type { ModelRequest, Step } from "@patchbay/testkit/model";
import { roundedOnce, roundedTwice } from "./sample-repository.ts";

export const demoModels = ["scripted-demo", "scripted-reviewer"];

const call = (name: string, input: unknown): Step => ({ calls: [{ name, input }] });

const finding = "If tax is left out, this returns NaN. Give it a default of 0.";

/** The demo's "model": it uses what it is offered, fixes the sample's bug, reviews that fix, and reports what it was offered. */
export function demoScript({ tools, messages }: ModelRequest): Step {
  const answered = messages.findLastIndex(({ role, text }) => role === "assistant" && text);
  const turn = messages.slice(answered + 1);
  const said = turn.flatMap(({ role, text }) => (role === "user" ? text : [])).join("\n");
  if (said.includes("Review the change below")) return review(said);

  const results = turn.filter(({ role }) => role === "tool");
  const edit = (old_text: string, new_text: string) =>
    call("edit", { path: "src/total.js", old_text, new_text });
  const firstTurn = [
    call("read", { path: "src/total.js" }),
    ...(results.some(({ text }) => text.includes("const lines"))
      ? [edit(roundedTwice, roundedOnce), call("shell", { command: "node --test" })]
      : []),
  ];
  const steps = said.includes(finding)
    ? [edit("(items, tax)", "(items, tax = 0)")]
    : [
        call("skill", { name: "money" }),
        call("mcp__everything__echo", { message: "Hello from the demo" }),
        call("mcp__files__list_directory", { path: "src" }),
        ...(answered < 0 ? firstTurn : []),
      ].filter((step) => step.calls?.every(({ name }) => tools.includes(name)));

  return steps[results.length] ?? { text: report(tools) };
}

function review(request: string): Step {
  const line = /^(\d+) \+.*1 \+ tax/m.exec(request)?.[1];
  const open = line && !request.includes("tax = 0");
  return { text: JSON.stringify({ findings: open ? [{ path: "src/total.js", line, text: finding }] : [] }) };
}

function report(tools: string[]): string {
  const servers = Map.groupBy(
    tools.filter((name) => name.startsWith("mcp__")),
    (name) => name.split("__")[1],
  );
  const offered = [...servers].map(([server, names]) => `${names.length} tools from \`${server}\``);
  const skill = tools.includes("skill") ? "the skill `money`" : "no skill";
  return `**This is a scripted model, not an AI.** This request offered me ${offered.join(", ") || "no MCP tools"}, and ${skill}.

1. Press the MCP servers button below, and switch off a server, or the skill on its own tab. Send anything, and I will say what changed.
2. Open Changes, press Review with… and choose \`${demoModels[1]}\`. Keep its finding and send a message, and I will mend that line.`;
}
