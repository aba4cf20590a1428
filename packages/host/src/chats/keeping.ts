import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { removeFolders } from "@patchbay/acp/folders";
import { type Item, type RemovalCause, splitContext } from "@patchbay/contract";
import type { HomePaths } from "@patchbay/setup";
import type { AccountStore } from "@patchbay/store";
import { ifExists } from "@patchbay/system";
import { Removed, WorktreeState, type Worktrees } from "@patchbay/workspace";
import { z } from "zod";
import type { Capabilities } from "../capabilities/capabilities.ts";
import type { Checkpoints } from "../checkpoints/checkpoints.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { Snapshot } from "../conversation/snapshot.ts";
import { titleOf } from "./title.ts";

/** What a removal holds beside files. */
export const Note = z.discriminatedUnion("holds", [
  z.object({
    holds: z.literal("chat"),
    chatId: z.string(),
    workspace: z.string(),
    worktree: WorktreeState.optional(),
    /** The ids of the capabilities that it was offered. */
    offered: z.array(z.string()),
  }),
  z.object({ holds: z.literal("messages"), chatId: z.string() }),
]);
export type Note = z.infer<typeof Note>;

export interface KeepingOptions {
  removed: Removed;
  capabilities: Pick<Capabilities, "offered">;
  store: AccountStore;
  worktrees: Worktrees;
  checkpoints: Checkpoints;
  paths: HomePaths;
}

/** `worktree` is the chat's, if that goes with it. */
export async function keepChat(
  { removed, store, worktrees, capabilities }: KeepingOptions,
  { id, row }: Conversation,
  worktree: WorktreeState["worktree"] | undefined,
): Promise<void> {
  const { title, workspace } = row;
  const offered = await capabilities.offered(row);
  const { files = [], state } = worktree ? await worktrees.contents(worktree) : {};
  const note: Note = { holds: "chat", chatId: id, workspace, worktree: state, offered };
  const more = { note, write: (file: string) => store.exportChat(id, file) };
  await removed.keep({
    cause: "deleted-chat",
    title,
    folder: worktree?.path ?? workspace,
    names: files,
    more,
  });
}

/** Keeps the whole conversation, since what came before `going` may be edited away too before it is wanted again. */
export async function keepMessages(
  removed: Removed,
  conversation: Conversation,
  cause: RemovalCause,
  going: Item[],
): Promise<void> {
  const { title, workspace } = conversation.row;
  const first = going.find((item) => item.kind === "user");
  const note: Note = { holds: "messages", chatId: conversation.id };
  async function write(file: string): Promise<void> {
    const json = JSON.stringify(await conversation.snapshot());
    await writeFile(file, await promisify(gzip)(json, { level: 1 }), { flush: true });
  }
  const excerpt = titleOf(splitContext(first?.text ?? "").text);
  await removed.keep({ cause, title, excerpt, folder: workspace, names: [], more: { note, write } });
}

export async function readSnapshot(file: string): Promise<Snapshot> {
  return Snapshot.parse(JSON.parse((await promisify(gunzip)(await readFile(file))).toString()));
}

/** The ids of the chats in any account's Recently removed. What cannot be read is passed over. */
export async function deletedChats(paths: HomePaths): Promise<string[]> {
  const ids: string[] = [];
  for (const account of (await ifExists(readdir(paths.removed))) ?? []) {
    const removed = new Removed(join(paths.removed, account));
    for (const { id } of await removed.list().catch(() => [])) {
      const note = Note.safeParse((await removed.get(id).catch(() => undefined))?.note).data;
      if (note?.holds === "chat") ids.push(note.chatId);
    }
  }
  return ids;
}

/** Deletes what a chat has outside the store, once it cannot come back. */
export async function forgetChat(
  { checkpoints, paths }: KeepingOptions,
  id: string,
  workspace: string,
): Promise<void> {
  await checkpoints.forget({ folder: workspace, owner: id });
  await rm(join(paths.outputs, id), { recursive: true, force: true });
  await removeFolders(paths.engineData, id);
}
