import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PatchbayError, phrase, Removal } from "@patchbay/contract";
import { ifExists, rename } from "@patchbay/system";
import { z } from "zod";
import { type Name, shown } from "../names.ts";
import { CannotKeepError, Copy, copyInto } from "./copies.ts";
import { differing, putBack } from "./put-back.ts";

export interface Keeping extends Pick<Removal, "cause" | "title" | "folder" | "excerpt"> {
  /** From `folder`. Those that are not a file or a link are passed over. */
  names: Iterable<Name>;
  /** Where they now lie, if they have been moved out of `folder`. */
  from?: string;
  /** Whatever else goes: JSON that says what it is, and a file for it. */
  more?: { note: unknown; write?(file: string): Promise<unknown> };
}

interface Restoring {
  /** Another folder than the one that they were in. */
  to?: string;
  /** The folder was checked out just now, so git has whatever is replaced. */
  fresh?: boolean;
}

const filesShown = 100;
const isId = (name: string) => Removal.shape.id.safeParse(name).success;
/** The name of a folder that is being written or deleted. */
const unfinished = (id: string) => `unfinished-${id}`;

/** "Recently removed": copies of what was about to be overwritten or deleted, a folder for each removal. */
export class Removed {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  /** Once it resolves, the copies are on disk. It keeps all, or nothing and throws `CannotKeepError`. */
  async keep({ names, from, more, ...about }: Keeping): Promise<Removal | undefined> {
    const id = randomUUID();
    const draft = join(this.#root, unfinished(id));
    const save = (name: string, value: unknown) =>
      writeFile(join(draft, name), JSON.stringify(value), { flush: true });
    try {
      await mkdir(draft, { recursive: true, mode: 0o700 });
      const copies = await copyInto(draft, from ?? about.folder, names);
      if (copies.length === 0 && !more) return undefined;
      const removal: Removal = {
        id,
        ...about,
        removedAt: new Date().toISOString(),
        fileCount: copies.length,
        files: copies.slice(0, filesShown).map(({ name }) => shown(name)),
        bytes: copies.reduce((sum, { size }) => sum + size, 0),
      };
      await more?.write?.(join(draft, "more"));
      if (more) await save("note.json", more.note);
      await save("copies.json", copies);
      await save("removal.json", removal);
      await rename(draft, join(this.#root, id));
      return removal;
    } catch (error) {
      throw error instanceof CannotKeepError ? error : new CannotKeepError(about.title, error);
    } finally {
      await rm(draft, { recursive: true, force: true }).catch(() => {});
    }
  }

  /** Newest first. One that cannot be read does not hide the others. */
  async list(): Promise<Removal[]> {
    const removals: Removal[] = [];
    for (const id of (await this.#names()).filter(isId)) {
      const removal = Removal.safeParse(await this.#read(id, "removal.json").catch(() => undefined)).data;
      if (removal) removals.push(removal);
    }
    return removals.sort((a, b) => b.removedAt.localeCompare(a.removedAt));
  }

  /** With the `note` and the `file` of its `more`. */
  async get(id: string): Promise<{ removal: Removal; note: unknown; file: string }> {
    const removal = isId(id) ? await this.#read(id, "removal.json") : undefined;
    if (!removal) throw new PatchbayError("NOT_FOUND", phrase("That is no longer in Recently removed."));
    const note = await this.#read(id, "note.json");
    return { removal: Removal.parse(removal), note, file: join(this.#root, id, "more") };
  }

  /** Whatever the files replace is kept first, as a removal of its own. */
  async restoreFiles({ id, title, folder: home }: Removal, { to, fresh }: Restoring = {}): Promise<void> {
    const folder = to ?? home;
    const copies = z
      .array(Copy)
      .parse(await this.#read(id, "copies.json"))
      .map(({ name, ...copy }, index) => ({
        ...copy,
        name: to ? name.replace(/(?<=^|\/)(\.\.|[A-Z]:)(?=\/)/g, "_") : name,
        source: join(this.#root, id, String(index)),
      }));
    const due = await differing(folder, copies);
    if (!fresh) await this.keep({ cause: "restore", title, folder, names: due.map(({ name }) => name) });
    for (const copy of due) await putBack(folder, copy);
  }

  async discard(id: string): Promise<void> {
    const going = join(this.#root, unfinished(id));
    // A full disk may refuse the rename, and is just when this is wanted.
    const place = await rename(join(this.#root, id), going).then(
      () => going,
      () => join(this.#root, id),
    );
    await rm(place, { recursive: true, force: true });
  }

  /** Deletes what a killed host left half done. Nothing may be being kept meanwhile. */
  async tidy(): Promise<void> {
    for (const name of await this.#names())
      if (name.startsWith(unfinished(""))) await rm(join(this.#root, name), { recursive: true, force: true });
  }

  async #names(): Promise<string[]> {
    return (await ifExists(readdir(this.#root))) ?? [];
  }

  async #read(id: string, name: string): Promise<unknown> {
    const text = await ifExists(readFile(join(this.#root, id, name), "utf8"));
    return text && JSON.parse(text);
  }
}
