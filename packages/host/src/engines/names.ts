import { adapters } from "@patchbay/acp/adapters";
import { builtinEngine } from "@patchbay/contract";
import { homeFolder, homePaths, SettingsFile } from "@patchbay/setup";
import type { Environment } from "@patchbay/system";

/** For a command line's choices, which are needed before there is a host. */
export const externalEngineNames = adapters.map(({ name }) => name);
export const engineNames = [builtinEngine, ...externalEngineNames];

/** The ids in settings.json, or undefined if it cannot be read. */
export async function definedEngines(env: Environment): Promise<string[] | undefined> {
  const { engineIds, readable } = await new SettingsFile(homePaths(homeFolder(env)).settings).read();
  return readable ? engineIds : undefined;
}

/** The variables in which an external engine takes a key. */
export const keysOf = (engine: string) => adapters.find(({ name }) => name === engine)?.keys ?? [];
