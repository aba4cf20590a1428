import {
  type AgentStart,
  defaultEngineModel,
  limits,
  PatchbayError,
  phrase,
  type SavedConversation,
} from "@patchbay/contract";
import { userFolder } from "@patchbay/setup";
import type { Saved } from "@patchbay/setup/conversations";
import type { AccountStore } from "@patchbay/store";
import { claimAttachments, uploadAttachment } from "../conversation/attachments.ts";
import { engineMark } from "../conversation/engine-mark.ts";
import type { Engines } from "../engines/engines.ts";
import { existingFolder } from "../folders.ts";
import { isOwner } from "../guests.ts";
import type { Presets } from "../presets/presets.ts";
import type { Configuration } from "../settings/configuration.ts";
import type { KnownSecrets } from "../settings/known-secrets.ts";
import type { Chat, Chats } from "./chats.ts";
import type { Lifecycle } from "./lifecycle.ts";
import { savedItems } from "./saved-items.ts";
import { titleOf } from "./title.ts";

export interface SavedOptions {
  account: string;
  chats: Chats;
  store: AccountStore;
  engines: Engines;
  presets: Pick<Presets, "forStart">;
  lifecycle: Pick<Lifecycle, "worktreeAround">;
  configuration: Pick<Configuration, "read">;
  knownSecrets: KnownSecrets;
}

type PickUp = { id: string } & Pick<AgentStart, "workspace" | "engine" | "model" | "permission">;

const pickedUpNote =
  "The person has brought this conversation over from another tool. Files may have changed since it last ran.";

/** The conversations that other tools have saved. Their files are only ever read. */
export function createSaved(options: SavedOptions) {
  const { chats, store, engines, knownSecrets } = options;

  /** They are in the owner's home folder, so no other account has any. */
  async function find(workspace: string): Promise<Saved[]> {
    if (!isOwner(options.account)) return [];
    const { savedConversations } = await import("@patchbay/setup/conversations");
    const { settings, env } = await options.configuration.read();
    const machineOf = (engine: string) => ({
      platform: process.platform,
      home: userFolder(env.login),
      env: { ...env.login, ...settings.engines[engine]?.env },
    });
    const own = new Set(await store.engineSessions(workspace));
    return (await savedConversations(machineOf, workspace)).filter(({ id }) => !own.has(id));
  }

  /** With nothing that can run, the transcript can still be read, and the first message says what to install. */
  async function engineFor({ engine }: Saved, wanted: PickUp) {
    if (wanted.engine || wanted.model) return engines.choose(wanted);
    return engines
      .choose({ engine })
      .catch(() => engines.choose({}))
      .catch(() => ({ engine, model: `${engine}/${defaultEngineModel}` }));
  }

  async function attach(chat: string, images: { mediaType: string; base64: string }[]) {
    const fitting = images.filter(({ base64 }) => Buffer.byteLength(base64, "base64") <= limits.attachment);
    const uploads = fitting.slice(0, limits.attachmentsPerMessage).map(({ mediaType, base64 }) => {
      const type = /^image\/(\w+)$/.exec(mediaType)?.[1] ?? "png";
      return uploadAttachment(store.attachments, {
        name: `image.${type}`,
        mediaType: `image/${type}`,
        base64,
      });
    });
    const ids = (await Promise.all(uploads)).map(({ id }) => id);
    return claimAttachments(store.attachments, chat, ids);
  }

  return {
    async list(folder: string): Promise<SavedConversation[]> {
      const mask = await knownSecrets();
      return (await find(await existingFolder(folder))).map(({ id, engine, title, updatedAt }) => ({
        id,
        engine,
        title: titleOf(mask.text(title)) || id,
        updatedAt: updatedAt.toISOString(),
      }));
    },

    /** Its engine is handed the transcript with the first message, as after a change of engine. */
    async pickUp(request: PickUp): Promise<Chat> {
      const { renameCount } = chats;
      const workspace = await existingFolder(request.workspace);
      const saved = (await find(workspace)).find(({ id }) => id === request.id);
      if (!saved)
        throw new PatchbayError(
          "NOT_FOUND",
          phrase("There is no such saved conversation in {workspace}.", { workspace }),
        );
      const mask = await knownSecrets();
      const said = await saved.read(mask);
      const { engine, model } = await engineFor(saved, request);
      const chat = await chats.create(
        {
          title: titleOf(mask.text(saved.title)) || saved.id,
          workspace,
          worktree: await options.lifecycle.worktreeAround(workspace),
          engine,
          model,
          permission: request.permission ?? "ask",
          selection: await options.presets.forStart({}, { workspace, engine }),
        },
        renameCount,
      );
      const { conversation } = chat;
      try {
        const mark = engineMark(engines.named(engine));
        const items = await savedItems(said, (images) => attach(conversation.id, images), mark);
        await conversation.takeOver(saved.engine, items, pickedUpNote);
        return chat;
      } catch (error) {
        await chats.remove(chat).catch(() => {});
        throw error;
      }
    },
  };
}
