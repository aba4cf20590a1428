import { hash } from "node:crypto";
import { type Item, type OutputPart, toStorableText } from "@patchbay/contract";
import type { Database } from "./database.ts";
import { attachment } from "./schema.ts";

/** In characters of base64. An icon is not worth a request of its own. */
const mostInline = 4096;

const isLarge = (part: OutputPart): part is OutputPart & { type: "image"; base64: string } =>
  part.type === "image" && (part.base64?.length ?? 0) > mostInline;

export const holdsImages = (item: Item) => item.kind === "tool" && (item.output ?? []).some(isLarge);

/** Stores an item's large images as attachments of its chat, and gives the item that names them. */
export async function moveImages(
  tx: Database,
  chat: { accountId: string; agentId: string },
  item: Item,
): Promise<Item> {
  if (item.kind !== "tool" || !item.output) return item;
  const output: OutputPart[] = [];
  for (const part of item.output) {
    if (!isLarge(part)) {
      output.push(part);
      continue;
    }
    const mediaType = toStorableText(part.mediaType);
    const image = Buffer.from(part.base64, "base64");
    const base64 = image.toString("base64");
    const id = idOf(`${chat.agentId} ${mediaType} ${base64}`);
    await tx
      .insert(attachment)
      .values({ ...chat, id, name: "image", mediaType, bytes: image.length, base64 })
      .onConflictDoNothing();
    output.push({ type: "image", mediaType, attachment: id });
  }
  return { ...item, output };
}

/** The same image is stored once in a chat, however often its item is written. */
const idOf = (content: string) =>
  hash("sha256", content).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
