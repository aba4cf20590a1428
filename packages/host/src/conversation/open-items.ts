import type { Item } from "@patchbay/contract";
import { interruptedText } from "@patchbay/engine";
import { isCommand } from "./message.ts";

export const neverApprovedText = "This call was stopped while it waited for approval, and did not run.";

/** What an item becomes when its turn, or for a job or a review the host, ends under it. Undefined for one that is already final. */
export function settled(item: Item): Item | undefined {
  switch (item.kind) {
    case "user":
      // A sent message that is still open goes to the model with the next turn. A command cannot.
      return item.delivery === "queued" ||
        item.delivery === "steering" ||
        (!item.delivery && isCommand(item.text))
        ? { ...item, delivery: "unsent", held: undefined }
        : undefined;
    case "tool": {
      if (item.status !== "running" && item.status !== "waiting") return undefined;
      const { approval, summary, summaryPhrase, diff, ...call } = item;
      const text = approval ? neverApprovedText : interruptedText;
      return { ...call, status: "interrupted", output: [{ type: "text", text }] };
    }
    case "job":
    case "review":
      return item.status === "running" ? { ...item, status: "stopped" } : undefined;
    case "compaction":
      return item.status === "running" ? { ...item, status: "failed" } : undefined;
    case "elicitation":
      return item.status === "waiting" ? { ...item, status: "cancel" } : undefined;
    case "retry":
      return item.retryAt ? { ...item, retryAt: undefined } : undefined;
    case "assistant":
    case "reasoning":
    case "notice":
    case "hook":
    case "turn-end":
      return undefined;
    default:
      return item satisfies never;
  }
}
