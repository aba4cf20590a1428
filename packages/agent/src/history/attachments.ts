import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { messageOf } from "@patchbay/contract";
import type { PersonMessage } from "@patchbay/engine";
import type { AttachedFile, EntryOf } from "./entries.ts";
import { admitImage } from "./images.ts";

const inlineBytes = 50_000;

type Attachment = PersonMessage["attachments"][number];

/** Each attachment is named in the text with its path, which is all that a model gets of one it cannot be sent. */
export async function toUserEntry({ message, attachments }: PersonMessage): Promise<EntryOf<"user">> {
  const sections = [message];
  const files: AttachedFile[] = [];
  for (const attachment of attachments) {
    const content = await contentOf(attachment);
    const tag = `<attachment name=${JSON.stringify(attachment.name)} path=${JSON.stringify(attachment.path)}`;
    sections.push(typeof content === "string" ? `${tag}>\n${content}\n</attachment>` : `${tag} />`);
    if (typeof content !== "string") files.push(content);
  }
  return { type: "user", text: sections.filter(Boolean).join("\n\n"), ...(files.length > 0 && { files }) };
}

/** Goes by the bytes, since a browser names types by extension: to it a .ts file is a video. */
async function contentOf({ name, mediaType, path }: Attachment): Promise<string | AttachedFile> {
  let bytes: Buffer;
  try {
    bytes = await readFile(path);
  } catch (error) {
    return `[This file could not be read: ${messageOf(error)}]`;
  }
  const base64 = bytes.toString("base64");
  if (bytes.toString("latin1", 0, 5) === "%PDF-") return { name, mediaType: "application/pdf", base64 };
  if (isUtf8(bytes) && !bytes.includes(0)) {
    const text = new TextDecoder().decode(bytes.subarray(0, inlineBytes)).replaceAll("\r\n", "\n");
    const rest = `\n[These are the first ${inlineBytes} of ${bytes.length} bytes. Read the file for the rest.]`;
    return bytes.length > inlineBytes ? text + rest : text;
  }
  const image = admitImage({ type: "image", mediaType, base64 });
  if (image.type === "image") return { name, mediaType: image.mediaType, base64 };
  if (mediaType.startsWith("image/")) return image.text;
  return `[A binary file of ${bytes.length} bytes, which is not shown. Use its path to work with it.]`;
}
