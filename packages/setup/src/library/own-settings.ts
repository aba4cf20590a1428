import { join, relative } from "node:path";
import type { OwnSettings, SettingsLayout } from "@patchbay/contract";
import { type JsonObject, Mask, secretsIn } from "@patchbay/system";
import { objectOr } from "../discovery/found.ts";
import { Files } from "../disk/files.ts";
import { opencodeFiles, userFiles } from "../disk/locations.ts";
import { foldersUp, type Machine } from "../disk/machine.ts";
import { findRepository } from "../disk/repository.ts";
import { type Keeper, projectFolders, userFolders } from "../disk/tool-folders.ts";
import { Look } from "./look.ts";
import { runsOf } from "./runs.ts";

const isKeeper = (name: string): name is Keeper => Object.hasOwn(projectFolders, name);

/** The person's files, and those in each folder of a repository. The later wins. */
function placesOf(machine: Machine, tool: Keeper, names: string[] = []) {
  if (tool === "opencode") return { own: userFiles(machine).opencode, inFolder: opencodeFiles };
  return {
    own: names.slice(0, 1).map((name) => join(userFolders(machine)[tool][0], name)),
    inFolder: names.map((name) => join(projectFolders[tool], name)),
  };
}

/** What a tool that runs as an engine would load: the person's file, then the repository's from its root down. */
export async function readOwnSettings(
  machine: Machine,
  tool: string,
  { files: names, format, takenOver = [], only }: SettingsLayout,
  workspace: string,
): Promise<OwnSettings[]> {
  if (!isKeeper(tool)) return [];
  const look = new Look();
  const files = new Files(look);

  async function read(file: string): Promise<OwnSettings> {
    const entries = files.entries(file, { settings: await files.read(file, format) }, "settings");
    const holds = (key: string) => !takenOver.includes(key) && (only?.includes(key) ?? true);
    return { file, values: Object.fromEntries(entries.filter(([key]) => holds(key))) };
  }

  const { own, inFolder } = placesOf(machine, tool, names);
  const found = await Promise.all(own.map(read));
  const ownReal = await Promise.all(own.map((file) => look.real(file)));
  const { root, workspace: folder } = await findRepository(machine, look, workspace);
  for (const each of foldersUp(machine, folder, root).reverse())
    for (const file of inFolder.map((name) => join(each, name))) {
      if (look.kind(file) !== "file" || ownReal.includes(await look.real(file))) continue;
      const settings = await read(file);
      const name = relative(root, file);
      // The engine may make sense of a file that cannot be read here.
      const unread = files.problems.some((problem) => problem.file === file);
      const lines = unread ? [name] : linesOf(name, settings.values);
      const running = {
        identity: unread ? await look.text(file).catch(() => look.stamp(file)) : settings.values,
        lines,
        commands: textsIn(settings.values),
        variables: {},
        repository: root,
        folders: [each, folder],
      };
      found.push({ ...settings, runs: lines.length > 0 ? await runsOf(look, running) : undefined });
    }
  return found;
}

function linesOf(file: string, values: JsonObject): string[] {
  const variables = Object.entries(objectOr(values.env)).map(([name, value]) => [name, String(value)]);
  const mask = new Mask(secretsIn([Object.fromEntries(variables), values.provider]));
  return Object.entries(values).map(([key, value]) =>
    mask.text(`${file}: ${key} = ${JSON.stringify(value)}`),
  );
}

/** Any of them may name a script. */
function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
