// Fails if a message in the source is missing from a catalog, or its translation would show wrongly. Writes nothing.
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import { faultOf } from "./translation-faults.ts";

const config = getConfig({ cwd: `${import.meta.dirname}/..` });
const [catalog] = await getCatalogs(config);
const inSource = await catalog?.collect();
if (!catalog || !inSource) throw new Error("The messages could not be extracted.");

const faults: string[] = [];
for (const locale of config.locales) {
  const translations = (await catalog.read(locale)) ?? {};
  for (const [id, { message = id }] of Object.entries(inSource)) {
    const fault = faultOf(message, translations[id]?.translation, locale);
    if (fault) faults.push(`${locale}: "${message}" ${fault}`);
  }
}

if (faults.length > 0) {
  console.error(`${faults.join("\n")}\n\`npm run i18n\` adds new messages to apps/web/src/locales/.`);
  process.exitCode = 1;
} else console.log(`${Object.keys(inSource).length} messages in ${config.locales.length} languages.`);
