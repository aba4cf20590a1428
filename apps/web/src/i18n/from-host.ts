import { plural } from "@lingui/core/macro";
import { i18n } from "#i18n";

/** The host's phrases are in the catalogs under their English text. Those with values are known by their shape. */
const templates = Object.keys(i18n.messages)
  .filter((id) => id.includes("{"))
  .map((id) => {
    const pattern = id.replace(/[.?*+()[\]\\^$|]/g, "\\$&").replace(/\{(\w+)\}/g, "(?<$1>.+)");
    return { id, shape: new RegExp(`^${pattern}$`, "s") };
  });

/** The host stores English. What it marked with an i18n comment is translated, and anything else stays as it is. */
export function fromHost<Text extends string | undefined>(text: Text): Text | string {
  if (text === undefined) return text;
  if (Object.hasOwn(i18n.messages, text)) return i18n._(text);
  const template = templates.find(({ shape }) => shape.test(text));
  return template ? i18n._(template.id, template.shape.exec(text)?.groups) : text;
}

const counted: [RegExp, (count: number) => string][] = [
  [/^\d+ files?$/, (count) => plural(count, { one: "# file", other: "# files" })],
  [/^\d+ lines?$/, (count) => plural(count, { one: "# line", other: "# lines" })],
  [/^\d+ match(es)?$/, (count) => plural(count, { one: "# match", other: "# matches" })],
  [/^\d+ entr(y|ies)$/, (count) => plural(count, { one: "# entry", other: "# entries" })],
  [/^\d+ tools?$/, (count) => plural(count, { one: "# tool", other: "# tools" })],
];

/** The few words at the end of a built-in tool's line. */
export function summaryFromHost(summary: string | undefined): string | undefined {
  const word = counted.find(([shape]) => shape.test(summary ?? ""))?.[1];
  return word ? word(Number.parseInt(summary ?? "", 10)) : fromHost(summary);
}
