import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

/** The values and tags that a message uses, and the plural forms that it gives. */
function partsOf(message: string) {
  const names = new Set(message.match(/<\/?\d+\/?>/g));
  const plurals: string[][] = [];
  function visit(tokens: CompiledMessage): void {
    for (const [name, type, choices] of tokens.filter((token) => typeof token !== "string")) {
      names.add(`{${name}}`);
      if (type !== "plural" || typeof choices !== "object") continue;
      plurals.push(Object.keys(choices));
      for (const choice of Object.values(choices)) if (Array.isArray(choice)) visit(choice);
    }
  }
  visit(compileMessageOrThrow(message));
  return { names, plurals };
}

/** What is wrong with one translation, if anything. */
export function faultOf(source: string, translation: string | undefined, locale: string): string | undefined {
  if (!translation?.trim()) return "is not translated";
  let translated: ReturnType<typeof partsOf>;
  try {
    translated = partsOf(translation);
  } catch {
    return "does not parse";
  }
  const differing = partsOf(source).names.symmetricDifference(translated.names);
  if (differing.size > 0) return `differs in ${[...differing].join(" ")}`;
  const rules = new Intl.PluralRules(locale);
  const needed = new Set(["other", ...[0, 1, 2, 5].map((count) => rules.select(count))]);
  const [lacking] = translated.plurals.flatMap((forms) => [...needed.difference(new Set(forms))]);
  return lacking && `lacks the plural form "${lacking}"`;
}
