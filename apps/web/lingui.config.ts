import { defineConfig } from "@lingui/conf";
import { formatter } from "@lingui/format-po";
import { languages } from "./src/i18n/languages.ts";

export default defineConfig({
  sourceLocale: "en",
  locales: Object.keys(languages),
  catalogs: [
    {
      path: "<rootDir>/src/locales/{locale}",
      // The packages mark with an i18n comment the phrases that the interface shows.
      include: [
        "<rootDir>/src",
        ...["agent", "host", "mcp"].map((name) => `<rootDir>/../../packages/${name}/src`),
      ],
      exclude: ["**/*.test.*", "**/*.d.ts", "**/testing/**"],
    },
  ],
  // Without places in the source, so that moving code does not touch seventeen files.
  format: formatter({ origins: false, printPlaceholdersInComments: false }),
  runtimeConfigModule: { i18n: ["#i18n", "i18n"] },
});
