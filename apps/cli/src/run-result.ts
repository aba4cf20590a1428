import {
  type Api,
  type Blocked,
  capabilityId,
  hookLine,
  type Item,
  type ItemOf,
  type OutputPart,
  serverCapability,
} from "@patchbay/contract";
import { isJsonObject } from "@patchbay/system";
import type { TurnReport } from "./follow-turn.ts";

export interface BlockedCall extends Omit<Blocked, "unasked"> {
  /** Of its item. */
  id: string;
  tool: string;
  /** What a grant file's lists of these names would need for it to go ahead. */
  only?: string[];
  allow?: string[];
}

/** What the turn was kept from doing without a person's word. `only` is its grant's, if it has one. */
export function blockedIn(
  items: Item[],
  { unattended, only }: { unattended: boolean; only?: string[] },
): BlockedCall[] {
  return items.flatMap((item): BlockedCall[] => {
    if (item.kind === "hook" && item.event === "PreToolUse" && item.outcome === "blocked")
      return [{ id: item.id, tool: String(item.tool), reason: hookLine(item) }];
    // The agent can do without an answer to its own questions, but a server's call cannot.
    if (item.kind === "elicitation" && item.server && unattended)
      return [{ id: item.id, tool: `mcp__${item.server}`, reason: item.request.message }];
    if (item.kind !== "tool") return [];
    const call = { id: item.id, tool: item.name };
    // An ask rule beats every allow rule.
    const needs = item.answeredBy?.some(({ effect }) => effect === "ask") ? undefined : item.needs;
    if (item.blocked)
      return item.blocked.map(({ unasked, ...why }) => ({
        ...call,
        ...why,
        allow: unasked ? needs : undefined,
      }));
    if (!only) return [];
    const id = capabilityOf(item);
    const lacking = id && !only.includes(id) ? [id] : undefined;
    if (item.status !== "refused" && !(item.status === "error" && lacking && !item.origin)) return [];
    const reason = item.output?.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n") ?? "";
    const allow = lacking && item.name.startsWith("mcp__") ? [item.name] : undefined;
    return [{ ...call, reason, only: lacking, allow }];
  });
}

function capabilityOf({ name, origin, input }: ItemOf<"tool">): string | undefined {
  const server = origin?.server ?? /^mcp__(.+?)__/.exec(name)?.[1];
  if (server) return serverCapability(server);
  const [kind, argument] =
    name === "skill" ? ["skill", "name"] : name === "task" ? ["subagent", "subagent"] : [];
  const named = argument && isJsonObject(input) ? input[argument] : undefined;
  return kind && typeof named === "string" ? capabilityId(kind, named) : undefined;
}

export function exitCodeOf({ outcome, items }: TurnReport, blocked: BlockedCall[]): 0 | 1 | 3 {
  if (outcome !== "done" || items.some((item) => item.kind === "notice" && item.cutShort)) return 1;
  return blocked.length > 0 ? 3 : 0;
}

export function describeBlocked(call: BlockedCall, grantFile: string | undefined): string {
  const { tool, reason, detail, only = [], allow = [] } = call;
  const lines = (list: string, entries: string[]) =>
    entries.map((entry) => `To allow it, add to "${list}" in ${grantFile}: ${JSON.stringify(entry)}`);
  const flags = allow.map((rule) => `To allow it: --allow '${rule.replaceAll("'", "'\\''")}'`);
  const remedy = grantFile ? [...lines("only", only), ...lines("allow", allow)] : flags;
  return [`Blocked: ${tool}. ${reason}`, ...(detail ? [detail.slice(0, 500)] : []), ...remedy].join("\n  ");
}

/** The items with the bytes of their images, since a script may have no host left to read those from. */
export function withImageBytes(api: Api, items: Item[]): Promise<Item[]> {
  const filled = async (part: OutputPart) =>
    part.type === "image" && part.attachment
      ? { ...part, base64: (await api.attachments.read({ id: part.attachment })).base64 }
      : part;
  return Promise.all(
    items.map(async (item) =>
      item.kind === "tool" && item.output
        ? { ...item, output: await Promise.all(item.output.map(filled)) }
        : item,
    ),
  );
}
