import { type Removal, removedKeptDays } from "@patchbay/contract";
import { serial } from "@patchbay/system";
import { existingFolder } from "../folders.ts";
import type { Chat, Chats } from "./chats.ts";
import { forgetChat, type KeepingOptions, Note, readSnapshot } from "./keeping.ts";
import type { Lifecycle } from "./lifecycle.ts";
import type { Messages } from "./messages.ts";

const keptMs = removedKeptDays * 24 * 3_600_000;

interface RemovalsOptions extends KeepingOptions {
  chats: Chats;
  messages: Messages;
  lifecycle: Pick<Lifecycle, "remove">;
  /** Each takes the id of a server's removal. */
  definitions: Record<"restore" | "forget", (id: string) => Promise<void>>;
}

/** What a person can do with "Recently removed". */
export function createRemovals(options: RemovalsOptions) {
  const { removed, store, worktrees, chats, messages, lifecycle, definitions } = options;
  const inTurn = serial();

  async function open(id: string) {
    const found = await removed.get(id);
    const ofServer = found.removal.cause === "removed-server";
    return { ...found, ofServer, note: ofServer ? undefined : Note.optional().parse(found.note) };
  }

  async function ofChat(chatId: string, holds: Note["holds"]): Promise<string[]> {
    const ids: string[] = [];
    for (const { id } of await removed.list()) {
      const { note } = await open(id);
      if (note?.chatId === chatId && note.holds === holds) ids.push(id);
    }
    return ids;
  }

  async function restore(id: string): Promise<Chat | undefined> {
    const { removal, note, file, ofServer } = await open(id);
    let chat: Chat | undefined;
    if (ofServer) await definitions.restore(id);
    else if (!note) {
      await existingFolder(removal.folder);
      await removed.restoreFiles(removal);
    } else if (note.holds === "chat") {
      // An import may have brought another copy of it, which takes its place in the list.
      if (await store.agents.get(note.chatId))
        await lifecycle.remove(await chats.open(note.chatId), { discardWork: true });
      const { worktree } = note;
      if (worktree) await worktrees.reopen(worktree, (fresh) => removed.restoreFiles(removal, { fresh }));
      await store.importChat(note.chatId, file);
      if (worktree) await worktrees.claim(worktree.worktree);
      chat = await chats.restored(note.chatId, note.offered);
    } else {
      const [deletion] = (await store.agents.get(note.chatId)) ? [] : await ofChat(note.chatId, "chat");
      if (deletion) await restore(deletion);
      chat = await chats.open(note.chatId);
      await messages.goBackTo(chat, await readSnapshot(file));
    }
    await removed.discard(id);
    return chat;
  }

  async function discard(id: string): Promise<void> {
    const { note, ofServer } = await open(id);
    if (ofServer) await definitions.forget(id);
    // A deletion that failed half way leaves both its removal and its chat, and one that is tried again two removals.
    const isLast = note?.holds === "chat" && (await ofChat(note.chatId, "chat")).length === 1;
    if (isLast && !(await store.agents.get(note.chatId))) {
      await forgetChat(options, note.chatId, note.workspace);
      for (const edit of await ofChat(note.chatId, "messages")) await removed.discard(edit);
    }
    await removed.discard(id);
  }

  /** Oldest first, so that a chat's edits go before its deletion takes them along. */
  const discardAll = (isDue: (removal: Removal) => boolean) =>
    inTurn(async () => {
      for (const { id } of (await removed.list()).filter(isDue).reverse()) await discard(id);
    });
  const expire = () => discardAll(({ removedAt }) => Date.now() - Date.parse(removedAt) > keptMs);

  return {
    expire,
    list: () => expire().then(() => removed.list()),
    /** With `to`, the removal stays. Resolves with the chat that came back or changed, if one did. */
    restore: (id: string, to?: string) =>
      inTurn(async () => {
        if (to === undefined) return restore(id);
        await removed.restoreFiles((await open(id)).removal, { to: await existingFolder(to) });
        return undefined;
      }),
    discard: (id: string) => inTurn(() => discard(id)),
    empty: () => discardAll(() => true),
    idle: () => inTurn(async () => {}),
  };
}
