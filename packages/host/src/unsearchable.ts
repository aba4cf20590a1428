import type { HomePaths } from "@patchbay/setup";
import { realTarget, realTargets } from "@patchbay/system";

/** The real paths that a search must not enter. mcp.json is among them because its entries often hold tokens. */
export function unsearchable(paths: HomePaths): Promise<string[]> {
  return Promise.all([...paths.hidden, paths.mcp].map(realTargets()));
}

/** What no picker lists: also the folder with every account's attachments and long results. */
export async function unlisted(paths: HomePaths): Promise<string[]> {
  return [...(await unsearchable(paths)), await realTarget(paths.outputs)];
}
