import { observable } from "@patchbay/client";
import type { ReviewScope } from "@patchbay/contract";
import { z } from "zod";
import type { Drafts } from "./drafts.ts";
import { stored } from "./stored.ts";

export const SettingsPlace = z.union([
  z.object({
    page: z.enum(["models", "integrations", "setup", "rules", "appearance", "language", "removed"]),
    view: z.undefined().optional(),
  }),
  z.object({ page: z.literal("integrations"), view: z.literal("add") }),
  z.object({ page: z.literal("integrations"), view: z.enum(["server", "edit"]), server: z.string() }),
]);
export type SettingsPlace = z.infer<typeof SettingsPlace>;

export function createNavigation(storage: Storage, drafts: Drafts) {
  /** The selected agent's id, or null for the draft chat. */
  const chat = stored(storage, "chat", z.string().nullable(), null);
  /** Settings lies over the selected chat, which stays as it was. */
  const settings = observable<SettingsPlace | null>(null);
  /** Grows whenever the composer should take the keyboard. */
  const focusRequests = observable(0);

  /** Set while the Changes panel is open, with its scope, or the message that began the turn on show. */
  const changes = observable<{ scope?: ReviewScope; messageId?: string } | null>(null);
  const searching = observable(false);
  const showingShortcuts = observable(false);
  /** The item that a search led to, until the transcript has shown it. */
  const match = observable<{ id: string; position: number } | null>(null);
  chat.subscribe(() => changes.set(null));

  /** A server's bundle that was dropped or chosen, until it is installed or put away. */
  const bundle = observable<File | null>(null);
  settings.subscribe(() => bundle.set(null));

  const sideOpen = observable(false);
  for (const place of [settings, focusRequests]) place.subscribe(() => sideOpen.set(false));

  const focusComposer = () => focusRequests.set(focusRequests.get() + 1);

  function openChat(id: string | null, item?: { id: string; position: number }) {
    match.set(item ?? null);
    chat.set(id);
    settings.set(null);
    if (item) changes.set(null);
    else focusComposer();
  }

  return {
    chat,
    settings,
    changes,
    searching,
    showingShortcuts,
    sideOpen,
    match,
    bundle,
    focusRequests,
    focusComposer,
    openChat,
    /** Closes Changes if the window is so narrow that it lies over the chat. */
    uncoverChat() {
      if (matchMedia("(width < 1100px)").matches) changes.set(null);
    },
    newChat(workspace?: string) {
      if (workspace) drafts.changeChat({ workspace });
      openChat(null);
    },
    openSettings: (place: SettingsPlace = { page: "models" }) => settings.set(place),
    openServer: (server: string) => settings.set({ page: "integrations", view: "server", server }),
    installBundle(file: File) {
      settings.set({ page: "integrations" });
      bundle.set(file);
    },
    closeSettings: () => openChat(chat.get()),
  };
}
