import { randomBytes } from "node:crypto";
import type { Stats } from "node:fs";
import { type FileHandle, open, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hasCode, ifExists } from "./errno.ts";
import { realTarget } from "./paths.ts";
import { rename } from "./rename.ts";

/**
 * Leaves the old content or the new, even on a full disk, and keeps the file's owner and links, and its mode unless one
 * is given. The libraries for this take a short write for a whole one, which is just what a filling disk gives.
 */
export async function replaceFile(path: string, content: Buffer | string, mode?: number): Promise<void> {
  const [target, bytes] = [await realTarget(path), Buffer.from(content)];
  const old = await ifExists(statIfWritable(target));
  if (old && old.nlink > 1) return overwriteFile(target, bytes, mode);
  await renameOver(target, bytes, mode ?? old?.mode, old).catch((error: unknown) => {
    // The folder is not ours to write in, the owner not ours to give, or the file is mounted by itself.
    if (old && hasCode(error, "EACCES", "EPERM", "EROFS", "EBUSY")) return overwriteFile(target, bytes, mode);
    throw error;
  });
}

/** A rename would replace a read-only file without a word. */
async function statIfWritable(path: string): Promise<Stats> {
  await using file = await open(path, "r+");
  return await file.stat();
}

async function renameOver(target: string, bytes: Buffer, mode?: number, old?: Stats): Promise<void> {
  const draft = join(dirname(target), `.patchbay-${randomBytes(6).toString("hex")}`);
  try {
    await using file = await open(draft, "wx", mode);
    await file.writeFile(bytes);
    const made = await file.stat();
    if (old && (old.uid !== made.uid || old.gid !== made.gid)) await file.chown(old.uid, old.gid);
    if (mode !== undefined && mode !== made.mode) await file.chmod(mode);
    await file.datasync();
    await file.close();
    // A file that a program keeps open can still be overwritten, so that is not waited for long.
    await rename(draft, target, old && 1000);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
}

/** What the file grows by is written first, so that room runs out before any old byte is touched. */
export async function overwriteFile(target: string | Buffer, bytes: Buffer, mode?: number): Promise<void> {
  await using file = await open(target, "r+");
  const { size } = await file.stat();
  await writeRange(file, bytes, size, bytes.length).catch(async (error: unknown) => {
    await file.truncate(size);
    throw error;
  });
  await writeRange(file, bytes, 0, Math.min(size, bytes.length));
  await file.truncate(bytes.length);
  if (mode !== undefined) await file.chmod(mode);
  await file.datasync();
}

async function writeRange(file: FileHandle, bytes: Buffer, from: number, to: number): Promise<void> {
  for (let at = from; at < to; ) at += (await file.write(bytes, at, to - at, at)).bytesWritten;
}
