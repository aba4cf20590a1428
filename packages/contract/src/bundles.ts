import { PatchbayError } from "./errors.ts";
import { limits } from "./limits.ts";
import { phrase } from "./phrase.ts";

/** `.dxt` is the format's earlier name. */
export const isBundleName = (name: string) => /\.(mcpb|dxt)$/i.test(name);

export function requireBundleSize(bytes: number, limit: number = limits.bundle): void {
  if (bytes <= limit) return;
  throw new PatchbayError(
    "BAD_REQUEST",
    phrase("The bundle was refused: it is larger than {megabytes} MB.", { megabytes: limit / 2 ** 20 }),
  );
}
