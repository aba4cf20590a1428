import { lstat, readdir } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Aliases, Turn } from "@patchbay/engine";
import { isInside, requirePlainPath, typed } from "@patchbay/system";

/** Where a turn's tools work. */
export type Place = Pick<Turn, "workspace" | "env" | "hiddenPaths" | "maySearch">;

export const pathAliases: Aliases = {
  absolute_path: "path",
  dir: "path",
  dir_path: "path",
  directory: "path",
  file: "path",
  file_name: "path",
  file_path: "path",
  filename: "path",
  filepath: "path",
  target_directory: "path",
  target_file: "path",
};

export function toAbsolute({ workspace, env }: Place, path: string): string {
  const home = env.HOME ?? env.USERPROFILE;
  return home && /^~([/\\]|$)/.test(path) ? join(home, path.slice(1)) : resolve(workspace, path);
}

/** Relative inside the workspace, and absolute outside it. */
export function toShown({ workspace }: Place, path: string): string {
  return isInside(workspace, path) ? relative(workspace, path) || "." : path;
}

/** The absolute path that a model means. */
export async function asOnDisk(place: Place, given: string): Promise<string> {
  const path = toAbsolute(place, given);
  requirePlainPath(path, [place.workspace, ...place.hiddenPaths]);
  return asSpelled(path);
}

/** The path, with each name that does not exist replaced by the one beside it, if only one, that is typed the same. */
async function asSpelled(path: string): Promise<string> {
  if (dirname(path) === path || (await exists(path))) return path;
  const [folder, name] = [await asSpelled(dirname(path)), basename(path)];
  const alike = (await readdir(folder).catch(() => [])).filter((each) => typed(each) === typed(name));
  return join(folder, alike.length === 1 ? String(alike[0]) : name);
}

/** It fails for no reason, since it is asked before a path is authorized. */
export function exists(path: string): Promise<boolean> {
  return lstat(path).then(Boolean, () => false);
}
