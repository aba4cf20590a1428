import { resolve, sep } from "node:path";
import type { SettingsValues } from "@patchbay/setup";
import {
  credentialStores,
  definingFiles,
  type HomePaths,
  hasGuardedName,
  hasSecretName,
  personalSetup,
  userFolder,
} from "@patchbay/setup";
import { type Environment, isInside, realTarget, realTargets, requirePlainPath } from "@patchbay/system";

/** Where a path really leads, as far as permissions care. */
export interface Place {
  /** With symlinks resolved. */
  path: string;
  /** With them left as they are. */
  given: string;
  /** `provided` is what this chat's model is meant to read: what the host wrote for it, and its skills' files. */
  zone: "hidden" | "workspace" | "provided" | "outside";
  /** Patchbay's mcp.json, whose entries often hold tokens. */
  definesServers: boolean;
  /** Such as `.env`, or a file of `~/.ssh`. */
  holdsSecrets: boolean;
  /** Writing it can make a server, a hook or a command run later. */
  runsCode: "servers" | "git" | undefined;
}

/** A process's environment and memory hold the keys that its children are denied. */
const processFiles = /^\/proc\/\d+(\/|$)/;

/** What a path is placed by. */
export interface Landmarks {
  workspace: string;
  paths: HomePaths;
  outputFolder: string;
  /** Of the skills that are on. Their files may be read unasked. */
  skillFolders?: string[];
  env: Environment;
  /** Each engine's own variables can move its files. */
  engines: SettingsValues["engines"];
}

export interface Locate {
  (access: { kind: "read" | "write"; path: string }): Promise<Place>;
  /** The real paths of Patchbay's own data and of the person's sign-ins. */
  guarded: string[];
}

/** For one request, since links can change between two. */
export async function locator(landmarks: Landmarks): Promise<Locate> {
  const { workspace, paths, outputFolder } = landmarks;
  const [hidden, forModel, outputs, folder, servers, stores, skills] = await Promise.all([
    reals(paths.hidden),
    reals([outputFolder, paths.guides]),
    reals([paths.outputs]),
    reals([workspace]),
    reals([paths.mcp]),
    reals(credentialStores(landmarks.env)),
    reals(landmarks.skillFolders ?? []),
  ]);
  let config: Promise<string[]> | undefined;

  async function locate({ kind, path: given }: { kind: "read" | "write"; path: string }): Promise<Place> {
    requirePlainPath(given, [workspace, ...folder, ...hidden, ...skills]);
    const path = await realTarget(given);
    const within = (places: string[]) => places.some((place) => isInside(place, path));
    if (kind === "write") config ??= reals([paths.settings, ...peerFiles(landmarks)]);
    const linkedFromConfig = kind === "write" && within((await config) ?? []);
    const [provided, inWorkspace, definesServers] = [within(forModel), within(folder), within(servers)];
    const ofSkill = kind === "read" && !inWorkspace && within(skills);

    // In lower case, since most desktop file systems ignore it.
    const spellings = [given, path].map((each) => each.replaceAll(sep, "/").toLowerCase());
    const namedAsConfig = spellings.some(hasGuardedName);
    const inGit = spellings.some((name) => /\/\.git(\/|$)/.test(name));

    return {
      path,
      given: resolve(given),
      zone:
        within(hidden) || (within(outputs) && !provided) || processFiles.test(path)
          ? "hidden"
          : provided || ofSkill
            ? "provided"
            : inWorkspace
              ? "workspace"
              : "outside",
      definesServers,
      holdsSecrets: !provided && (within(stores) || spellings.some(hasSecretName)),
      runsCode: definesServers || linkedFromConfig || namedAsConfig ? "servers" : inGit ? "git" : undefined,
    };
  }
  return Object.assign(locate, { guarded: [...hidden, ...servers, ...stores] });
}

/** A link that cannot be resolved leads nowhere, and must not block every other path. */
export function reals(places: (string | undefined)[]): Promise<string[]> {
  const targetOf = realTargets();
  return Promise.all(places.flatMap((place) => (place ? targetOf(place).catch(() => place) : [])));
}

/** Wherever discovery looks, on any engine. Such a file can be a link into the workspace, as dotfiles are. */
function peerFiles({ workspace, paths, env: login, engines }: Landmarks): (string | undefined)[] {
  const launches = [login, ...Object.values(engines).map((engine) => ({ ...login, ...engine?.env }))];
  const files = launches.flatMap((env) => {
    const machine = { platform: process.platform, home: userFolder(login), env };
    return [
      env.CLAUDE_CONFIG_DIR,
      env.CODEX_HOME,
      ...definingFiles(machine, workspace),
      ...personalSetup(machine, paths),
    ];
  });
  return [...new Set(files)];
}
