import type { Chat } from "../chats/chat.ts";
import type { Checkpoints } from "../checkpoints/checkpoints.ts";
import { mcpCallsAmong, receiptOf } from "./receipt.ts";

/** Gives the turn that a dead host left unfinished its end, with as much of its receipt and changes as was stored. */
export async function endInterrupted(chat: Chat, checkpoints: Checkpoints): Promise<void> {
  await chat.transcript.settle(() => false);
  const items = chat.store.items(chat.id);
  const message = await items.unansweredMessage();
  if (message) {
    const { turnSoFar } = chat.row;
    const { servers = [], tokens, cost } = turnSoFar?.messageId === message.id ? turnSoFar : {};
    await chat.transcript.add({
      kind: "turn-end",
      messageId: message.id,
      outcome: "interrupted",
      receipt: receiptOf(servers, mcpCallsAmong(await items.from(message.position))),
      tokens,
      cost,
      changes: await checkpoints.recover(chat, message.id),
    });
  }
  await chat.update({ status: "idle" });
}
