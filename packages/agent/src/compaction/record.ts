import type { Entry } from "../history/entries.ts";

/** Of a call or a result. Its start and end say what it was and how it went, and the file can be read again. */
const mostCharacters = 3000;

export function clip(text: string, most = mostCharacters): string {
  if (text.length <= most) return text;
  const gap = `\n[${text.length - most} characters left out]\n`;
  return (text.slice(0, most / 2) + gap + text.slice(-most / 2)).toWellFormed();
}

/** The conversation as plain text, which any model can be sent whatever tools, images or signatures it held. */
export function toRecord(entries: readonly Entry[]): string {
  return entries.flatMap(paragraphs).join("\n\n");
}

function paragraphs(entry: Entry): string[] {
  switch (entry.type) {
    case "user":
      return [`[Person]\n${entry.text}`];
    case "note":
    case "summary":
      return [`[App]\n${entry.text}`];
    case "assistant":
      return entry.parts.flatMap((part) => {
        if (part.type === "call") return `[Agent calls ${part.name}]\n${clip(JSON.stringify(part.input))}`;
        return part.type === "text" ? `[Agent]\n${part.text}` : [];
      });
    case "result": {
      const text = entry.content.map((part) => (part.type === "text" ? part.text : "(an image)")).join("\n");
      return [`[${entry.isError ? "Error" : "Result"}]\n${clip(text)}`];
    }
    default:
      return [];
  }
}
