import { existsSync } from "node:fs";
import { glob, lstat, mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type InstallProgress,
  PatchbayError,
  type Phrase,
  PhraseError,
  phrase,
  phraseOf,
} from "@patchbay/contract";
import { type Environment, type Processes, rename } from "@patchbay/system";
import type { Installable } from "../adapters/adapter.ts";
import { capture } from "../capture.ts";

const oldestNode = 22;

/** The adapters in one folder. They are installed and run with the Node and npm that `env` leads to. */
export class Installer {
  readonly #folder: string;
  readonly #processes: Processes;
  readonly #asking = new Map<string, Promise<string | undefined>>();

  constructor(folder: string, processes: Processes) {
    this.#folder = folder;
    this.#processes = processes;
  }

  /** Undefined until this version is installed. */
  command(engine: Installable): string[] | undefined {
    const [adapter = ""] = engine.release.packages[0] ?? [];
    const { file = "dist/index.js", args = [] } = engine.release.program ?? {};
    const entry = join(this.#place(engine), "node_modules", adapter, file);
    return existsSync(entry) ? [...(file.endsWith(".js") ? ["node"] : []), entry, ...args] : undefined;
  }

  /** What the person has to install first, if anything. */
  async lacking(engine: Installable, env: Environment): Promise<Phrase | undefined> {
    const versionOf = (tool: string) => this.#versionOf(tool, env);
    const needs = (but: Phrase) =>
      phrase(
        "{title} needs Node.js {oldestNode} or later, with npm, and {but}. Install it from nodejs.org, then restart Patchbay.",
        { title: engine.title, oldestNode, but },
      );
    const absent = (program: string) => needs(phrase("there is no {program} on your PATH", { program }));
    const node = await versionOf("node");
    if (!node) return absent("node");
    if (Number.parseInt(node.slice(1), 10) < oldestNode)
      return needs(phrase("your PATH has {node}", { node }));
    if (this.command(engine) || (await versionOf("npm"))) return undefined;
    return absent("npm");
  }

  /** Either all of it appears or none does. Not to be run twice at once for one engine. */
  async install(
    engine: Installable,
    options: { env: Environment; signal: AbortSignal; onProgress(progress: InstallProgress): void },
  ): Promise<void> {
    if (this.command(engine)) return;
    const lacking = await this.lacking(engine, options.env);
    if (lacking) throw new PatchbayError("CONFLICT", lacking);

    const { packages, binary, bytes: total } = engine.release;
    await mkdir(this.#folder, { recursive: true });
    const staging = await mkdtemp(join(this.#folder, `${engine.name}@partial-`));
    const finished = new AbortController();
    const measuring = measure(staging, finished.signal, (bytes) =>
      options.onProgress({ bytes: Math.min(bytes, total), total }),
    );
    try {
      const pins = Object.fromEntries(packages);
      await writeFile(join(staging, "package.json"), JSON.stringify({ dependencies: pins, overrides: pins }));
      const flags = [
        "--prefix=.",
        "--global=false",
        "--include=optional",
        "--ignore-scripts",
        "--no-audit",
        "--loglevel=error",
      ];
      await capture(this.#processes, ["npm", "install", ...flags], { ...options, cwd: staging });
      if (
        binary &&
        (await Array.fromAsync(glob(binary, { cwd: join(staging, "node_modules") }))).length === 0
      )
        throw new PhraseError(
          phrase("Its program for {platform} {arch} could not be downloaded.", {
            platform: process.platform,
            arch: process.arch,
          }),
        );
      await rm(this.#place(engine), { recursive: true, force: true });
      await rename(staging, this.#place(engine));
    } catch (error) {
      throw new PatchbayError(
        "SERVICE_UNAVAILABLE",
        phrase("{title} could not be installed. {cause}", { title: engine.title, cause: phraseOf(error) }),
      );
    } finally {
      finished.abort();
      await measuring;
      await rm(staging, { recursive: true, force: true, maxRetries: 3 });
    }
    options.onProgress({ bytes: total, total });
    await this.#removeOthers(engine);
  }

  /** A listing asks for every engine at once, and they share the answer. */
  #versionOf(tool: string, env: Environment): Promise<string | undefined> {
    const key = JSON.stringify([tool, env.PATH]);
    const version =
      this.#asking.get(key) ??
      capture(this.#processes, [tool, "--version"], { env, signal: AbortSignal.timeout(30_000) })
        .then(
          (output) => output.trim(),
          () => undefined,
        )
        .finally(() => this.#asking.delete(key));
    this.#asking.set(key, version);
    return version;
  }

  #place(engine: Installable): string {
    return join(
      this.#folder,
      `${engine.name}@${engine.release.packages.map(([, version]) => version).join("+")}`,
    );
  }

  /** Older versions, and what an install that was killed left. */
  async #removeOthers(engine: Installable): Promise<void> {
    for (const entry of await readdir(this.#folder)) {
      const path = join(this.#folder, entry);
      if (entry.startsWith(`${engine.name}@`) && path !== this.#place(engine))
        await rm(path, { recursive: true, force: true });
    }
  }
}

/** npm reports no progress, but it unpacks as it downloads. */
async function measure(folder: string, signal: AbortSignal, report: (bytes: number) => void): Promise<void> {
  let most = 0;
  while (!signal.aborted) {
    report(most);
    await sleep(1000, undefined, { signal }).catch(() => {});
    // Files come and go under the walk.
    const paths = await readdir(folder, { recursive: true }).catch(() => []);
    const sizes = await Promise.all(
      paths.map((path) =>
        lstat(join(folder, path)).then(
          ({ size }) => size,
          () => 0,
        ),
      ),
    );
    most = Math.max(
      most,
      sizes.reduce((sum, size) => sum + size, 0),
    );
  }
}
