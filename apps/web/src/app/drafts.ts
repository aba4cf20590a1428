import { Permission } from "@patchbay/contract";
import { z } from "zod";
import { type Stored, stored } from "./stored.ts";

/** What a chat that has not started yet will send with its Start. */
const DraftChat = z.object({
  workspace: z.string().optional(),
  model: z.string().optional(),
  permission: Permission.optional(),
  disabledServers: z.array(z.string()).optional(),
});
export type DraftChat = z.infer<typeof DraftChat>;

export type Drafts = ReturnType<typeof createDrafts>;

export function createDrafts(storage: Storage) {
  const chat = stored<DraftChat>(storage, "draft-chat", DraftChat, {});
  const texts = new Map<string, Stored<string>>();
  const changeChat = (change: DraftChat) => chat.set({ ...chat.get(), ...change });

  return {
    chat,
    changeChat,
    /** The unsent text of an agent, or without an id that of the draft chat. */
    text(id = "new"): Stored<string> {
      const text = texts.get(id) ?? stored(storage, `draft.${id}`, z.string(), "");
      texts.set(id, text);
      return text;
    },
    renameServer(from: string, to: string) {
      const off = chat.get().disabledServers;
      if (off?.includes(from))
        changeChat({ disabledServers: [...new Set(off.map((id) => (id === from ? to : id)))] });
    },
  };
}
