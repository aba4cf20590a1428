import { toStorableText } from "@patchbay/contract";

const longest = 60;

/** The first line of a chat's first message, cut at a word where it is long. */
export function titleOf(message: string): string {
  const [line = ""] = message.trim().split("\n", 1);
  const characters = [...toStorableText(line.slice(0, 1000)).replace(/\s+/g, " ").trim()];
  if (characters.length <= longest) return characters.join("");
  const head = characters.slice(0, longest).join("");
  return `${head.replace(/ \S{0,20}$/, "")}…`;
}
