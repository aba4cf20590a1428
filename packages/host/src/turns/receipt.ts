import type { Item, ItemOf, Receipt } from "@patchbay/contract";
import { isResourceTool } from "@patchbay/mcp";
import { neverApprovedText } from "../chats/open-items.ts";

export type EndedCall = Pick<ItemOf<"tool">, "name" | "origin" | "status" | "output">;

export const isMcpCall = ({ name, origin }: Pick<EndedCall, "name" | "origin">) =>
  origin !== undefined || name.startsWith("mcp__") || isResourceTool(name);

export const mcpCallsAmong = (items: Item[]): EndedCall[] =>
  items.filter((item) => item.kind === "tool").filter(isMcpCall);

/** Undefined for a turn that had no server and tried to call none. */
export function receiptOf(
  servers: Receipt["servers"],
  ended: EndedCall[],
  toolList?: string,
): Receipt | undefined {
  if (servers.length + ended.length === 0) return undefined;
  const calls = new Map<string, Receipt["calls"][number]>();
  for (const call of ended) {
    const count = calls.get(call.name) ?? { tool: call.name, made: 0, refused: 0 };
    count[wasRefused(call) ? "refused" : "made"]++;
    calls.set(call.name, { ...count, ...call.origin });
  }
  return { servers, toolList, calls: [...calls.values()] };
}

function wasRefused({ status, output }: EndedCall): boolean {
  const [first] = output ?? [];
  return (
    status === "refused" ||
    (status === "interrupted" && first?.type === "text" && first.text === neverApprovedText)
  );
}
