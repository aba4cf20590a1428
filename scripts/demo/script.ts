import type { ModelRequest, Step } from "@patchbay/testkit/model";
import { roundedOnce, roundedTwice } from "./sample-repository.ts";

const call = (name: string, input: unknown): Step => ({ calls: [{ name, input }] });

/** The demo's "model": it uses what it is offered, fixes the sample's bug once, and reports what it was offered. */
export function demoScript({ tools, messages }: ModelRequest): Step {
  const turnStart = messages.findLastIndex((message) => message.role === "user");
  const results = messages.slice(turnStart).filter((message) => message.role === "tool");
  const firstTurn = !messages.slice(0, turnStart).some((message) => message.role === "assistant");

  const steps = [
    call("mcp__everything__echo", { message: "Hello from the demo" }),
    call("mcp__files__list_directory", { path: "src" }),
    ...(firstTurn ? [call("read", { path: "src/total.js" })] : []),
    ...(firstTurn && results.some((result) => result.text.includes("const lines"))
      ? [
          call("edit", { path: "src/total.js", old_text: roundedTwice, new_text: roundedOnce }),
          call("shell", { command: "node --test" }),
        ]
      : []),
  ].filter((step) => step.calls?.every(({ name }) => tools.includes(name)));

  return steps[results.length] ?? { text: report(tools) };
}

function report(tools: string[]): string {
  const servers = Map.groupBy(
    tools.filter((name) => name.startsWith("mcp__")),
    (name) => name.split("__")[1],
  );
  const offered = [...servers].map(([server, names]) => `${names.length} tools from \`${server}\``);
  return (
    `**This is a scripted model, not an AI.** This request offered me ${offered.join(" and ") || "no MCP tools"}.\n\n` +
    "Flip a switch under the MCP servers button below, then send anything, and I will say what changed."
  );
}
