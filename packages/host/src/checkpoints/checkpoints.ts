import {
  type ItemOf,
  PatchbayError,
  phrase,
  serversReached,
  type UndoDirection,
  type UndoOutcome,
  type UndoPreview,
} from "@patchbay/contract";
import { failureFields, serial } from "@patchbay/system";
import {
  Checkpointer,
  type CheckpointerOptions,
  type CheckpointScope,
  type Removed,
  type Standing,
  type TurnCheckpoint,
  type UndoReport,
  type UndoRequest,
} from "@patchbay/workspace";
import type { Conversation } from "../conversation/conversation.ts";

type Chat = Pick<Conversation, "id" | "row" | "transcript" | "addNote">;

const scopeOf = ({ id, row }: Chat): CheckpointScope => ({ folder: row.workspace, owner: id });

interface Options extends Omit<CheckpointerOptions, "onLateChange"> {
  /** In whichever account it is. */
  chatOf(id: string): Promise<Chat | undefined>;
}

/** Ties a folder's checkpoints to a chat's transcript and notes. */
export function createCheckpoints({ chatOf, ...options }: Options) {
  /** By message: the turns whose last item is not stored yet, and what waits for that. */
  const unended = new Map<string, PromiseWithResolvers<void>>();
  const inOrder = serial();
  const warn = (error: unknown) =>
    options.log.warn(failureFields(error), "Could not show what a turn has changed");
  const checkpointer = new Checkpointer({ ...options, onLateChange: (turn) => void refresh(turn) });

  /** Brings a turn's last item up to date with its record. Never rejects. */
  async function refresh({ owner, messageId }: { owner: string; messageId: string }): Promise<void> {
    await unended.get(messageId)?.promise;
    await inOrder(async () => {
      const chat = await chatOf(owner);
      const standing = chat && (await checkpointer.standing(scopeOf(chat), messageId));
      if (standing) await show(chat, messageId, standing);
    }).catch(warn);
  }

  return {
    begin(chat: Chat, messageId: string): TurnCheckpoint {
      unended.set(messageId, Promise.withResolvers());
      return checkpointer.begin(scopeOf(chat), {
        messageId,
        onWarning: (text) => chat.transcript.notice("warning", text),
      });
    },

    ended(messageId: string): void {
      unended.get(messageId)?.resolve();
      unended.delete(messageId);
    },

    /** Records what was running when the last host was killed. `endTurns` then ends the turns that it cut off. */
    async recover(endTurns: () => Promise<void>): Promise<void> {
      const { turns, undos } = await checkpointer.recover();
      await endTurns();
      for (const turn of turns) await refresh(turn);
      for (const done of undos)
        await chatOf(done.owner)
          .then((chat) => chat && tell(chat, done))
          .catch(warn);
    },

    /** For the `turn-end` of a turn that a crash cut off. Never rejects. */
    summary: async (chat: Chat, messageId: string) =>
      (await checkpointer.standing(scopeOf(chat), messageId))?.changes,

    async list(chat: Chat, messageId?: string) {
      if (messageId !== undefined) await messageOf(chat, messageId);
      return checkpointer.list(scopeOf(chat), messageId);
    },

    async review(chat: Chat, messageId?: string) {
      if (messageId !== undefined) await messageOf(chat, messageId);
      return checkpointer.review(scopeOf(chat), messageId);
    },

    async preview(chat: Chat, messageId: string, direction?: UndoDirection): Promise<UndoPreview> {
      const { mcpCalls } = await turnOf(chat, messageId);
      return { ...(await checkpointer.preview(scopeOf(chat), messageId, direction)), mcpCalls };
    },

    /** No turn may be running. */
    async undo(
      chat: Chat,
      request: Omit<UndoRequest, "owner">,
      removed: Pick<Removed, "keep">,
    ): Promise<UndoOutcome> {
      await messageOf(chat, request.messageId);
      return checkpointer.undo(scopeOf(chat), request, {
        keep: (folder, names) =>
          removed.keep({ cause: request.direction, title: chat.row.title, folder, names }),
        report: (done) => tell(chat, done),
      });
    },

    /** `switchOver` makes `folder` the chat's. */
    async move(chat: Chat, folder: string, switchOver: () => Promise<void>): Promise<void> {
      const old = scopeOf(chat);
      await checkpointer.copy(old, folder);
      await switchOver();
      await checkpointer.forget(old);
    },

    forget: (scope: CheckpointScope) => checkpointer.forget(scope),

    close: () => checkpointer.close().then(() => inOrder(async () => {})),
  };
}

export type Checkpoints = ReturnType<typeof createCheckpoints>;

async function show(chat: Chat, messageId: string, standing: Standing): Promise<void> {
  // Editing an earlier message drops the turn.
  if (!(await chat.transcript.stored.get(messageId))) return;
  const { end } = await turnOf(chat, messageId);
  if (end) await chat.transcript.amend({ ...end, ...standing });
}

async function tell(chat: Chat, done: UndoReport): Promise<void> {
  await show(chat, done.messageId, done.standing);
  if (done.restored.length > 0)
    await chat.addNote(noteFor((await messageOf(chat, done.messageId)).text, done));
}

async function messageOf(chat: Chat, messageId: string): Promise<ItemOf<"user">> {
  const message = await chat.transcript.stored.get(messageId);
  if (message?.kind !== "user") throw new PatchbayError("NOT_FOUND", phrase("This chat has no such turn."));
  return message;
}

async function turnOf(chat: Chat, messageId: string) {
  const message = await messageOf(chat, messageId);
  const mcpCalls: UndoPreview["mcpCalls"] = [];
  let end: ItemOf<"turn-end"> | undefined;
  for (const item of await chat.transcript.stored.from(message.position)) {
    if (item.kind === "turn-end") {
      if (item.messageId === messageId) end = item;
      break;
    }
    if (item.kind !== "tool" || !item.origin) continue;
    if (serversReached(item).length > 0) mcpCalls.push(item.origin);
    for (const { tool, made } of item.app?.calls ?? [])
      if (made > 0) mcpCalls.push({ server: item.origin.server, tool, times: made });
  }
  return { message, end, mcpCalls };
}

function noteFor(message: string, { direction, restored, left }: UndoReport): string {
  const list = (files: string[]) => {
    const paths = files.map((file) => JSON.stringify(file));
    return paths.slice(0, 30).join(", ") + (paths.length > 30 ? ` and ${paths.length - 30} more` : "");
  };
  const turn = `the file changes of the turn that began ${JSON.stringify([...message].slice(0, 80).join(""))}`;
  return [
    direction === "undo" ? `The person undid ${turn}.` : `The person took back their undo of ${turn}.`,
    list(restored) && `Restored: ${list(restored)}. Read these again before you rely on them.`,
    list(left) && `Left as they were: ${list(left)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
