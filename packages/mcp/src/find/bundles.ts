import { createHash, type Hash, randomUUID } from "node:crypto";
import { appendFile, chmod, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { PatchbayError, phrase, requireBundleSize } from "@patchbay/contract";
import { ifExists, isInside, rename, serial } from "@patchbay/system";
import { explain } from "../failure.ts";
import { readManifest, refused, unpack } from "./archive.ts";
import { type Manifest, parseManifest } from "./manifest.ts";
import { httpFailure } from "./pages.ts";

export interface Bundle {
  id: string;
  manifest: Manifest;
  sha256: string;
  /** Where it lies once it is installed. */
  folder: string;
}

interface Incoming {
  file: string;
  bytes: number;
  hash: Hash;
  inTurn: ReturnType<typeof serial>;
  /** Set once it has been read, after which it cannot grow. */
  opened?: Bundle;
}

const downloadWait = 15 * 60_000;
const removeAll = (path: string) => rm(path, { recursive: true, force: true, maxRetries: 3 });

/** The bundles that wait to be installed, and the folders of those that are. Any failure drops the one that waits. */
export class Bundles {
  readonly #installed: string;
  readonly #waiting: string;
  readonly #incoming = new Map<string, Incoming>();
  /** What a killed host left. */
  readonly #swept: Promise<void>;

  constructor(folder: string) {
    this.#installed = folder;
    this.#waiting = join(folder, ".waiting");
    this.#swept = removeAll(this.#waiting).catch(() => {});
  }

  async begin(): Promise<string> {
    await this.#swept;
    await mkdir(this.#waiting, { recursive: true });
    const id = randomUUID();
    this.#incoming.set(id, {
      file: join(this.#waiting, id),
      bytes: 0,
      hash: createHash("sha256"),
      inTurn: serial(),
    });
    return id;
  }

  append(id: string, piece: Uint8Array): Promise<void> {
    return this.#with(id, async (incoming) => {
      if (incoming.opened) throw gone();
      incoming.bytes += piece.length;
      requireBundleSize(incoming.bytes);
      incoming.hash.update(piece);
      await appendFile(incoming.file, piece);
    });
  }

  async download(url: string, sha256: string, signal: AbortSignal): Promise<string> {
    const id = await this.begin();
    try {
      const response = await fetch(url, {
        signal: AbortSignal.any([signal, AbortSignal.timeout(downloadWait)]),
      });
      if (!response.ok) throw httpFailure(response);
      await this.append(id, new Uint8Array());
      for await (const piece of response.body ?? []) await this.append(id, piece);
    } catch (error) {
      await this.discard(id);
      if (error instanceof PatchbayError) throw error;
      throw new PatchbayError(
        "SERVICE_UNAVAILABLE",
        phrase("Could not fetch {address}: {cause}", { address: url, cause: explain(error) }),
      );
    }
    await this.open(id, sha256);
    return id;
  }

  /** The hash is checked before anything in it is read. */
  open(id: string, expected?: string): Promise<Bundle> {
    return this.#with(id, async (incoming) => {
      const sha256 = incoming.hash.copy().digest("hex");
      if (expected !== undefined && expected.toLowerCase() !== sha256)
        throw refused(phrase("its SHA-256 is {sha256}, and should be {expected}", { sha256, expected }));
      if (incoming.opened) return incoming.opened;
      const manifest = parseManifest(await readManifest(incoming.file));
      const folder = `${manifest.name.replace(/[^a-z\d]+/gi, "-").slice(0, 40)}-${sha256.slice(0, 16)}`;
      incoming.opened = { id, manifest, sha256, folder: join(this.#installed, folder) };
      return incoming.opened;
    });
  }

  /** The folder appears whole or not at all. Bundles made on Windows do not mark `program` as one. */
  unpack({ id, folder }: Bundle, program: string): Promise<void> {
    return this.#with(id, async ({ file }) => {
      const draft = `${file}.unpacked`;
      try {
        await unpack(file, draft);
        if (program.startsWith(folder) && isInside(folder, program))
          await ifExists(chmod(draft + program.slice(folder.length), 0o755));
        await rename(draft, folder);
      } finally {
        await removeAll(draft);
      }
    });
  }

  async discard(id: string): Promise<void> {
    await this.#incoming.get(id)?.inTurn(() => this.#drop(id));
  }

  /** The installed folders that `text` names. */
  async namedIn(text: string): Promise<string[]> {
    const names = (await ifExists(readdir(this.#installed))) ?? [];
    return names
      .filter((name) => /-[a-f\d]{16}$/.test(name) && text.includes(name))
      .map((name) => join(this.#installed, name));
  }

  /** It is moved aside first, so that a kill leaves no half of it to pass for the whole. */
  async remove(folder: string): Promise<void> {
    await this.#swept;
    await mkdir(this.#waiting, { recursive: true });
    const aside = join(this.#waiting, randomUUID());
    await ifExists(rename(folder, aside));
    await removeAll(aside);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#incoming.keys()].map((id) => this.discard(id)));
  }

  async #with<T>(id: string, use: (incoming: Incoming) => Promise<T>): Promise<T> {
    const incoming = this.#incoming.get(id);
    if (!incoming) throw gone();
    return incoming.inTurn(async () => {
      if (!this.#incoming.has(id)) throw gone();
      return use(incoming).catch(async (error: unknown) => {
        await this.#drop(id);
        throw error;
      });
    });
  }

  async #drop(id: string): Promise<void> {
    this.#incoming.delete(id);
    await removeAll(join(this.#waiting, id));
  }
}

const gone = () => new PatchbayError("NOT_FOUND", phrase("That bundle is no longer here. Choose it again."));
