import { randomUUID } from "node:crypto";
import {
  type Item,
  type ItemOf,
  isServerOn,
  PatchbayError,
  phrase,
  splitContext,
  type TurnTerms,
  withContext,
} from "@patchbay/contract";
import type { Mcp } from "@patchbay/mcp";
import type { AccountStore } from "@patchbay/store";
import type { Removed } from "@patchbay/workspace";
import type { Commands } from "../commands/commands.ts";
import { claimAttachments } from "../conversation/attachments.ts";
import type { Message } from "../conversation/message.ts";
import type { Snapshot } from "../conversation/snapshot.ts";
import type { Engines } from "../engines/engines.ts";
import type { Configuration } from "../settings/configuration.ts";
import { turnConditions } from "../turns/conditions.ts";
import type { Chat } from "./chats.ts";
import { keepMessages } from "./keeping.ts";

export interface Draft {
  message: string;
  attachments?: string[];
  terms?: TurnTerms;
}

export interface MessagesOptions extends Pick<AccountStore, "attachments"> {
  account: string;
  mcp: Mcp;
  engines: Engines;
  configuration: Configuration;
  commands: Commands;
  removed: Removed;
}

const rewoundNote =
  "The person went back and changed a message. What had followed it is gone from this conversation, " +
  "but its changes to files may still be there. Read a file again before you rely on it.";

const restoredNote =
  "The person left this conversation for another version of it, and has now come back. " +
  "Files may have changed meanwhile. Read a file again before you rely on it.";

const alreadySent = () => new PatchbayError("CONFLICT", phrase("That message has already been sent."));

/** All that a person can do with a message: send it, change or withdraw it while it waits, or go back to it. */
export function createMessages(options: MessagesOptions) {
  const { account, mcp, engines, configuration, commands, removed } = options;
  const engineOf = ({ conversation }: Chat) => engines.named(conversation.row.engine);

  /** A chip never turns a server on: it gets its line only if the server is on already, and can be used. */
  async function withChipLine({ conversation: { row } }: Chat, text: string): Promise<string> {
    if (!text.includes("@mcp/")) return withContext(text, () => false) || text;
    const settings = await configuration.settings.read();
    if (turnConditions(row, settings).grant === "closed" || settings.mcpMode === "disabled")
      return withContext(text, () => false);
    const { workspace, engine, selection } = row;
    const usable = await mcp.usable({ account, workspace, engine, choices: selection.serverChoices });
    return withContext(text, (id) => usable.includes(id) && isServerOn(selection, id));
  }

  async function compose(chat: Chat, draft: Draft): Promise<Message> {
    return {
      id: randomUUID(),
      text: await withChipLine(chat, draft.message),
      attachments: await claimAttachments(options.attachments, chat.conversation.id, draft.attachments),
      terms: draft.terms,
    };
  }

  async function stored({ conversation }: Chat, id: string): Promise<ItemOf<"user">> {
    const item = await conversation.transcript.stored.get(id);
    if (item?.kind !== "user" || item.delivery === "withdrawn")
      throw new PatchbayError("NOT_FOUND", phrase("There is no such message."));
    return item;
  }

  /** A Stop or a restart can take a message out of the queue while its editor is open. */
  async function rewordUnsent(chat: Chat, id: string, text: string | undefined): Promise<void> {
    const item = await stored(chat, id);
    if (!item.delivery) throw alreadySent();
    if (!text) throw new PatchbayError("CONFLICT", phrase("That message is no longer in the queue."));
    await chat.conversation.transcript.amend({ ...item, text });
    // Outside a turn, only a new revision tells the next host's search of it.
    await chat.conversation.update({});
  }

  async function stopJobs({ conversation }: Chat, going: Item[]): Promise<void> {
    for (const job of going.filter((each) => each.kind === "job" && each.status === "running"))
      await commands.stopJob(conversation, job.id);
  }

  return {
    async send(chat: Chat, draft: Draft, steer?: boolean): Promise<string> {
      const { supports } = engineOf(chat);
      const message = await compose(chat, draft);
      await chat.scheduler.send({ ...message, steer: steer && supports.steering && !draft.terms });
      return message.id;
    },

    /** The message keeps its id, so there is only ever one of it. */
    async resend(chat: Chat, id: string): Promise<void> {
      const { text, attachments } = await stored(chat, id);
      const message = { id, attachments, text: await withChipLine(chat, splitContext(text).text || text) };
      await chat.scheduler.send(message, async () => (await stored(chat, id)).delivery === "unsent");
    },

    async revise(chat: Chat, id: string, change: { message?: string; steer?: boolean; held?: boolean }) {
      await stored(chat, id);
      const text = change.message && (await withChipLine(chat, change.message));
      const steer = change.steer && engineOf(chat).supports.steering;
      await chat.scheduler.withQueue(async (queue) => {
        const was = queue.get(id);
        if (!was) return rewordUnsent(chat, id, text);
        const held = change.held ?? was.held;
        await queue.put({ ...was, text: text ?? was.text, steer: steer ?? was.steer, held });
      });
    },

    withdraw: (chat: Chat, id: string): Promise<void> =>
      chat.scheduler.withQueue(async (queue) => {
        const { attachments, held, ...item } = await stored(chat, id);
        if (!item.delivery) throw alreadySent();
        await chat.conversation.transcript.amend({ ...item, text: "", delivery: "withdrawn" });
        queue.remove([id]);
      }),

    async rewind(chat: Chat, id: string, draft: Draft & { withoutCopy?: boolean }): Promise<string> {
      const { title, supports } = engineOf(chat);
      if (!supports.editing)
        throw new PatchbayError(
          "BAD_REQUEST",
          phrase("{title} keeps its own history, so an earlier message cannot be edited.", { title }),
        );
      const message = await compose(chat, draft);
      await chat.scheduler.rewind(message, async () => {
        const item = await stored(chat, id);
        if (item.delivery || item.steered)
          throw new PatchbayError("BAD_REQUEST", phrase("Only a message that began a turn can be edited."));
        const dropped = await chat.conversation.transcript.stored.from(item.position);
        await keepMessages(removed, chat.conversation, "edited-message", dropped).catch((error: unknown) => {
          if (!draft.withoutCopy) throw error;
        });
        await stopJobs(chat, dropped);
        const changed = dropped.some(
          (each) => each.kind === "turn-end" && each.changes && (!each.undone || each.left),
        );
        return { itemIds: dropped.map((each) => each.id), note: changed ? rewoundNote : undefined };
      });
      return message.id;
    },

    /** Takes back an edit. The messages that came in its place are kept in their turn. */
    goBackTo: (chat: Chat, snapshot: Snapshot): Promise<void> =>
      chat.scheduler
        .whileIdle(async () => {
          const { conversation } = chat;
          const staying = new Set(snapshot.items.map(({ id }) => id));
          const going = (await conversation.transcript.stored.from(0)).filter(({ id }) => !staying.has(id));
          if (going.length > 0) await keepMessages(removed, conversation, "restore", going);
          await stopJobs(chat, going);
          await conversation.goBackTo(snapshot, restoredNote);
          return going;
        })
        .then((gone) =>
          chat.scheduler.withQueue(async (queue) => void queue.remove(gone.map(({ id }) => id))),
        ),
  };
}

export type Messages = ReturnType<typeof createMessages>;
