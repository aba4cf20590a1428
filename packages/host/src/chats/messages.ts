import { randomUUID } from "node:crypto";
import { engineSupport, engineTitles, type ItemOf, PatchbayError, withContext } from "@patchbay/contract";
import type { Mcp } from "@patchbay/mcp";
import type { Commands } from "../commands/commands.ts";
import type { Configuration } from "../settings/configuration.ts";
import { turnConditions } from "../turns/conditions.ts";
import { claimAttachments } from "./attachments.ts";
import type { Chat } from "./chat.ts";
import type { Message } from "./message.ts";
import { alreadySent } from "./queue.ts";

export interface Draft {
  message: string;
  attachments?: string[];
}

export interface MessagesOptions {
  mcp: Mcp;
  configuration: Configuration;
  commands: Commands;
}

const rewoundNote =
  "The person went back and changed a message. What had followed it is gone from this conversation, " +
  "but its changes to files may still be there. Read a file again before you rely on it.";

/** All that a person can do with a message: send it, reword or withdraw it while it waits, or go back to it. */
export function createMessages({ mcp, configuration, commands }: MessagesOptions) {
  /** A chip never turns a server on: it gets its line only if the server is on already. */
  async function withChipLine({ row, account }: Chat, text: string): Promise<string> {
    if (!text.includes("@mcp/")) return withContext(text, () => false) || text;
    const conditions = turnConditions(row, await configuration.settings.read());
    const { usable } = await mcp.names({ account, workspace: row.workspace, engine: row.engine });
    return withContext(
      text,
      (id) =>
        conditions.servers === "by-switches" && usable.includes(id) && !conditions.disabled.includes(id),
    );
  }

  async function compose(chat: Chat, draft: Draft): Promise<Message> {
    return {
      id: randomUUID(),
      text: await withChipLine(chat, draft.message),
      attachments: await claimAttachments(chat, draft.attachments),
    };
  }

  async function stored(chat: Chat, id: string): Promise<ItemOf<"user">> {
    const item = await chat.store.items(chat.id).get(id);
    if (item?.kind !== "user" || item.delivery === "withdrawn")
      throw new PatchbayError("NOT_FOUND", "There is no such message.");
    return item;
  }

  return {
    async send(chat: Chat, draft: Draft, steer?: boolean): Promise<string> {
      const message = await compose(chat, draft);
      await chat.send(message, steer && engineSupport(chat.row.engine).steering);
      return message.id;
    },

    async revise(chat: Chat, id: string, change: { message?: string; steer?: boolean }): Promise<void> {
      await stored(chat, id);
      const text = change.message && (await withChipLine(chat, change.message));
      await chat.withQueue((queue) =>
        queue.revise(id, { text, steer: change.steer && engineSupport(chat.row.engine).steering }),
      );
    },

    withdraw: (chat: Chat, id: string): Promise<void> =>
      chat.withQueue(async (queue) => {
        const item = await stored(chat, id);
        if (!item.delivery) throw alreadySent();
        await chat.transcript.amend({ ...item, text: "", attachments: undefined, delivery: "withdrawn" });
        queue.forget(id);
      }),

    async rewind(chat: Chat, id: string, draft: Draft): Promise<string> {
      const { engine } = chat.row;
      if (!engineSupport(engine).editing)
        throw new PatchbayError(
          "BAD_REQUEST",
          `${engineTitles[engine]} keeps its own history, so an earlier message cannot be edited.`,
        );
      const message = await compose(chat, draft);
      await chat.rewind(message, async () => {
        const item = await stored(chat, id);
        if (item.delivery || item.steered)
          throw new PatchbayError("BAD_REQUEST", "Only a message that began a turn can be edited.");
        const dropped = await chat.store.items(chat.id).from(item.position);
        for (const job of dropped.filter((each) => each.kind === "job" && each.status === "running"))
          await commands.stopJob(chat, job.id);
        if (dropped.some((each) => each.kind === "turn-end" && each.changes && !each.undone))
          await chat.addNote(rewoundNote);
        return dropped.map((each) => each.id);
      });
      return message.id;
    },
  };
}

export type Messages = ReturnType<typeof createMessages>;
