import { readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import type { Plugin } from "vite";
import { root, TaskFailure } from "../command.ts";

const listName = ".vite/sources.json";

/** Makes a build list the files that went into it, fonts included, by their path from the repository's root. */
export function listSources(): Plugin {
  return {
    name: "patchbay:list-sources",
    generateBundle(_, bundle) {
      const files = Object.values(bundle)
        .flatMap((output) => (output.type === "chunk" ? output.moduleIds : output.originalFileNames))
        .filter((id) => !id.startsWith("\0"))
        .map((id) => relative(root, resolve(this.environment.config.root, id)).replaceAll(sep, "/"));
      this.emitFile({
        type: "asset",
        fileName: listName,
        source: JSON.stringify([...new Set(files)].sort()),
      });
    },
  };
}

/** What these builds were made from. Throws if any of it is for tests or the demo. */
export function shippedSources(builds: string[], from = root): string[] {
  const sources = builds.flatMap((build): string[] =>
    JSON.parse(readFileSync(join(from, build, listName), "utf8")),
  );
  const strays = sources.filter(
    (file) =>
      !file.includes("node_modules/") &&
      /^(scripts|packages\/testkit)\/|\/(testing|e2e)\/|\/test-[^/]+$|\.(test|spec)\./.test(file),
  );
  if (strays.length > 0)
    throw new TaskFailure(`Code for tests or the demo is bundled into the product: ${strays.join(", ")}`);
  return sources;
}
