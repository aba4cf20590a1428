import { toStorableText } from "@patchbay/contract";
import { z } from "zod";

/** A publisher's words as one line of bounded length, with nothing that could redraw or reorder a screen. */
export const prose = (length: number) =>
  z.string().transform((text) =>
    toStorableText(
      text
        .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
        .trim()
        .slice(0, length),
    ),
  );

/** Publishers write null, and numbers or booleans where the format has strings. */
export const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);
export const Scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);

export const Website = z
  .url({ protocol: /^https?$/ })
  .transform((url) => new URL(url).href)
  .optional()
  .catch(undefined);
