import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { build } from "electron-builder";
import manifest from "../../package.json" with { type: "json" };
import { root, TaskFailure } from "../command.ts";
import { desktopFolder, findElectron, standIn } from "../electron.ts";
import { builderConfig } from "./builder-config.ts";
import { buildDeb } from "./deb.ts";
import { copyDependencies, manifestOf, requireLibrary } from "./libraries.ts";
import { notices, noticesName } from "./notices.ts";
import { shippedSources } from "./sources.ts";

/** They keep their places, so that the app finds them as it does in a checkout. */
const appFolders = ["apps/desktop/dist", "apps/web/dist", "packages/store/dist", "migrations"];

const credits = [
  "Electron's and Chromium's licences are in LICENSE.electron.txt and LICENSES.chromium.html.",
  "PGlite holds PostgreSQL, © the PostgreSQL Global Development Group, under the PostgreSQL License.",
  "@vscode/ripgrep holds ripgrep, © Andrew Gallant, under the MIT licence or the Unlicense.",
];

/** Makes this platform's installers in dist/, or with `unpackedOnly` just the app's folder. */
export async function packageDesktop(unpackedOnly: boolean): Promise<void> {
  const electron = chooseElectron(unpackedOnly);
  using staging = mkdtempDisposableSync(join(tmpdir(), "patchbay-package-"));
  stageApp(join(staging.path, "app"));
  stageResources(join(staging.path, "resources"));
  cpSync(join(staging.path, "app/package.json"), join(staging.path, "package.json"));
  await build({
    projectDir: staging.path,
    dir: unpackedOnly,
    publish: "never",
    config: { ...builderConfig, ...electron },
  });
  if (unpackedOnly || process.platform !== "linux") return;
  if (spawnSync("dpkg-deb", ["--version"]).status === 0) await buildDeb(join(root, "dist"));
  else console.error("There is no dpkg-deb here, so no deb was made.");
}

function chooseElectron(unpackedOnly: boolean): { electronVersion: string; electronDist?: string } {
  const found = findElectron();
  if (found && found !== standIn)
    return { electronVersion: manifestOf(requireLibrary(desktopFolder, "electron")).version };
  if (!unpackedOnly || !existsSync(standIn)) {
    throw new TaskFailure(
      "Electron could not be downloaded, and an installer needs the pinned release. For tests on Linux, " +
        ".ci/electron gets a stand-in, from which `npm run package -- --dir` makes the unpacked app.",
    );
  }
  const electronDist = dirname(standIn);
  const electronVersion = readFileSync(join(electronDist, "version"), "utf8").trim();
  console.error(`This build is on the stand-in, Electron ${electronVersion}. It is for tests only.`);
  return { electronVersion, electronDist };
}

function stageApp(app: string): void {
  const filter = (path: string) => basename(path) !== ".vite";
  for (const folder of appFolders) cpSync(join(root, folder), join(app, folder), { recursive: true, filter });
  const { name, version, description, license, type } = manifest;
  const fields = {
    productName: "Patchbay",
    desktopName: "patchbay-desktop.desktop",
    author: { name: "Patchbay contributors" },
    main: "apps/desktop/dist/main/index.js",
  };
  writeFileSync(
    join(app, "package.json"),
    JSON.stringify({ name, version, description, license, type, ...fields }),
  );
}

function stageResources(resources: string): void {
  const sources = shippedSources(["apps/desktop/dist/main", "apps/desktop/dist/preload", "apps/web/dist"]);
  const unbundled = copyDependencies(desktopFolder, resources);
  writeFileSync(join(resources, noticesName), notices(sources, unbundled, credits));
  cpSync(join(root, "LICENSE"), join(resources, "LICENSE"));
}
