import { cp } from "node:fs/promises";
import { join } from "node:path";
import { type Item, PatchbayError, phrase } from "@patchbay/contract";
import type { HomePaths } from "@patchbay/setup";
import type { AccountStore } from "@patchbay/store";
import { ifExists } from "@patchbay/system";
import { claimAttachments, claimImages } from "../conversation/attachments.ts";
import { beginningOf } from "../conversation/beginning.ts";
import type { Conversation } from "../conversation/conversation.ts";
import type { Snapshot } from "../conversation/snapshot.ts";
import type { Engines } from "../engines/engines.ts";
import type { Chat, Chats } from "./chats.ts";

interface ForkOptions {
  chats: Chats;
  store: AccountStore;
  engines: Engines;
  paths: HomePaths;
}

export interface ForkPoint {
  itemId: string;
  title?: string;
}

const forkedNote =
  "The person has copied this conversation from another, which may have gone on in the same folder. " +
  "Its background jobs are not yours. Files may have changed since. Read a file again before you rely on it.";

/** A new chat in the same folder, with the same choices and the conversation up to an item. `check` can refuse it. */
export async function forkChat(
  options: ForkOptions,
  { conversation: source }: Chat,
  { itemId, title }: ForkPoint,
  check: (fork: Chat) => void,
): Promise<Chat> {
  const { chats, store, engines } = options;
  const engine = engines.named(source.row.engine);
  if (!engine.supports.editing)
    throw new PatchbayError(
      "BAD_REQUEST",
      phrase("{title} keeps its own history, so its chats cannot be forked.", { title: engine.title }),
    );
  const beginning = await beginningOf(store, source.id, itemId);
  const { renameCount } = chats;
  const row = await source.reload();
  const { workspace, worktree, model, effort, selection, rules, sources, formerEngines } = row;
  const fork = await chats.create(
    {
      title: title ?? row.title,
      engine: row.engine,
      workspace,
      worktree: worktree && { ...worktree, setUp: undefined },
      model,
      effort,
      selection,
      // Damaged rules may have lost a denial, which holds the original to asking too.
      ...(rules === "damaged"
        ? { permission: row.permission === "plan" ? "plan" : "ask" }
        : { permission: row.permission, rules }),
    },
    renameCount,
  );
  try {
    check(fork);
    if (beginning.items.length > 0) await fill(options, fork.conversation, source.id, beginning);
    await fork.conversation.update({ sources, formerEngines });
    return fork;
  } catch (error) {
    await chats.remove(fork).catch(() => {});
    throw error;
  }
}

/** The fork gets its own copy of all that the conversation refers to, so that it outlives the original. */
async function fill({ store, paths }: ForkOptions, fork: Conversation, source: string, beginning: Snapshot) {
  const items: Item[] = [];
  for (const [at, item] of beginning.items.entries())
    items.push({ ...(await adopt(store, fork.id, source, item)), position: at + 1 });
  await ifExists(cp(join(paths.outputs, source), join(paths.outputs, fork.id), { recursive: true }));
  // The history names attachments and long outputs by their paths, which hold the chat's id.
  const history = beginning.history.map((row) => ({ ...row, entry: row.entry.replaceAll(source, fork.id) }));
  await fork.goBackTo({ ...beginning, items, history }, forkedNote);
}

async function adopt(store: AccountStore, fork: string, source: string, item: Item): Promise<Item> {
  if (item.kind === "user") {
    const ids = item.attachments?.map(({ id }) => id);
    return { ...item, attachments: await claimAttachments(store.attachments, fork, ids) };
  }
  if (item.kind === "tool" && item.output)
    return { ...item, output: await claimImages(store.attachments, fork, item.output) };
  if (item.kind !== "turn-end") return item;
  const list = item.receipt?.toolList && (await store.toolLists(source).get(item.receipt.toolList));
  if (list) await store.toolLists(fork).add(list);
  // A turn's changes are reviewed and undone in the chat that made them.
  const { changes, undone, left, ...end } = item;
  return end;
}
