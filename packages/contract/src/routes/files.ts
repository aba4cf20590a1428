import { z } from "zod";
import { Attachment } from "../agents.ts";
import { limits } from "../limits.ts";
import { StorableText } from "../text.ts";
import { route } from "./route.ts";

export const Folder = z.object({
  /** Absolute, with symlinks resolved. */
  path: z.string(),
  name: z.string(),
  parent: z.string().optional(),
  /** It is in a git repository with a commit, so a chat can have a worktree. */
  repository: z.boolean().optional(),
  branch: z.string().optional(),
  children: z.array(z.object({ name: z.string(), path: z.string() })),
});
export type Folder = z.infer<typeof Folder>;

export const folder = route("GET", "/folder", "Describe a folder on the host, by default the home folder")
  .input(z.object({ path: StorableText.optional() }))
  .output(Folder);

export const files = route("GET", "/files", "Find a workspace's files by part of their path, best first")
  .input(z.object({ workspace: StorableText, query: z.string().max(500) }))
  .output(z.object({ paths: z.array(z.string()) }));

const Bytes = z.object({
  mediaType: StorableText.max(200),
  base64: z
    .base64()
    .max(Math.ceil(limits.attachment / 3) * 4, `The limit is ${limits.attachment / 2 ** 20} MB`),
});

export const attachments = {
  upload: route("POST", "/attachments", "Store a file, for a message to name by its id")
    .input(Bytes.extend({ name: StorableText.min(1).max(255) }))
    .output(z.object({ attachment: Attachment })),
  read: route("GET", "/attachments/{id}", "Read an attachment back")
    .input(z.object({ id: z.guid() }))
    .output(Bytes),
};

export const transcribe = route("POST", "/transcriptions", "Turn a recording into text")
  .input(Bytes)
  .output(z.object({ text: z.string() }));
