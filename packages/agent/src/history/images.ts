import type { ContentPart } from "@patchbay/contract";
import { imageMeta } from "image-meta";

/** The strictest provider's limits: 5 MB once in base64, and pixels on a side. */
export const imageLimits = { bytes: 3_900_000, side: 8000 } as const;

const mediaTypes = new Map([
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
  ["gif", "image/gif"],
  ["webp", "image/webp"],
]);

/** Undefined unless the bytes are an image in a format that models read. */
export function inspectImage(
  bytes: Uint8Array,
): { mediaType: string; width: number; height: number } | undefined {
  try {
    const { type = "", width, height } = imageMeta(bytes);
    const mediaType = mediaTypes.get(type);
    return mediaType ? { mediaType, width, height } : undefined;
  } catch {
    return undefined;
  }
}

export function imageStandIn(reason: string): string {
  return `[An image is not shown: ${reason}.]`;
}

/** One image that a provider refuses would fail every later request of the chat, so it never enters history. */
export function admitImage(part: ContentPart): ContentPart {
  if (part.type !== "image") return part;
  const bytes = Buffer.from(part.base64, "base64");
  const image = inspectImage(bytes);
  if (!image) return { type: "text", text: imageStandIn("it is not a PNG, JPEG, GIF or WebP") };
  if (bytes.length > imageLimits.bytes || Math.max(image.width, image.height) > imageLimits.side) {
    const size = `${image.width}×${image.height} pixels and ${bytes.length} bytes`;
    return { type: "text", text: imageStandIn(`at ${size} it is too large`) };
  }
  return { type: "image", mediaType: image.mediaType, base64: bytes.toString("base64") };
}
