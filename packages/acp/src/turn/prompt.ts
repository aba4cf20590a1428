import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { ContentBlock } from "@agentclientprotocol/sdk/unstable";
import { toStorableText } from "@patchbay/contract";
import type { ExternalTurn, Passage } from "@patchbay/engine";
import { ifExists } from "@patchbay/system";
import { fromPatchbay } from "./asides.ts";
import { withoutGuardedMentions } from "./mentions.ts";
import { handedOver } from "./record.ts";

const planNote =
  "For this message the chat is at the plan level, which only reads. Describe changes instead of making them.";

/** The smallest of the providers' limits, as bytes before encoding. */
const maxImageBytes = 3.75 * 2 ** 20;

/** Of the files in what an engine has missed. It is told where the others are. */
const mostEarlierFiles = 6;

export const commandIn = (message: string) => /^\s*\/([^\s/]+)(?!\S)/.exec(message)?.[1];

export const textBlock = (text: string): ContentBlock => ({ type: "text", text: toStorableText(text) });

/** An adapter looks for a command at the prompt's start, and would take all else for its argument. */
export const messagesOf = (turn: ExternalTurn) =>
  commandIn(turn.message) ? [turn] : [...turn.earlier, turn];

/** `opening` is what the model is to read after the message and the notes, and `missed` what it is to read before. */
export async function toPrompt(
  turn: ExternalTurn,
  { readsMentions, takesImages, apart }: { readsMentions: boolean; takesImages: boolean; apart?: boolean },
  opening: string[],
  missed: Passage[],
): Promise<ContentBlock[]> {
  const { message, notes, permission } = turn;
  const all = commandIn(message) ? [] : [...notes, ...opening, ...(permission === "plan" ? [planNote] : [])];
  async function say(text: string): Promise<ContentBlock> {
    // They take whatever begins so for a command, even a path, and opencode drops one that it does not know.
    if (apart && /^\s*[/$]/.test(text) && !commandIn(message)) return textBlock(`Message: ${text}`);
    return textBlock(readsMentions ? await withoutGuardedMentions(text, turn) : text);
  }
  async function attach(file: ExternalTurn["attachments"][number]): Promise<ContentBlock> {
    const block = await toBlock(file, takesImages);
    // They would read a link by themselves, secrets and all.
    return apart && block.type === "resource_link"
      ? textBlock(`Attached: ${file.name}, at ${file.path}`)
      : block;
  }
  const blocks = messagesOf(turn).flatMap((each) => [say(each.message), ...each.attachments.map(attach)]);
  const files = missed.flatMap((each) => (each.type === "message" ? each.attachments : []));
  const before =
    missed.length > 0 ? [say(handedOver(missed)), ...files.slice(-mostEarlierFiles).map(attach)] : [];
  return Promise.all([...before, ...blocks, ...all.map(fromPatchbay).map(say)]);
}

async function toBlock(
  { name, mediaType, path }: ExternalTurn["attachments"][number],
  takesImages: boolean,
): Promise<ContentBlock> {
  const image =
    takesImages && /^image\/(png|jpeg|gif|webp)$/.test(mediaType)
      ? await ifExists(readFile(path))
      : undefined;
  if (image && image.length <= maxImageBytes)
    return { type: "image", mimeType: mediaType, data: image.toString("base64") };
  return { type: "resource_link", name, mimeType: mediaType, uri: pathToFileURL(path).href };
}
