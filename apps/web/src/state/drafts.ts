import { Attachment, Effort, Permission, type Selection } from "@patchbay/contract";
import { z } from "zod";
import { createDraftSelections } from "./draft-selections.ts";
import { ReleasedDraft } from "./released-draft.ts";
import { type Stored, stored } from "./stored.ts";

/** What a chat that has not started yet will send with its Start. */
const DraftChat = z.object({
  workspace: z.string().optional(),
  engine: z.string().optional(),
  model: z.string().optional(),
  permission: Permission.optional(),
  effort: Effort.nullish(),
  worktree: z.boolean().optional(),
  base: z.string().optional(),
});
export type DraftChat = z.infer<typeof DraftChat>;

const noFiles: Attachment[] = [];

export type Drafts = ReturnType<typeof createDrafts>;

export function createDrafts(storage: Storage) {
  const chat = stored<DraftChat>(storage, "draft-chat", DraftChat, {});
  const selections = createDraftSelections(storage);
  const released = stored(storage, "draft-chat", ReleasedDraft, undefined).get();
  if (released) {
    selections.set(chat.get().workspace, released);
    chat.set({ ...chat.get() });
  }
  const texts = new Map<string, Stored<string>>();
  const attached = new Map<string, Stored<Attachment[]>>();

  function changeChat(change: DraftChat) {
    const { workspace: from } = chat.get();
    const next = { ...chat.get(), ...change };
    if (!next.workspace || next.workspace === from) return chat.set(next);
    // Switches follow a message that is being written. Those of an empty draft would override a default unseen.
    if (!from || text().get().trim() || attachments().get().length > 0) selections.move(from, next.workspace);
    // A worktree was chosen for one folder, and the next may be no repository.
    chat.set({ ...next, worktree: change.worktree, base: change.base });
  }

  /** The unsent text of an agent, or without an id that of the draft chat. */
  function text(id = "new"): Stored<string> {
    const held = texts.get(id) ?? stored(storage, `draft.${id}`, z.string(), "");
    texts.set(id, held);
    return held;
  }

  /** The files that go with that text. The host holds their bytes. */
  function attachments(id = "new"): Stored<Attachment[]> {
    const held = attached.get(id) ?? stored(storage, `attachments.${id}`, z.array(Attachment), noFiles);
    attached.set(id, held);
    return held;
  }

  return {
    chat,
    changeChat,
    selections,
    text,
    attachments,
    discard(id?: string) {
      text(id).set("");
      attachments(id).set(noFiles);
    },
    /** Replaces the draft chat's choices. Text that was already typed there stays, above the new. */
    startFrom({ text: added, copied, ...choices }: DraftChat & { text: string; copied?: Selection }) {
      const typed = text().get();
      chat.set(choices);
      selections.set(choices.workspace, { copied, edits: [] });
      if (!typed.includes(added)) text().set(typed.trim() ? `${typed.trimEnd()}\n\n${added}` : added);
    },
  };
}
