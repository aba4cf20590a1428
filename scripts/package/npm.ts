import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../command.ts";
import { notices, noticesName } from "./notices.ts";
import { shippedSources } from "./sources.ts";

/** Adds to the builds the rest of what `files` in the root's package.json names. */
export function finishNpmPackage(): void {
  writeFileSync(join(root, noticesName), notices(shippedSources(["apps/cli/dist", "apps/web/dist"])));
}
