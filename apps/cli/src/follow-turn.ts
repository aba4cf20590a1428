import { emptyTranscript, isNotFound, reduceTranscript } from "@patchbay/client";
import { type Api, hookLine, type Item, type ItemOf } from "@patchbay/contract";
import { answerApproval, answerElicitation } from "./questions.ts";
import { canAsk, progress, whenAborted } from "./terminal.ts";

export interface TurnReport {
  outcome: ItemOf<"turn-end">["outcome"];
  /** What the agent said after its last tool call. */
  reply: string;
  items: Item[];
}

/** Reports on one message's turn and answers its questions until it ends. Without an id, the chat's first turn. */
export async function followTurn(
  api: Api,
  id: string,
  messageId: string | undefined,
  interrupted: AbortSignal,
  stream?: (line: object) => void,
): Promise<TurnReport> {
  const following = new AbortController();
  // If the stop fails the connection is gone, which ends the stream below.
  void whenAborted(interrupted).then(() => api.agents.stop({ id }).catch(() => {}));
  const reported = new Map<string, number>();
  let began = false;
  let transcript = emptyTranscript;

  try {
    for await (const event of await api.agents.watch({ id }, { signal: following.signal })) {
      if (event.type === "delta" || event.type === "discard") {
        if (began) stream?.(event);
        continue;
      }
      transcript = reduceTranscript(transcript, event);
      const message = transcript.items.find(
        (item) => item.kind === "user" && item.id === (messageId ?? item.id),
      );
      if (message?.kind !== "user" || message.delivery === "queued" || message.delivery === "steering")
        continue;
      // A message becomes unsent when a hook blocks it, and a command when its turn fails early. The turn says why.
      began ||=
        !message.delivery ||
        transcript.items.some((item) => "messageId" in item && item.messageId === message.id);
      if (!began) return { outcome: "stopped", reply: "", items: [message] };

      const items = transcript.items.filter((item) => item.position >= message.position);
      for (const [index, item] of items.entries()) {
        if (reported.get(item.id) === item.seq) continue;
        reported.set(item.id, item.seq);
        stream?.({ type: "item", item });
        if (item.kind === "turn-end") return conclude(item, items.slice(0, index + 1));
        // A question that another window answered first is no failure.
        await respond(api, id, item, interrupted).catch((error: unknown) => {
          if (!isNotFound(error)) throw error;
        });
      }
    }
    throw new Error("The host stopped, or the chat was deleted, before the turn ended.");
  } finally {
    following.abort();
  }
}

function conclude({ outcome }: ItemOf<"turn-end">, items: Item[]): TurnReport {
  if (outcome === "stopped") progress("Stopped.");
  const own = items.filter((item) => !item.parentId);
  const afterTools = own.slice(own.findLastIndex((item) => item.kind === "tool") + 1);
  const reply = afterTools.flatMap((item) => (item.kind === "assistant" ? item.text : [])).join("\n\n");
  return { outcome, reply, items };
}

async function respond(api: Api, id: string, item: Item, signal: AbortSignal): Promise<void> {
  switch (item.kind) {
    case "hook":
      return progress(hookLine(item));
    case "notice":
      return progress(`${item.level}: ${item.text}`);
    case "retry": {
      if (!item.retryAt) return;
      const seconds = Math.max(0, Math.ceil((Date.parse(item.retryAt) - Date.now()) / 1000));
      return progress(`${item.reason} Retrying in ${seconds} s (${item.attempt} of ${item.maxAttempts}).`);
    }
    case "elicitation":
      if (item.status === "waiting")
        await api.agents.answer({ id, itemId: item.id, ...(await answerElicitation(item, signal)) });
      else if (!canAsk()) progress(`Not answered, as there is no terminal to ask: ${item.request.message}`);
      return;
    case "tool":
      return respondToCall(api, id, item, signal);
    case "user":
    case "assistant":
    case "reasoning":
    case "job":
    case "compaction":
    case "review":
    case "turn-end":
      return;
    default:
      return item satisfies never;
  }
}

async function respondToCall(api: Api, id: string, item: ItemOf<"tool">, signal: AbortSignal): Promise<void> {
  if (item.status === "running") return;
  if (item.approval) {
    const answer = await answerApproval(item.approval, item.diff, signal);
    await api.agents.approve({ id, approvalId: item.approval.id, ...answer });
  } else {
    const ending = item.status === "done" ? item.summary : item.status;
    progress(`${item.name} ${JSON.stringify(item.input).slice(0, 120)}${ending ? ` (${ending})` : ""}`);
  }
}
