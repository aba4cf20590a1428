/** Each under its own name for itself. */
export const languages = {
  en: "English",
  cs: "Čeština",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  id: "Bahasa Indonesia",
  it: "Italiano",
  nl: "Nederlands",
  pl: "Polski",
  "pt-BR": "Português (Brasil)",
  vi: "Tiếng Việt",
  tr: "Türkçe",
  ru: "Русский",
  ja: "日本語",
  "zh-CN": "简体中文",
  "zh-TW": "繁體中文",
  ko: "한국어",
};

/** Where the person's choice is stored. Absent or empty, the system decides. */
export const languageKey = "patchbay.language";

/** The first of `wanted` that there is a translation for. Regions do not matter, and scripts do. */
export function pickLanguage(wanted: readonly (string | null)[]): string {
  // Comparing scripts loads tables that a launch can usually do without.
  const first = wanted.find(Boolean)?.replace(/^en-[A-Z]{2}$/, "en");
  if (first && Object.hasOwn(languages, first)) return first;
  const offered = new Map(Object.keys(languages).map((code) => [writingOf(code), code]));
  return wanted.map((tag) => offered.get(writingOf(tag ?? ""))).find(Boolean) ?? "en";
}

function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}
