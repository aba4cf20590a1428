import { expect, test } from "vitest";
import { pickLanguage } from "./languages.ts";

test.each([
  [[null, "de-AT", "en"], "de"],
  [["ja", "de"], "ja"],
  [["", "zh-HK"], "zh-TW"],
  [["zh"], "zh-CN"],
  [["pt-PT"], "pt-BR"],
  [["sv", "fr-CA"], "fr"],
  [["not a language", "sv"], "en"],
])("%j gives %s", (wanted, language) => {
  expect(pickLanguage(wanted)).toBe(language);
});
