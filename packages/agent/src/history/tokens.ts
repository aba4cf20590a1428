import { onceEach, tokensIn } from "@patchbay/engine";
import type { Entry } from "./entries.ts";

/** Providers count an image by its pixels and a PDF by its pages. These are near enough until one reports. */
const perImage = 1500;
const pdfCharactersPerToken = 50;

const entryTokens = onceEach((entry: Entry) => sizes(entry).reduce((sum, size) => sum + size, 0));

/** An estimate of what the entries add to a request. */
export function tokensOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, entry) => sum + entryTokens(entry), 0);
}

function sizes(entry: Entry): number[] {
  switch (entry.type) {
    case "user": {
      const files = (entry.files ?? []).map(({ mediaType, base64 }) =>
        mediaType.startsWith("image/") ? perImage : Math.ceil(base64.length / pdfCharactersPerToken),
      );
      return [tokensIn(entry.text), ...files];
    }
    case "note":
    case "summary":
      return [tokensIn(entry.text)];
    case "assistant":
      return entry.parts.map((part) =>
        tokensIn(part.type === "call" ? part.name + JSON.stringify(part.input) : part.text),
      );
    case "result":
      return entry.content.map((part) => (part.type === "text" ? tokensIn(part.text) : perImage));
    default:
      return [];
  }
}

/** The size of the next request: the provider's last count and an estimate of what has come since. */
export function contextSize(entries: readonly Entry[], overhead: number): number {
  const last = entries.findLastIndex((entry) => entry.type === "assistant" && entry.tokens !== undefined);
  const counted = entries[last];
  const base = counted?.type === "assistant" ? counted.tokens : undefined;
  return (base ?? overhead) + tokensOf(entries.slice(last + 1));
}
