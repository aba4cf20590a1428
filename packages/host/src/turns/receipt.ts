import { type Item, type ItemOf, type Receipt, serversReached } from "@patchbay/contract";
import { neverApprovedText } from "../conversation/open-items.ts";

type Call = ItemOf<"tool">;

const isMcpCall = (item: Item): item is Call =>
  item.kind === "tool" && (item.origin ?? item.reached) !== undefined;

/** From a turn's closed `items`. Undefined for a turn that had nothing and tried to call no server. */
export function receiptOf(
  {
    servers,
    capabilities,
    used,
    unconfined,
  }: Pick<Receipt, "servers" | "capabilities" | "used" | "unconfined">,
  items: Item[],
  toolList?: string,
): Receipt | undefined {
  const ended = items.filter(isMcpCall);
  if (servers.length + ended.length === 0 && !capabilities && !unconfined) return undefined;
  const calls = new Map<string, Receipt["calls"][number]>();
  for (const call of ended) {
    const tool = call.origin?.tool ?? call.name;
    const reached = serversReached(call);
    const fate = reached.length > 0 ? "made" : wasRefused(call) ? "refused" : "notSent";
    for (const server of fate === "made" ? reached : [call.origin?.server]) {
      const key = JSON.stringify([server, tool]);
      const count = calls.get(key) ?? { server, tool, made: 0, refused: 0 };
      calls.set(key, { ...count, [fate]: (count[fate] ?? 0) + 1 });
    }
  }
  return { servers, capabilities, used, unconfined, toolList, calls: [...calls.values()] };
}

export function wasRefused({ status, output }: Call): boolean {
  const [first] = output ?? [];
  return (
    status === "refused" ||
    (status === "interrupted" && first?.type === "text" && first.text === neverApprovedText)
  );
}
