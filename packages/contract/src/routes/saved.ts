import { z } from "zod";
import { Agent, EngineName, ModelRef, Permission } from "../agents.ts";
import { StorableText } from "../text.ts";
import { route } from "./route.ts";

/** A conversation that another tool has saved. */
export const SavedConversation = z.object({
  /** That tool's own. */
  id: z.string(),
  engine: EngineName,
  title: z.string(),
  updatedAt: z.iso.datetime(),
});
export type SavedConversation = z.infer<typeof SavedConversation>;

const workspace = StorableText.min(1);

export const saved = {
  list: route(
    "GET",
    "/saved-conversations",
    "List what Claude Code and Codex have saved in a folder, newest first",
  )
    .input(z.object({ workspace }))
    .output(z.object({ conversations: z.array(SavedConversation) })),
  pickUp: route(
    "POST",
    "/saved-conversations/{id}/pick-up",
    "Make an idle chat of one, leaving its file as it is",
  )
    .input(
      z.strictObject({
        id: z.string(),
        workspace,
        /** Without this and `model`, the tool that saved it if that can run, or else the default. */
        engine: EngineName.optional(),
        model: ModelRef.optional(),
        permission: Permission.optional(),
      }),
    )
    .output(z.object({ agent: Agent })),
};
