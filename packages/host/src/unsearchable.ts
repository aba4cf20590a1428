import { realTarget } from "@patchbay/system";
import type { HomePaths } from "./home.ts";

/** The real paths that a search must not enter. mcp.json is among them because its entries often hold tokens. */
export function unsearchable(paths: HomePaths): Promise<string[]> {
  return Promise.all([...paths.hidden, paths.mcp].map((path) => realTarget(path)));
}
