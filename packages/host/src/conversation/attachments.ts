import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  type Attachment,
  type ContentPart,
  limits,
  type OutputPart,
  PatchbayError,
  phrase,
} from "@patchbay/contract";
import type { PersonMessage } from "@patchbay/engine";
import type { AccountStore } from "@patchbay/store";
import filenamify from "filenamify";

type Attachments = AccountStore["attachments"];

/** How long an upload waits in a draft for its message. */
const keptUnsentMs = 30 * 24 * 60 * 60 * 1000;

const gone = () =>
  new PatchbayError("NOT_FOUND", phrase("That attachment is no longer stored. Attach the file again."));

export function uploadAttachment(
  stored: Attachments,
  upload: { name: string; mediaType: string; base64: string },
): Promise<Attachment> {
  const bytes = Buffer.byteLength(upload.base64, "base64");
  if (bytes > limits.attachment)
    throw new PatchbayError(
      "BAD_REQUEST",
      phrase("{name} is over the limit of {attachment} MB.", {
        name: upload.name,
        attachment: limits.attachment / 2 ** 20,
      }),
    );
  return stored.add({ ...upload, bytes });
}

export async function readAttachment(stored: Attachments, id: string) {
  const found = await stored.read(id);
  if (!found) throw gone();
  return found;
}

export function pruneAttachments(stored: Attachments): Promise<void> {
  return stored.prune(new Date(Date.now() - keptUnsentMs));
}

export async function claimAttachments(
  stored: Attachments,
  agentId: string,
  ids: string[] = [],
): Promise<Attachment[] | undefined> {
  const claims = [...new Set(ids)].map(async (id) => {
    const claimed = await stored.claim(id, agentId);
    if (!claimed) throw gone();
    return claimed;
  });
  return claims.length > 0 ? Promise.all(claims) : undefined;
}

/** A call's output, with images that are `agentId`'s own. */
export async function claimImages(stored: Attachments, agentId: string, output: OutputPart[]) {
  const claimed: OutputPart[] = [];
  for (const part of output) {
    const copy = part.type === "image" && part.attachment && (await stored.claim(part.attachment, agentId));
    claimed.push(copy ? { ...part, attachment: copy.id } : part);
  }
  return claimed;
}

/** A call's output as its tool gave it. */
export async function withImages(stored: Attachments, output: OutputPart[]): Promise<ContentPart[]> {
  const parts: ContentPart[] = [];
  for (const part of output)
    if (part.type === "text") parts.push(part);
    else {
      const base64 = part.attachment ? (await stored.read(part.attachment))?.base64 : part.base64;
      if (base64) parts.push({ type: "image", mediaType: part.mediaType, base64 });
    }
  return parts;
}

/** Writes attachments into a chat's output folder, where its tools can read them. */
export function attachmentFiles(
  stored: Attachments,
  attachments: Attachment[] = [],
  outputFolder: string,
): Promise<PersonMessage["attachments"]> {
  return Promise.all(
    attachments.map(async ({ id, name, mediaType }) => {
      const folder = join(outputFolder, "attachments", id);
      const path = join(folder, filenamify(name, { replacement: "_", maxLength: 60 }));
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(path, (await readAttachment(stored, id)).base64, "base64");
      return { name, mediaType, path };
    }),
  );
}
