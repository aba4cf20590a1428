import { type Item, type ItemOf, toStorableText } from "@patchbay/contract";
import { isJsonObject } from "@patchbay/system";

/** The kinds that `wordsOf` has anything for. */
export const findableKinds: Item["kind"][] = ["user", "assistant", "tool", "job"];

/** What a search can find of an item. */
export function wordsOf(item: Item): string {
  return item.parentId ? "" : toStorableText([...new Set(partsOf(item))].filter(Boolean).join("\n"));
}

function partsOf(item: Item): (string | undefined)[] {
  switch (item.kind) {
    case "user":
      return item.delivery === "withdrawn"
        ? []
        : [item.text, ...(item.attachments ?? []).map(({ name }) => name)];
    case "assistant":
      return [item.text];
    case "tool":
      return [subjectOf(item), item.diff?.path, ...(item.changes ?? []).map(({ path }) => path)];
    case "job":
      return [item.command];
    case "reasoning":
    case "compaction":
    case "elicitation":
    case "retry":
    case "notice":
    case "hook":
    case "review":
    case "turn-end":
      return [];
    default:
      return item satisfies never;
  }
}

/** What the call's line says: its command, path or pattern, or else its tool's name. */
function subjectOf({ view, input, name, origin }: ItemOf<"tool">): string | undefined {
  if (!view) return origin?.tool ?? name;
  const subject = view.subject && isJsonObject(input) ? input[view.subject] : undefined;
  return typeof subject === "string" ? subject : undefined;
}
