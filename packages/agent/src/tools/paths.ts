import { join, relative, resolve } from "node:path";
import { Argument, type Turn } from "@patchbay/engine";
import { isInside } from "@patchbay/system";

/** Where a turn's tools work. */
export type Place = Pick<Turn, "workspace" | "env" | "hiddenPaths">;

export const FilePath = Argument.describe("Absolute, or relative to the workspace");

export function toAbsolute({ workspace, env }: Place, path: string): string {
  const home = env.HOME ?? env.USERPROFILE;
  return home && /^~([/\\]|$)/.test(path) ? join(home, path.slice(1)) : resolve(workspace, path);
}

/** Relative inside the workspace, and absolute outside it. */
export function toShown({ workspace }: Place, path: string): string {
  return isInside(workspace, path) ? relative(workspace, path) || "." : path;
}
