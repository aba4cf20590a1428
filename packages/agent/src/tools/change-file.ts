import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { type CallContext, type ToolResult, textResult } from "@patchbay/engine";
import { ifExists, realTarget, serial } from "@patchbay/system";
import { fileDiff } from "./diff.ts";
import { type Place, toAbsolute, toShown } from "./paths.ts";

const maxBytes = 20_000_000;

/** Shared by all chats, so that two which change one file cannot both pass the check before either writes. */
const oneAtATime = serial();

/** Replaces a file's bytes with what `change` makes of them, once that very change is allowed. */
export async function changeFile(
  place: Place,
  given: string,
  { authorize, signal }: CallContext,
  change: (before: Buffer | undefined, shown: string) => Buffer,
): Promise<ToolResult> {
  const path = toAbsolute(place, given);
  const shown = toShown(place, path);
  await authorize({ kind: "read", path });
  const target = await realTarget(path);
  const before = await contentOf(target, shown);
  const after = change(before, shown);
  if (before?.equals(after))
    return textResult(`${shown} already has this content.`, { summary: /* i18n */ "no change" });

  const diff = fileDiff(shown, before ?? Buffer.alloc(0), after);
  await authorize({ kind: "write", path, diff });
  await oneAtATime(async () => {
    const now = await contentOf(target, shown);
    const same = now && before ? now.equals(before) : now === before;
    if (!same || (await realTarget(path)) !== target)
      throw new Error(
        `${shown} changed while this call waited, so nothing was written. Read it, then try again.`,
      );
    signal.throwIfAborted();
    await mkdir(dirname(target), { recursive: true });
    // In place, which keeps the file's mode, owner and links.
    await writeFile(target, after);
  });
  return textResult(`${before ? "Changed" : "Created"} ${shown} (+${diff.added} -${diff.removed}).`, {
    diff,
  });
}

async function contentOf(path: string, shown: string): Promise<Buffer | undefined> {
  const info = await ifExists(stat(path));
  if (!info) return undefined;
  if (!info.isFile())
    throw new Error(`${shown} is ${info.isDirectory() ? "a folder" : "a pipe or device"}, not a file.`);
  if (info.size > maxBytes) throw new Error(`${shown} is over ${maxBytes / 1e6} MB. Use shell to change it.`);
  return readFile(path);
}
