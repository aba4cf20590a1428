import { z } from "zod";
import { AgentStart } from "../agents.ts";
import { ById, Done, route } from "./route.ts";

/** `turn` and `chat` come from checkpoints, and need no repository. `branch` includes what is not committed. */
export const ReviewScope = z.enum(["turn", "chat", "uncommitted", "branch"]);
export type ReviewScope = z.infer<typeof ReviewScope>;

export const ReviewFile = z.object({
  /** From the chat's folder. */
  path: z.string(),
  /** The path that a renamed file had. */
  from: z.string().optional(),
  status: z.enum(["added", "modified", "deleted", "renamed", "conflicted"]),
  /** Stands for both sides' contents and modes. */
  version: z.string(),
  added: z.int(),
  removed: z.int(),
  /** The hunks of a unified diff, from the first `@@`. */
  patch: z.string(),
  /** Why `patch` is empty. A file of over 2 MB counts as binary. */
  omitted: z.enum(["binary", "large"]).optional(),
  /** Git's modes before and after, if they differ. */
  modes: z.array(z.string()).optional(),
  /** Only in `uncommitted`, which lists a partly staged file twice. */
  staged: z.boolean().optional(),
  /** Its hunks can be staged, unstaged or reverted one by one. */
  byHunk: z.boolean().optional(),
  /** Set when no file tool made the change: it appeared while this command, server tool or engine ran. */
  during: z.string().optional(),
  undone: z.boolean().optional(),
});
export type ReviewFile = z.infer<typeof ReviewFile>;

export const Review = z.object({
  files: z.array(ReviewFile),
  /** How many more files changed than are listed. */
  more: z.int().optional(),
  /** What `branch` is compared with. */
  base: z.string().optional(),
  /** What the scope needs and the folder lacks. */
  missing: z.enum(["repository", "base"]).optional(),
});
export type Review = z.infer<typeof Review>;

/** `messageId` names the turn, by the message that began it. */
const InScope = ById.extend({ scope: ReviewScope, messageId: z.string().optional() });
/** A file as it was listed. One that has changed since is refused. */
const Shown = ReviewFile.pick({ path: true, version: true });
const Part = ById.extend({ ...Shown.shape, hunk: z.int().min(0).optional() });

export const review = {
  review: route(
    "GET",
    "/agents/{id}/review",
    "Read the diff of a turn, the chat, uncommitted work or the branch",
  )
    .input(InScope)
    .output(Review),
  contents: route("GET", "/agents/{id}/review/contents", "Read both sides of a changed file, in base64")
    .input(InScope.extend(Shown.shape))
    .output(z.object({ before: z.string().optional(), after: z.string().optional() })),
  startOpinion: route(
    "POST",
    "/agents/{id}/review/opinion",
    "Have an engine or a model review a diff, read-only and with no servers",
  )
    .input(InScope.extend({ engine: AgentStart.shape.engine, model: AgentStart.shape.model }))
    // Of the `review` item, which gets the findings.
    .output(z.object({ itemId: z.string() })),
  stopOpinion: route("POST", "/agents/{id}/review/opinion/stop", "Stop the review that is running")
    .input(ById)
    .output(Done),
  stage: route("POST", "/agents/{id}/review/stage", "Stage a file or a hunk").input(Part).output(Done),
  unstage: route("POST", "/agents/{id}/review/unstage", "Unstage a file or a hunk").input(Part).output(Done),
  revert: route(
    "POST",
    "/agents/{id}/review/revert",
    "Revert a file or a hunk that is not staged, in an idle chat",
  )
    .input(Part)
    // The entry of "Recently removed". Bringing a deleted file back replaces nothing, and makes none.
    .output(z.object({ removalId: z.string().optional() })),
};
