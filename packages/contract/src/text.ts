import { z } from "zod";

/** Text that a Postgres `text` or `jsonb` column keeps exactly as given. */
export const StorableText = z
  .string()
  .refine(
    (text) => text.isWellFormed() && !text.includes("\0"),
    "Must not hold NUL or half a surrogate pair",
  );

/** Replaces what Postgres and model providers refuse with U+FFFD, so that the gap stays visible. */
export function toStorableText(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}

/** Fills in a phrase that is marked with an i18n comment. It is stored in English, and the interface translates it. */
export function phrase(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
