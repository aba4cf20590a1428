import { chmod, lstat, mkdir, readdir, rm, rmdir, symlink, writeFile } from "node:fs/promises";
import { joined, PatchbayError, type Phrase, phrase } from "@patchbay/contract";
import { hasCode, ifExists, overwriteFile, rename } from "@patchbay/system";
import { type Name, parentsOf, pathOf, shown } from "../names.ts";
import { batches } from "./batches.ts";
import type { FolderHistory } from "./folder-history.ts";
import { byName, type Change } from "./turn-record.ts";
import { nameFor } from "./vault.ts";
import { type Content, hasContent } from "./versions.ts";

/** Refuses steps that would replace a folder that has files, or write through a link. */
export async function checkRestorable(history: FolderHistory, steps: Change[]): Promise<void> {
  const { root } = history;
  const planned = new Map(steps.map((step) => [step.name, step]));
  const refuse = (problem: Phrase) =>
    new PatchbayError(
      "CONFLICT",
      joined([problem, phrase("Move it away and try again. Nothing was changed.")]),
    );

  async function willBeEmpty(folder: Name): Promise<boolean> {
    for (const child of await readdir(pathOf(root, folder), "latin1")) {
      const step = planned.get(`${folder}/${child}`);
      if (step?.after.kind !== "absent") return false;
      if (step.before.kind === "folder" && !(await willBeEmpty(step.name))) return false;
    }
    return true;
  }

  for (const { name, before, after } of steps) {
    if (before.kind === "folder" && hasContent(after) && !(await willBeEmpty(name)))
      throw refuse(phrase("{path} is now a folder with other files in it.", { path: shown(name) }));
  }
  const parents = new Set(
    steps.flatMap(({ name, after }) => (after.kind === "absent" ? [] : parentsOf(name))),
  );
  for (const [name, now] of await history.look([...parents])) {
    const { kind } = planned.get(name)?.after ?? now;
    if (kind !== "folder" && kind !== "absent")
      throw refuse(phrase("{path} is no longer a folder.", { path: shown(name) }));
  }
}

/** Takes each path from its `before` to its `after`. A folder that still holds something stays. */
export async function restore({ root, vault }: FolderHistory, steps: Change[]): Promise<void> {
  const downward = steps.toSorted(byName);
  const upward = downward.toReversed();
  const attempt = (name: Name, work: (path: Buffer) => Promise<unknown>) =>
    work(pathOf(root, name)).catch((error: NodeJS.ErrnoException) => {
      const values = { path: shown(name), code: String(error.code) };
      throw new PatchbayError(
        "CONFLICT",
        phrase("{path} cannot be restored ({code}). Put that right and try again.", values),
      );
    });

  for (const { name, before, after } of upward) {
    if ((hasContent(before) || before.kind === "unkept") && !hasContent(after))
      await attempt(name, (path) => rm(path, { force: true }));
    if (before.kind === "folder" && after.kind !== "folder") await attempt(name, removeIfEmpty);
  }
  for (const { name, after } of downward)
    if (after.kind === "folder") await attempt(name, (path) => mkdir(path, { recursive: true }));

  const files = downward.flatMap(({ name, after, during }) =>
    hasContent(after) ? { name, during, ...after } : [],
  );
  for (const batch of batches(files, ({ size }) => size)) {
    const contents = await vault.load(batch.map(({ blob }) => blob));
    for (const [index, content] of contents.entries()) {
      const file = batch[index];
      if (file) await attempt(file.name, () => replace(root, file, content));
    }
  }
  // Last, because a folder's mode may forbid writing in it.
  for (const { name, after } of upward)
    if (after.kind === "folder") await attempt(name, (path) => chmod(path, after.mode));
}

async function removeIfEmpty(folder: Buffer): Promise<void> {
  await rmdir(folder).catch((error: unknown) => {
    if (!hasCode(error, "ENOTEMPTY", "EEXIST", "ENOENT")) throw error;
  });
}

/** Always the same for one file, so that the next host finds what a killed one left. */
export const draftOf = (root: string, name: Name) =>
  pathOf(root, `${name}/../.patchbay-${nameFor(name).slice(0, 12)}`);

async function replace(
  root: string,
  file: Content & Pick<Change, "name" | "during">,
  content: Buffer,
): Promise<void> {
  const path = pathOf(root, file.name);
  // A file tool wrote through to the file's other names. A command may have linked it to a file that is not the turn's.
  const now = file.kind === "file" && file.during === undefined ? await ifExists(lstat(path)) : undefined;
  if (now?.isFile() && now.nlink > 1) return overwriteFile(path, content, file.mode);

  const draft = draftOf(root, file.name);
  await mkdir(pathOf(root, `${file.name}/..`), { recursive: true });
  try {
    if (file.kind === "link") await symlink(content, draft);
    else await writeFile(draft, content, { mode: 0o600 }).then(() => chmod(draft, file.mode));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}
