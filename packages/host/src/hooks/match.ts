import { createContext, Script } from "node:vm";
import type { Hook } from "@patchbay/contract";

const namesOnly = /^[\w\s|,-]*$/;
const mostMs = 250;
let tester: { script: Script; context: Record<string, unknown> } | undefined;

/**
 * Whether a matcher takes one of `names`: a list of exact names, or else a regular expression.
 * Throws for an expression that is invalid, or so slow that it would hold up the host.
 */
export function matches(matcher: string | undefined, names: string[]): boolean {
  const given = matcher?.trim();
  if (!given || given === "*") return true;
  if (namesOnly.test(given)) {
    const listed = given.toLowerCase().split(/[|,]/);
    return listed.some((each) => names.some((name) => name.toLowerCase() === each.trim()));
  }
  tester ??= { script: new Script("names.some((name) => pattern.test(name))"), context: createContext({}) };
  Object.assign(tester.context, { names, pattern: new RegExp(given) });
  const { script, context } = tester;
  const test = () => script.runInContext(context, { timeout: mostMs }) === true;
  try {
    return test();
  } catch {
    // The limit goes by the clock, and a pause of the whole machine must not put a guard out of use.
    return test();
  }
}

export type Fields = Record<string, unknown>;

/** The field that an event's matcher is about. The other events have none, and run every hook. */
const subjects: Partial<Record<Hook["event"], string>> = {
  SessionStart: "source",
  SessionEnd: "reason",
  PreToolUse: "tool_name",
  PermissionRequest: "tool_name",
  PostToolUse: "tool_name",
  SubagentStart: "agent_type",
  SubagentStop: "agent_type",
  PreCompact: "trigger",
  PostCompact: "trigger",
};

/** Claude Code has had both names for its tool that starts a worker. */
const otherNames = new Map([
  ["Task", "Agent"],
  ["Agent", "Task"],
]);

export function concerns({ event, matcher }: Pick<Hook, "event" | "matcher">, fields: Fields): boolean {
  const subject = subjects[event];
  if (!subject) return true;
  const name = String(fields[subject]);
  return matches(matcher, [name, (subject === "tool_name" && otherNames.get(name)) || name]);
}
