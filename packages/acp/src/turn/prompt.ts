import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { ContentBlock } from "@agentclientprotocol/sdk/unstable";
import { toStorableText } from "@patchbay/contract";
import type { ExternalTurn } from "@patchbay/engine";
import { ifExists } from "@patchbay/system";

const planNote =
  "For this message the chat is at the plan level, which only reads. Describe changes instead of making them.";

/** The smallest of the providers' limits, as bytes before encoding. */
const maxImageBytes = 3.75 * 2 ** 20;

export const commandIn = (message: string) => /^\s*\/([^\s/]+)(?!\S)/.exec(message)?.[1];

export const textBlock = (text: string): ContentBlock => ({ type: "text", text: toStorableText(text) });

/** The message comes first, since that is where an adapter looks for a slash command. */
export async function toPrompt({
  message,
  attachments,
  notes,
  permission,
}: ExternalTurn): Promise<ContentBlock[]> {
  // A command would take the notes as its argument.
  const all = commandIn(message) ? [] : permission === "plan" ? [...notes, planNote] : notes;
  return [
    textBlock(message),
    ...(await Promise.all(attachments.map(toBlock))),
    ...all.map((note) => textBlock(`[Note from Patchbay] ${note}`)),
  ];
}

async function toBlock({
  name,
  mediaType,
  path,
}: ExternalTurn["attachments"][number]): Promise<ContentBlock> {
  const image = /^image\/(png|jpeg|gif|webp)$/.test(mediaType) ? await ifExists(readFile(path)) : undefined;
  if (image && image.length <= maxImageBytes)
    return { type: "image", mimeType: mediaType, data: image.toString("base64") };
  return { type: "resource_link", name, mimeType: mediaType, uri: pathToFileURL(path).href };
}
