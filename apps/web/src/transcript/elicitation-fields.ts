import { t } from "@lingui/core/macro";
import type { ElicitationAnswer } from "@patchbay/contract";
import { z } from "zod";

/** A keyword that a server got wrong is ignored, so that the rest of its form still works. */
const lenient = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);
const Strings = lenient(z.array(z.string()));
const Titled = lenient(z.array(z.object({ const: z.string(), title: z.string().optional() })));
const Choices = z.object({ enum: Strings, enumNames: Strings, oneOf: Titled, anyOf: Titled });
const Bound = lenient(z.number());

const Property = Choices.extend({
  type: lenient(z.string()),
  title: lenient(z.string()),
  description: lenient(z.string()),
  format: lenient(z.string()),
  default: lenient(z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])),
  items: lenient(Choices),
  minimum: Bound,
  maximum: Bound,
  minLength: Bound,
  maxLength: Bound,
  minItems: Bound,
  maxItems: Bound,
}).catch({});

/** As the form holds it: a number is still the text that was typed. */
export type Entry = string | boolean | string[];

export interface FormField {
  name: string;
  required: boolean;
  property: z.infer<typeof Property>;
  options?: { value: string; label: string }[];
  initial: Entry;
}

function optionsOf(choices: z.infer<typeof Choices> = {}): FormField["options"] {
  return (
    (choices.oneOf ?? choices.anyOf)?.map((option) => ({
      value: option.const,
      label: option.title ?? option.const,
    })) ?? choices.enum?.map((value, index) => ({ value, label: choices.enumNames?.[index] ?? value }))
  );
}

export function fieldsOf(schema: Record<string, unknown>): FormField[] {
  const required = Strings.parse(schema.required) ?? [];
  return Object.entries(schema.properties ?? {}).map(([name, raw]) => {
    const property = Property.parse(raw);
    const { type, default: preset } = property;
    const field = { name, property, required: required.includes(name) };
    if (type === "boolean") return { ...field, initial: preset === true };
    if (type === "array")
      return { ...field, options: optionsOf(property.items), initial: Array.isArray(preset) ? preset : [] };
    return { ...field, options: optionsOf(property), initial: String(preset ?? "") };
  });
}

const formats = new Map<string | undefined, [z.ZodType, string]>([
  ["email", [z.email(), t`Enter an email address.`]],
  ["uri", [z.url(), t`Enter a full address, such as https://example.com.`]],
  ["date", [z.iso.date(), t`Enter a date, such as 2030-01-31.`]],
  ["date-time", [z.iso.datetime({ offset: true }), t`Enter a date and time, such as 2030-01-31T09:00:00Z.`]],
]);

const isNumeric = ({ property }: FormField) => property.type === "number" || property.type === "integer";
const isBlank = (entry: Entry) =>
  typeof entry === "string" ? entry.trim() === "" : Array.isArray(entry) && entry.length === 0;

const below = (amount: number, min = Number.NEGATIVE_INFINITY) => amount < min;
const above = (amount: number, max = Number.POSITIVE_INFINITY) => amount > max;

export function errorOf(field: FormField, entry: Entry): string | undefined {
  const { property } = field;
  if (typeof entry === "boolean") return undefined;
  if (isBlank(entry)) return field.required ? t`This is required.` : undefined;
  const { minItems = 0, maxItems, minimum, maximum, minLength = 0, maxLength } = property;
  if (Array.isArray(entry)) {
    if (below(entry.length, minItems)) return t`Choose at least ${minItems}.`;
    return above(entry.length, maxItems) ? t`Choose at most ${Number(maxItems)}.` : undefined;
  }
  if (isNumeric(field)) {
    const number = Number(entry);
    if (!Number.isFinite(number)) return t`Enter a number.`;
    if (property.type === "integer" && !Number.isInteger(number)) return t`Enter a whole number.`;
    if (below(number, minimum)) return t`Enter at least ${Number(minimum)}.`;
    return above(number, maximum) ? t`Enter at most ${Number(maximum)}.` : undefined;
  }
  const format = formats.get(property.format);
  if (format && !format[0].safeParse(entry).success) return format[1];
  const { length } = [...entry];
  if (below(length, minLength)) return t`Use at least ${minLength} characters.`;
  return above(length, maxLength) ? t`Use at most ${Number(maxLength)} characters.` : undefined;
}

/** Optional fields that were left blank are left out. */
export function contentOf(
  filled: readonly { field: FormField; entry: Entry }[],
): ElicitationAnswer["content"] {
  return Object.fromEntries(
    filled
      .filter(({ entry }) => !isBlank(entry))
      .map(({ field, entry }) => [field.name, isNumeric(field) ? Number(entry) : entry]),
  );
}
