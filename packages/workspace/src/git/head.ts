import { readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/**
 * The branch that `folder` is on, "HEAD" if it is detached, or undefined outside a repository.
 * It reads git's own file, which is cheap enough to do before every request to a model.
 */
export function headOfCheckout(folder: string): string | undefined {
  const marker = join(folder, ".git");
  const gitFolder = /^gitdir: (.+)/.exec(smallFile(marker))?.[1] ?? marker;
  const head = smallFile(resolve(folder, gitFolder, "HEAD"));
  if (!head) return folder === dirname(folder) ? undefined : headOfCheckout(dirname(folder));
  return /^ref: refs\/heads\/(\S+)/.exec(head)?.[1] ?? "HEAD";
}

/** Empty for anything else. Opening a pipe would block. */
function smallFile(path: string): string {
  try {
    const info = statSync(path, { throwIfNoEntry: false });
    return info?.isFile() && info.size < 4096 ? readFileSync(path, "utf8") : "";
  } catch {
    return "";
  }
}
