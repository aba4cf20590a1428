import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { EngineTurn } from "@patchbay/engine";
import { credentialStores, hasSecretName } from "@patchbay/setup";
import { isInside } from "@patchbay/system";
import { type Landmarks, reals } from "./places.ts";
import { coveringPath, firstRule } from "./rule-set.ts";
import type { Standing } from "./verdict.ts";

/** A search is allowed by its root, so it passes over each file below that a read would be refused or asked about. */
export async function searchRule(
  { paths, outputFolder, env }: Landmarks,
  standing: () => Standing,
): Promise<EngineTurn["maySearch"]> {
  const [everyChats, own] = await Promise.all([reals([paths.outputs]), reals([outputFolder])]);
  // There are some fifty, and most turns never search.
  let known: string[] | undefined;
  const stores = () => (known ??= credentialStores(env).map(realNow));
  return (path, what) => {
    const within = (places: string[]) => places.some((place) => isInside(place, path));
    if (within(everyChats)) return within(own);
    const { permission, rules } = standing();
    const covers = coveringPath("read", { path });
    if (firstRule(rules, "deny", covers) || (what === "content" && firstRule(rules, "ask", covers)))
      return false;
    return what === "name" || permission === "full" || !(hasSecretName(path) || within(stores()));
  };
}

/** Where `path` is, or will be once it is made. */
function realNow(path: string): string {
  try {
    if (existsSync(path)) return realpathSync.native(path);
  } catch {
    return path;
  }
  return dirname(path) === path ? path : join(realNow(dirname(path)), basename(path));
}
