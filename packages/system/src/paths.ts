import { lstatSync } from "node:fs";
import { readlink, realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, posix, resolve, sep, win32 } from "node:path";
import { ifExists } from "./errno.ts";

/** True for `folder` itself too. */
export function isInside(folder: string, path: string, platform = process.platform): boolean {
  const { relative, isAbsolute, sep } = platform === "win32" ? win32 : posix;
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/**
 * Throws for a path that Windows must not even be asked about. Looking at a network path signs the person in to its
 * server, so only the servers of `known` folders pass. And `.env::$DATA` is `.env` under a name that no rule matches.
 */
export function requirePlainPath(path: string, known: string[], platform = process.platform): void {
  if (platform !== "win32") return;
  const whole = (each: string) => win32.resolve(each).replace(/^\\\\\?\\(?=[a-z]:)/i, "");
  const serverOf = (each: string) => /^\\\\([^\\]*)/.exec(whole(each))?.[1]?.toLowerCase();
  const server = serverOf(path);
  if (server !== undefined && !known.some((each) => serverOf(each) === server))
    throw new Error(
      `${path} is on another computer, or is a device. Ask the person to open it as the chat's folder.`,
    );
  if (whole(path).includes(":", 2))
    throw new Error(`${path} is not a file's name: Windows allows no colon in one.`);
}

/** Where a write to `path` would land: symlinks resolved, dangling ones included, for a file that may not exist. */
export async function realTarget(path: string, hops = 0): Promise<string> {
  const real = await ifExists(realpath(path));
  if (real !== undefined) return real;
  if (hops > 40) throw new Error(`Too many levels of symbolic links: ${path}`);
  if (dirname(path) === path) return path;
  const parent = await realTarget(dirname(path), hops);
  const link = await readlink(join(parent, basename(path))).catch(() => undefined);
  if (link === undefined) return resolve(parent, basename(path));
  // Not normalized: a ".." that follows a symlink leaves the link's target, not the link's folder.
  return realTarget(isAbsolute(link) ? link : `${parent}${sep}${link}`, hops + 1);
}

/** `realTarget` for one look at many paths, of which most do not exist and share their folders. */
export function realTargets(): (path: string) => Promise<string> {
  const known = new Map<string, Promise<string>>();
  function targetOf(path: string): Promise<string> {
    const target = known.get(path) ?? find(path);
    known.set(path, target);
    return target;
  }
  async function find(path: string): Promise<string> {
    // Asked in this way, a missing file costs no error and no other thread.
    if (dirname(path) === path || lstatSync(path, { throwIfNoEntry: false })) return realTarget(path);
    const inRealFolder = resolve(await targetOf(dirname(path)), basename(path));
    return lstatSync(inRealFolder, { throwIfNoEntry: false }) ? realTarget(inRealFolder) : inRealFolder;
  }
  return targetOf;
}

/** A name as a model would type it. macOS keeps accents apart from their letters, and puts U+202F before "PM". */
export function typed(name: string): string {
  return name
    .normalize("NFC")
    .replace(/\p{Zs}/gu, " ")
    .replaceAll("’", "'");
}
