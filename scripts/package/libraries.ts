import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";

export interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

export const manifestOf = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The folder of the library that `name` means to the code in `from`, if it is installed. */
export function findLibrary(from: string, name: string): string | undefined {
  const places = createRequire(join(from, "package.json")).resolve.paths(name) ?? [];
  const folder = places.map((place) => join(place, name)).find((each) => existsSync(each));
  return folder && realpathSync(folder);
}

export function requireLibrary(from: string, name: string): string {
  const folder = findLibrary(from, name);
  if (!folder) throw new Error(`${name} is not installed for ${from}.`);
  return folder;
}

/** The libraries that these bundled files belong to. */
export function librariesOf(files: string[]): string[] {
  return [...new Set(files.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []))];
}

/**
 * Copies what `from` depends on into `to`/node_modules, at the locked versions and without pnpm's links.
 * Returns the folders that were copied.
 */
export function copyDependencies(from: string, to: string): string[] {
  const { dependencies = {}, optionalDependencies = {} } = manifestOf(from);
  const folders = [
    ...Object.keys(dependencies).map((name) => requireLibrary(from, name)),
    // These hold the binaries, and only this platform's are installed.
    ...Object.keys(optionalDependencies).flatMap((name) => findLibrary(from, name) ?? []),
  ];
  return folders.flatMap((folder) => {
    const copy = join(to, "node_modules", manifestOf(folder).name);
    cpSync(folder, copy, { recursive: true, filter: isNeededToRun });
    return [folder, ...copyDependencies(folder, copy)];
  });
}

const isNeededToRun = (path: string) => !/^node_modules$|\.(map|[cm]?ts)$/.test(basename(path));
