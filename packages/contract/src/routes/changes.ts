import { z } from "zod";
import { FileChange, ToolOrigin } from "../items.ts";
import { ById, route } from "./route.ts";

/** `redo` undoes an undo. */
export const UndoDirection = z.enum(["undo", "redo"]);
export type UndoDirection = z.infer<typeof UndoDirection>;

export const TurnFile = FileChange.extend({
  /** Set when no file tool made the change: it appeared while this command, server tool or engine ran. */
  during: z.string().optional(),
  undone: z.boolean().optional(),
});
export type TurnFile = z.infer<typeof TurnFile>;

/**
 * Why a file is left alone unless overwritten. It was `edited` since; the change is `doubtful`, being more likely another
 * chat's; the file was `moved-in` from a place that has no checkpoint; `no-copy` of it can be kept; or it changed
 * `after-turn`, while a background command ran on.
 */
export const UndoCaution = z.enum(["edited", "doubtful", "moved-in", "no-copy", "after-turn"]);
export type UndoCaution = z.infer<typeof UndoCaution>;

/** The paths that went back, and those of the turn that stay as they were. */
export const UndoOutcome = z.object({ restored: z.array(z.string()), left: z.array(z.string()) });
export type UndoOutcome = z.infer<typeof UndoOutcome>;

export const UndoPreview = z.object({
  direction: UndoDirection,
  /** What would happen to each file as it is now. One marked `editedSince`, for any `caution`, is left alone unless overwritten. */
  files: z.array(TurnFile.extend({ editedSince: z.boolean(), caution: UndoCaution.optional() })),
  /** Files that the turn changed and no checkpoint holds, such as very large ones. */
  untracked: z.array(z.string()),
  /** The turn's calls to servers, which no undo takes back. An app's calls of a tool are one entry, with `times`. */
  mcpCalls: z.array(ToolOrigin.extend({ times: z.int().optional() })),
});
export type UndoPreview = z.infer<typeof UndoPreview>;

/** A turn is named by the message that began it. */
const ByTurn = ById.extend({ messageId: z.string() });
const Paths = z.array(z.string()).optional();

export const changes = {
  list: route(
    "GET",
    "/agents/{id}/changes",
    "Read what one turn changed, or the whole chat less what is undone",
  )
    .input(ByTurn.partial({ messageId: true }))
    .output(z.object({ files: z.array(TurnFile) })),
  preview: route(
    "GET",
    "/agents/{id}/turns/{messageId}/undo",
    "See what undoing a turn, or redoing an undone one, would do",
  )
    .input(ByTurn.extend({ direction: UndoDirection.optional() }))
    .output(UndoPreview),
  undo: route("POST", "/agents/{id}/turns/{messageId}/undo", "Undo or redo a turn of an idle chat")
    .input(
      ByTurn.extend({
        direction: UndoDirection,
        overwrite: Paths,
        leave: Paths,
        /** Go ahead even if what is replaced cannot be put in "Recently removed". */
        withoutCopy: z.boolean().optional(),
      }),
    )
    .output(UndoOutcome),
};
