import { definedEngines, engineNames } from "@patchbay/host/engine-names";
import { definedVariables } from "@patchbay/system";
import { UsageError } from "./terminal.ts";

/** A misspelt `--engine` is wrong usage, and is found before any host starts. */
export async function requireEngine(name: string): Promise<void> {
  if (engineNames.includes(name)) return;
  const defined = await definedEngines(definedVariables(process.env));
  if (!defined || defined.includes(name)) return;
  const known = [...new Set([...engineNames, ...defined])].join(", ");
  throw new UsageError(`There is no engine named ${JSON.stringify(name)}. This Patchbay has: ${known}.`);
}
