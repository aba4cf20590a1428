import { expect, test } from "vitest";
import { faultOf } from "./translation-faults.ts";

const files = "{n, plural, one {# file} other {# files}}";

test.each([
  ["Remove {name}?", "{name} entfernen?", "de", undefined],
  ["Remove {name}?", " ", "de", "is not translated"],
  ["Remove {name}?", "{Name} entfernen?", "de", "differs in {name} {Name}"],
  ["Remove {name}?", "{name entfernen?", "de", "does not parse"],
  // An apostrophe before a brace quotes it.
  ["Open {name}", "Ouvrir l'{name}'", "fr", "differs in {name}"],
  ["Run <0>it</0>", "<0>es ausführen", "de", "differs in </0>"],
  [files, "{n, plural, other {# 個}}", "ja", undefined],
  [files, "{n, plural, one {# файл} few {# файла} other {# файла}}", "ru", 'lacks the plural form "many"'],
])("%j as %j in %s: %s", (source, translation, locale, fault) => {
  expect(faultOf(source, translation, locale)).toBe(fault);
});
