import { z } from "zod";
import { type PhraseValue, phrase } from "./phrase.ts";

export const removedKeptDays = 30;

/** A client that meets this refusal can ask the person whether to go on without one. */
export const noCopy = (what: string, reason: PhraseValue) =>
  phrase("No copy of {what} can be kept ({reason}).", { what, reason });

/** This one too is a question for the person. */
export const uncommittedWork = (named: string) =>
  phrase("This chat's worktree has work that is not committed: {named}.", { named });

export const RemovalCause = z.enum([
  "undo",
  "redo",
  "apply",
  "restore",
  "edited-message",
  "deleted-chat",
  "sandbox",
  "revert",
  "removed-server",
]);
export type RemovalCause = z.infer<typeof RemovalCause>;

/** All that one action overwrote or deleted: an entry of "Recently removed". */
export const Removal = z.object({
  id: z.uuid(),
  cause: RemovalCause,
  /** Of the chat, as it was then, or the name of the server. */
  title: z.string(),
  /** Set where messages were dropped: the start of the first. */
  excerpt: z.string().optional(),
  folder: z.string(),
  removedAt: z.iso.datetime(),
  fileCount: z.int(),
  /** The first few, from `folder`. */
  files: z.array(z.string()),
  bytes: z.number(),
});
export type Removal = z.infer<typeof Removal>;
