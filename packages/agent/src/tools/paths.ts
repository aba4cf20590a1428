import { join, relative, resolve } from "node:path";
import { isInside } from "@patchbay/system";
import type { Place } from "./define.ts";

export function toAbsolute({ workspace, env }: Place, path: string): string {
  const home = env.HOME ?? env.USERPROFILE;
  return home && /^~([/\\]|$)/.test(path) ? join(home, path.slice(1)) : resolve(workspace, path);
}

/** Relative inside the workspace, and absolute outside it. */
export function toShown({ workspace }: Place, path: string): string {
  return isInside(workspace, path) ? relative(workspace, path) || "." : path;
}
