import { existsSync } from "node:fs";
import { sep } from "node:path";
import {
  type AgentStart,
  PatchbayError,
  phrase,
  splitContext,
  uncommittedWork,
  type Worktree,
} from "@patchbay/contract";
import type { Mcp } from "@patchbay/mcp";
import type { Terminals } from "@patchbay/workspace";
import type { SelectionStart } from "../capabilities/selection-change.ts";
import type { Commands } from "../commands/commands.ts";
import type { Engines } from "../engines/engines.ts";
import { existingFolder } from "../folders.ts";
import type { Presets } from "../presets/presets.ts";
import type { KnownSecrets } from "../settings/known-secrets.ts";
import type { Chat, Chats } from "./chats.ts";
import { type ForkPoint, forkChat } from "./fork.ts";
import { forgetChat, type KeepingOptions, keepChat } from "./keeping.ts";
import type { Messages } from "./messages.ts";
import { titleOf } from "./title.ts";

export interface LifecycleOptions extends KeepingOptions {
  chats: Chats;
  messages: Messages;
  presets: Presets;
  mcp: Mcp;
  engines: Engines;
  commands: Commands;
  terminals: Pick<Terminals, "closeAll">;
  knownSecrets: KnownSecrets;
}

type NewChat = Pick<
  AgentStart,
  | "workspace"
  | "message"
  | "attachments"
  | "engine"
  | "model"
  | "permission"
  | "rules"
  | "effort"
  | "worktree"
  | "base"
  | "terms"
  | "autoTitle"
>;

/** Starts, forks, moves and deletes chats, with all that they own outside the store. */
export function createLifecycle(options: LifecycleOptions) {
  const { chats, messages, store, mcp, engines, commands, checkpoints, worktrees } = options;

  /** The chats that are being deleted. No chat may start in a worktree that can go with one of them. */
  const leaving = new Set<Chat>();

  function requireStaying({ conversation: { row } }: Chat): void {
    const path = row.worktree?.path;
    if (path && [...leaving].some(({ conversation }) => conversation.row.worktree?.path === path))
      throw new PatchbayError(
        "CONFLICT",
        phrase("A chat in this worktree is being deleted. Try again in a moment."),
      );
  }

  /** A chat that starts in another chat's worktree shares it, and the last of them removes it. */
  async function place(folder: string, title: string, { worktree, base }: NewChat) {
    if (worktree) {
      const made = await worktrees.create(folder, title, base);
      return { ...made, worktree: { ...made.worktree, setUp: { state: "due" as const } } };
    }
    if (base !== undefined)
      throw new PatchbayError("BAD_REQUEST", phrase("Only a new worktree can have a base branch."));
    return { workspace: folder, worktree: await worktreeAround(folder) };
  }

  /** Its set-up is left to the chat that it was made for. */
  async function worktreeAround(folder: string): Promise<Worktree | undefined> {
    const [neighbour] = await store.agents.inWorktree(folder, sep);
    return neighbour?.worktree && { ...neighbour.worktree, setUp: undefined };
  }

  async function worktreeOnlyOf({ conversation: { row } }: Chat): Promise<Worktree | undefined> {
    const users = row.worktree && (await store.agents.inWorktree(row.worktree.path, sep));
    return row.worktree && users?.length === 1 && (await worktrees.isOurs(row.worktree))
      ? row.worktree
      : undefined;
  }

  async function requireCommitted(worktree: Worktree): Promise<void> {
    const files = await worktrees.uncommitted(worktree);
    if (files.length === 0) return;
    const named = files.slice(0, 5).join(", ") + (files.length > 5 ? ` and ${files.length - 5} more` : "");
    throw new PatchbayError("CONFLICT", uncommittedWork(named));
  }

  async function remove(
    chat: Chat,
    { discardWork, withoutCopy }: { discardWork?: boolean; withoutCopy?: boolean },
  ): Promise<void> {
    const { conversation } = chat;
    const { id } = conversation;
    leaving.add(chat);
    using _ = { [Symbol.dispose]: () => leaving.delete(chat) };
    const worktree = await worktreeOnlyOf(chat);
    if (worktree && !discardWork) await requireCommitted(worktree);
    let kept = true;
    await chats.remove(chat, async () => {
      await Promise.all([commands.closeChat(id), engines.release(id), options.terminals.closeAll(id)]);
      // A turn or a job may have written more before it stopped.
      if (worktree && !discardWork) await requireCommitted(worktree);
      await keepChat(options, conversation, worktree).catch((error: unknown) => {
        if (!withoutCopy) throw error;
        kept = false;
      });
      if (worktree) await worktrees.remove(worktree);
    });
    await mcp.forgetAgent(id);
    if (!kept) await forgetChat(options, id, conversation.row.workspace);
  }

  /** Points a chat at its folder's new place, where its turns can still be undone. */
  async function move({ conversation, scheduler }: Chat, given: string): Promise<void> {
    const workspace = await existingFolder(given);
    await scheduler.whileIdle(async () => {
      const { workspace: old, worktree: own } = conversation.row;
      if (workspace === old) return;
      const worktree = (await worktreeAround(workspace)) ?? (own && existsSync(own.path) ? own : null);
      const note = `The person has pointed this chat at the folder ${workspace}, in place of ${old}. Work there from now on.`;
      await engines.release(conversation.id);
      await checkpoints.move(conversation, workspace, () =>
        conversation.update(({ notes }) => ({ workspace, worktree, notes: [...notes, note] })),
      );
    });
  }

  async function start(request: NewChat, selecting: SelectionStart): Promise<Chat> {
    const { renameCount } = chats;
    const folder = await existingFolder(request.workspace);
    const { engine, model } = await engines.choose(request);
    // A title also names a worktree's branch, which may be pushed.
    const mask = await options.knownSecrets();
    const title = titleOf(mask.text(splitContext(request.message).text || request.message));
    const selection = await options.presets.forStart(selecting, { workspace: folder, engine });
    const placed = await place(folder, title, request);

    await using undo = new AsyncDisposableStack();
    const quietly = (work: () => Promise<unknown>) =>
      undo.defer(() =>
        work().then(
          () => {},
          () => {},
        ),
      );
    const { worktree } = placed;
    if (request.worktree && worktree) quietly(() => worktrees.remove(worktree));
    const chat = await chats.create(
      {
        ...placed,
        title,
        model,
        engine,
        permission: request.permission ?? "ask",
        rules: request.rules,
        effort: request.effort,
        selection,
      },
      renameCount,
    );
    quietly(() => chats.remove(chat));
    quietly(() => store.attachments.release(chat.conversation.id));
    requireStaying(chat);
    // A worktree may have gone with its last chat since the first look.
    await existingFolder(placed.workspace);
    chat.conversation.awaited = await chats.withParts(selecting.named ?? [], chat.conversation.row);
    chat.conversation.titleWanted = request.autoTitle ?? false;
    await messages.send(chat, request);
    undo.move();
    if (request.worktree && worktree) await worktrees.claim(worktree);
    return chat;
  }

  const fork = (source: Chat, point: ForkPoint) => forkChat(options, source, point, requireStaying);

  return { start, fork, move, remove, worktreeAround };
}

export type Lifecycle = ReturnType<typeof createLifecycle>;
