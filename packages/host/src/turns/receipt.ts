import { type Item, type ItemOf, type Receipt, serversReached } from "@patchbay/contract";
import { neverApprovedText } from "../conversation/open-items.ts";

type Call = ItemOf<"tool">;
export type CallCount = Receipt["calls"][number];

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
  const calls = addCalls([], [...ended.flatMap(countsOf), ...ended.flatMap(({ app }) => app?.calls ?? [])]);
  return { servers, capabilities, used, unconfined, toolList, calls };
}

function countsOf(call: Call): CallCount[] {
  const none = { tool: call.origin?.tool ?? call.name, made: 0, refused: 0 };
  const reached = serversReached(call);
  if (reached.length > 0) return reached.map((server) => ({ server, ...none, made: 1 }));
  return [{ server: call.origin?.server, ...none, [wasRefused(call) ? "refused" : "notSent"]: 1 }];
}

/** One count for each tool of each server, with an app's apart from the model's. */
export function addCalls(some: CallCount[], more: CallCount[]): CallCount[] {
  const sums = new Map<string, CallCount>();
  for (const count of [...some, ...more]) {
    const key = JSON.stringify([count.server, count.tool, count.byApp]);
    const { made = 0, refused = 0, notSent = 0 } = sums.get(key) ?? {};
    const unsent = notSent + (count.notSent ?? 0);
    sums.set(key, {
      ...count,
      made: made + count.made,
      refused: refused + count.refused,
      ...(unsent > 0 && { notSent: unsent }),
    });
  }
  return [...sums.values()];
}

export function wasRefused({ status, output }: Call): boolean {
  const [first] = output ?? [];
  return (
    status === "refused" ||
    (status === "interrupted" && first?.type === "text" && first.text === neverApprovedText)
  );
}
