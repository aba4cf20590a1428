import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { messageOf, type Phrase, phrase } from "@patchbay/contract";
import type { PersonMessage } from "@patchbay/engine";
import { fitImage } from "@patchbay/models";
import type { AttachedFile, EntryOf } from "./entries.ts";
import { imageStandIn } from "./images.ts";

type Attachment = PersonMessage["attachments"][number];

/** Each attachment is named in the text with its path, which is all that a model gets of one it cannot be sent. */
export async function toUserEntry(
  { message, attachments }: Omit<PersonMessage, "messageId">,
  inlineBytes: number,
) {
  const warnings: Phrase[] = [];
  const sections = [message];
  const files: AttachedFile[] = [];
  for (const attachment of attachments) {
    const content = await contentOf(attachment, inlineBytes, (said) => warnings.push(said));
    const tag = `<attachment name=${JSON.stringify(attachment.name)} path=${JSON.stringify(attachment.path)}`;
    sections.push(typeof content === "string" ? `${tag}>\n${content}\n</attachment>` : `${tag} />`);
    if (typeof content !== "string") files.push(content);
  }
  const text = sections.filter(Boolean).join("\n\n");
  const entry: EntryOf<"user"> = { type: "user", text, ...(files.length > 0 && { files }) };
  return { entry, warnings };
}

/** Goes by the bytes, since a browser names types by extension: to it a .ts file is a video. */
async function contentOf(
  { name, mediaType, path }: Attachment,
  inlineBytes: number,
  warn: (said: Phrase) => void,
): Promise<string | AttachedFile> {
  let bytes: Buffer;
  try {
    bytes = await readFile(path);
  } catch (error) {
    return `[This file could not be read: ${messageOf(error)}]`;
  }
  if (bytes.toString("latin1", 0, 5) === "%PDF-")
    return { name, mediaType: "application/pdf", base64: bytes.toString("base64") };
  if (isUtf8(bytes) && !bytes.includes(0)) {
    const text = new TextDecoder().decode(bytes.subarray(0, inlineBytes)).replaceAll("\r\n", "\n");
    const rest = `\n[These are the first ${inlineBytes} of ${bytes.length} bytes. Read the file for the rest.]`;
    return bytes.length > inlineBytes ? text + rest : text;
  }
  const image = await fitImage(bytes);
  if ("bytes" in image) return { name, mediaType: image.mediaType, base64: image.bytes.toString("base64") };
  if (!mediaType.startsWith("image/"))
    return `[A binary file of ${bytes.length} bytes, which is not shown. Use its path to work with it.]`;
  warn(phrase('"{name}" cannot be shown to the model: {problem}.', { name, problem: image.problem }));
  return imageStandIn(image.problem);
}
