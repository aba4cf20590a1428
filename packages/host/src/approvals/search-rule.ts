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
  const [everyChats, own, stores] = await Promise.all([
    reals([paths.outputs]),
    reals([outputFolder]),
    reals(credentialStores(env)),
  ]);
  return (path, what) => {
    const within = (places: string[]) => places.some((place) => isInside(place, path));
    if (within(everyChats)) return within(own);
    const { permission, rules } = standing();
    const covers = coveringPath("read", { path });
    if (firstRule(rules, "deny", covers) || (what === "content" && firstRule(rules, "ask", covers)))
      return false;
    return what === "name" || permission === "full" || !(hasSecretName(path) || within(stores));
  };
}
