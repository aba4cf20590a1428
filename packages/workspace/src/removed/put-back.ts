import { createHash } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { chmod, copyFile, lstat, mkdir, readFile, readlink, rm, symlink } from "node:fs/promises";
import { PatchbayError, phrase } from "@patchbay/contract";
import { ifExists, rename } from "@patchbay/system";
import { draftOf } from "../checkpoints/restore.ts";
import { type Name, parentsOf, pathOf, shown } from "../names.ts";
import type { Copy } from "./copies.ts";

/** A copy, and the file that holds its content. */
export type Held = Copy & { source: string };

const cannotRestore = (name: Name, reason: string) =>
  new PatchbayError(
    "CONFLICT",
    phrase("{name} cannot be restored ({reason}). Put that right, or restore to another folder.", {
      name: shown(name),
      reason,
    }),
  );

/** Those that are not in `folder` as they were. Refuses one whose place a folder has taken, or that lies behind a link. */
export async function differing(folder: string, copies: Held[]): Promise<Held[]> {
  for (const parent of new Set(copies.flatMap(({ name }) => parentsOf(name)))) {
    const stats = await ifExists(lstat(pathOf(folder, parent)));
    if (stats && !stats.isDirectory()) throw cannotRestore(parent, "ENOTDIR");
  }
  const found: Held[] = [];
  for (const copy of copies) if (!(await isInPlace(folder, copy))) found.push(copy);
  return found;
}

async function isInPlace(folder: string, { name, kind, mode, size, source }: Held): Promise<boolean> {
  const path = pathOf(folder, name);
  const stats = await ifExists(lstat(path));
  if (stats?.isDirectory()) throw cannotRestore(name, "EISDIR");
  if (kind === "link")
    return (
      stats?.isSymbolicLink() === true && (await readlink(path, "buffer")).equals(await readFile(source))
    );
  if (!stats?.isFile() || stats.size !== size || (stats.mode & 0o7777) !== mode) return false;
  return (await hashOf(path).catch(() => undefined)) === (await hashOf(source));
}

async function hashOf(path: Buffer | string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

export async function putBack(folder: string, { name, kind, mode, source }: Held): Promise<void> {
  const draft = draftOf(folder, name);
  try {
    await mkdir(pathOf(folder, `${name}/..`), { recursive: true });
    await rm(draft, { force: true });
    if (kind === "link") await symlink(await readFile(source), draft);
    else await copyFile(source, draft, constants.COPYFILE_FICLONE).then(() => chmod(draft, mode));
    await rename(draft, pathOf(folder, name));
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw cannotRestore(name, String((error as NodeJS.ErrnoException).code));
  }
}
