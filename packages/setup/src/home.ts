import { homedir } from "node:os";
import { join, posix, win32 } from "node:path";

/** `$PATCHBAY_HOME`, or else Patchbay's place in the platform's application-data folder. */
export function homeFolder(env: NodeJS.ProcessEnv, platform: NodeJS.Platform = process.platform): string {
  const path = platform === "win32" ? win32 : posix;
  if (env.PATCHBAY_HOME) return path.resolve(env.PATCHBAY_HOME);
  const user = userFolder(env);
  if (platform === "win32")
    return path.join(env.APPDATA || path.join(user, "AppData", "Roaming"), "Patchbay");
  if (platform === "darwin") return path.join(user, "Library", "Application Support", "Patchbay");
  return path.join(env.XDG_CONFIG_HOME || path.join(user, ".config"), "patchbay");
}

export function userFolder(env: NodeJS.ProcessEnv): string {
  return env.USERPROFILE || env.HOME || homedir();
}

export function homePaths(home: string) {
  /** No file tool may touch these. */
  const hidden = {
    address: join(home, "host.json"),
    lock: join(home, "host.lock"),
    secrets: join(home, "secrets"),
    data: join(home, "data"),
    /** Compiled code, which the host runs. */
    cache: join(home, "cache"),
    logs: join(home, "logs"),
    /** Electron's profile, which holds drafts. */
    window: join(home, "window"),
  };
  return {
    ...hidden,
    hidden: Object.values(hidden),
    home,
    database: join(hidden.data, "pglite"),
    /** The search's indexes, which can be made again from the database. */
    search: join(hidden.data, "search"),
    settings: join(home, "settings.json"),
    mcp: join(home, "mcp.json"),
    guides: join(home, "guides"),
    outputs: join(home, "outputs"),
    checkpoints: join(hidden.data, "checkpoints"),
    unclaimedWorktrees: join(hidden.data, "unclaimed-worktrees"),
    removed: join(hidden.data, "removed"),
    /** What guarded files held when sandboxed commands began, and the changes that were taken back. */
    guarded: join(hidden.data, "guarded"),
    /** The copy of the MCP registry. */
    registry: join(hidden.data, "registry.sqlite"),
    /** The files of servers that were installed from bundles. */
    bundles: join(hidden.data, "bundles"),
    sandboxCaches: join(home, "sandbox-caches"),
    engines: join(home, "engines"),
    /** The conversations of the engines that run apart from the workspace. */
    engineData: join(hidden.data, "engines"),
    worktrees: join(home, "worktrees"),
  };
}

export type HomePaths = ReturnType<typeof homePaths>;

/** Where the desktop app leaves the command that starts it, as a JSON list, for `patchbay open`. */
export const launchFile = (env: NodeJS.ProcessEnv) => join(homePaths(homeFolder(env)).window, "launch.json");
