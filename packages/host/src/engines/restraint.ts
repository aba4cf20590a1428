import type { Permission } from "@patchbay/contract";
import type { Chat } from "../chats/chat.ts";

/** A turn that Codex began at the full level asks nothing, so a lower level can only take hold by ending it. */
export async function stopIfUnrestrained(chat: Chat, before: Permission): Promise<void> {
  const { engine, permission } = chat.row;
  if (engine !== "codex" || before !== "full" || permission === "full" || chat.status === "idle") return;
  await chat.stop();
  await chat.transcript.add({
    kind: "notice",
    level: "info",
    text: "Codex cannot give up full access within a turn, so the turn was stopped. Send a message to go on.",
  });
}
