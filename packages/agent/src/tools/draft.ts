import { lstat, readFile, stat } from "node:fs/promises";
import type { CallContext } from "@patchbay/engine";
import { ifExists, realTarget } from "@patchbay/system";
import type { SeenFiles } from "../history/seen.ts";
import { hasReadsNumbers, numbersAdvice, withEndingsOf } from "./lines.ts";
import { asOnDisk, type Place, toShown } from "./paths.ts";
import { isBinary, newFile, openText, type TextFile } from "./text-file.ts";

export const maxBytes = 20_000_000;

/** A file as it is, and as a call would leave it. Undefined bytes are no file. */
export interface Drafted {
  path: string;
  shown: string;
  /** With symlinks resolved. */
  target: string;
  isLink: boolean;
  before: Buffer | undefined;
  after: Buffer | undefined;
  /** The file that it was moved from, whose mode it takes. */
  source?: Drafted;
  /** `after` was not made from `before`. */
  replaced?: boolean;
}

/** One call's changes to files, none of which has been written. */
export class Draft {
  readonly #files = new Map<string, Drafted>();
  readonly #place: Place;
  readonly #seen: SeenFiles;
  readonly #authorize: CallContext["authorize"];

  constructor(place: Place, seen: SeenFiles, { authorize }: CallContext) {
    this.#seen = seen;
    this.#place = place;
    this.#authorize = authorize;
  }

  /** Two paths that lead to one file give one draft of it. */
  async open(given: string): Promise<Drafted> {
    const path = await asOnDisk(this.#place, given);
    const known = [...this.#files.values()].find((file) => file.path === path);
    if (known) return known;
    await this.#authorize({ kind: "read", path });
    const [shown, target] = [toShown(this.#place, path), await realTarget(path)];
    const before = await contentOf(target, shown);
    const file = this.#files.get(target) ?? { path, shown, target, isLink: false, before, after: before };
    file.isLink ||= Boolean((await ifExists(lstat(path)))?.isSymbolicLink());
    this.#files.set(target, file);
    return file;
  }

  get changed(): Drafted[] {
    return [...this.#files.values()].filter(({ before, after }) => !sameBytes(before, after));
  }

  get workspace(): string {
    return this.#place.workspace;
  }

  /** Refuses to replace lines that the model has not seen, or to delete a file on the strength of an older look. */
  requireSeen({ target, shown, before, after, replaced }: Drafted): void {
    const seen = before && (replaced || !after) ? this.#seen.of(target, before) : "all";
    if (seen === "all" || (!after && seen !== "older")) return;
    const why =
      typeof seen === "number"
        ? `You have read only part of ${shown}. Read on from offset ${seen}`
        : `${shown} ${seen === "older" ? "has changed since you read it" : "exists, and you have not read it"}. Use read`;
    throw new Error(`Nothing was written. ${why}, then try again, keeping what should stay. Or use edit.`);
  }

  /** The model knows a file that it wrote whole, or that it knew and then changed. */
  saved({ target, shown, before, after, replaced, source }: Drafted): void {
    this.#seen.saved.push({ target, shown, after });
    const known = source
      ? source.before && this.#seen.of(source.target, source.before) === "all"
      : replaced || (before && this.#seen.of(target, before) === "all");
    if (after && known) this.#seen.wrote(target, after);
  }
}

/** Sets a file's text to what `change` makes of it, in the encoding that it has. */
export async function rewrite(file: Drafted, change: (text: string) => string): Promise<void> {
  const { text, encode } = await textOf(file.after, file.shown);
  file.after = encode(change(text));
}

/** Gives a file new content, in the encoding and line endings that it had. True if that took other line endings. */
export async function overwrite(file: Drafted, content: string): Promise<boolean> {
  const old = await textOf(file.before, file.shown);
  // A binary file has no encoding or line endings to keep.
  const { text, encode } = isBinary(old.text) ? newFile : old;
  if (hasReadsNumbers(content, text)) throw new Error(`The content ${numbersAdvice}`);
  const fitted = withEndingsOf(text, content);
  file.after = encode(fitted);
  file.replaced = true;
  return fitted !== content;
}

async function textOf(bytes: Buffer | undefined, shown: string): Promise<TextFile> {
  return bytes ? openText(bytes, shown) : newFile;
}

export function sameBytes(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a && b ? a.equals(b) : a === b;
}

export async function contentOf(path: string, shown: string): Promise<Buffer | undefined> {
  const info = await ifExists(stat(path));
  if (!info) return undefined;
  if (!info.isFile())
    throw new Error(`${shown} is ${info.isDirectory() ? "a folder" : "a pipe or device"}, not a file.`);
  if (info.size > maxBytes) throw new Error(`${shown} is over ${maxBytes / 1e6} MB. Use shell to change it.`);
  return readFile(path);
}
