// Lingui's macros import `i18n` from here, so no module that has text runs before its language is loaded.
import { setupI18n } from "@lingui/core";
import { messages as english } from "../locales/en.po";
import { languageKey, pickLanguage } from "./languages.ts";

const catalogs = import.meta.glob<typeof english>(["../locales/*.po", "!../locales/en.po"], {
  import: "messages",
});

const locale = pickLanguage([localStorage.getItem(languageKey), ...navigator.languages]);
const load = catalogs[`../locales/${locale}.po`];
const translated = load && (await load().catch(() => undefined));

export const i18n = setupI18n();
i18n.loadAndActivate(translated ? { locale, messages: translated } : { locale: "en", messages: english });
document.documentElement.lang = i18n.locale;
