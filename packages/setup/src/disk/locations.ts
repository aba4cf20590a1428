import { foldersUp, type Machine, pathsOf, variable } from "./machine.ts";

/** The files that other tools keep in a repository. */
export const projectFiles = {
  claude: ".mcp.json",
  claudeSettings: ".claude/settings.json",
  claudeLocalSettings: ".claude/settings.local.json",
  codex: ".codex/config.toml",
  codexHooks: ".codex/hooks.json",
  codexRules: ".codex/rules",
  cursor: ".cursor/mcp.json",
  cursorHooks: ".cursor/hooks.json",
  vscode: ".vscode/mcp.json",
  gemini: ".gemini/settings.json",
  opencode: "opencode.json",
  opencodeWithComments: "opencode.jsonc",
  opencodeInFolder: ".opencode/opencode.json",
  opencodeInFolderWithComments: ".opencode/opencode.jsonc",
} as const;

/** The files that other tools keep for the person, or for the whole machine. */
export function userFiles(machine: Machine) {
  const { home, platform } = machine;
  const { join, resolve } = pathsOf(machine);
  const onThisPlatform = <T>(linux: T, mac: T, windows: T) =>
    platform === "win32" ? windows : platform === "darwin" ? mac : linux;
  // An empty variable counts as unset. A relative one never leads into a repository.
  const named = (name: string) => {
    const value = variable(machine, name);
    return value ? resolve(home, value) : undefined;
  };
  const system = (...folders: [string, string, string]) => {
    const root = named("PATCHBAY_SYSTEM_ROOT");
    const folder = onThisPlatform(...folders);
    return root ? join(root, folder.replace("C:", "")) : folder;
  };

  const config = named("XDG_CONFIG_HOME") ?? join(home, ".config");
  const roaming = named("APPDATA") ?? join(home, "AppData/Roaming");
  const apps = onThisPlatform(config, join(home, "Library/Application Support"), roaming);
  const storeApps = join(
    named("LOCALAPPDATA") ?? join(home, "AppData/Local"),
    "Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming",
  );
  const claude = named("CLAUDE_CONFIG_DIR") ?? join(home, ".claude");
  const codex = named("CODEX_HOME") ?? join(home, ".codex");
  const gemini = join(named("GEMINI_CLI_HOME") ?? home, ".gemini");
  const claudeSystem = system(
    "/etc/claude-code",
    "/Library/Application Support/ClaudeCode",
    "C:/Program Files/ClaudeCode",
  );
  const codexSystem = system("/etc/codex", "/etc/codex", "C:/ProgramData/OpenAI/Codex");
  const geminiSystem = system(
    "/etc/gemini-cli",
    "/Library/Application Support/GeminiCli",
    "C:/ProgramData/gemini-cli",
  );
  const opencodeExtra = named("OPENCODE_CONFIG");

  return {
    claudeState: join(named("CLAUDE_CONFIG_DIR") ?? home, ".claude.json"),
    claudeOldState: join(claude, ".config.json"),
    claudeSettings: join(claude, "settings.json"),
    claudePlugins: join(claude, "plugins/installed_plugins.json"),
    claudeMarkets: join(claude, "plugins/known_marketplaces.json"),
    claudeManaged: join(claudeSystem, "managed-mcp.json"),
    claudeManagedSettings: join(claudeSystem, "managed-settings.json"),
    codex: join(codex, "config.toml"),
    codexRules: join(codex, "rules"),
    codexSystem: join(codexSystem, "config.toml"),
    cursor: join(home, ".cursor/mcp.json"),
    vscode: join(apps, "Code/User/mcp.json"),
    copilot: join(named("COPILOT_HOME") ?? join(home, ".copilot"), "mcp-config.json"),
    claudeDesktop: onThisPlatform([apps], [apps], [storeApps, apps]).map((folder) =>
      join(folder, "Claude/claude_desktop_config.json"),
    ),
    gemini: join(gemini, "settings.json"),
    geminiSystem: join(geminiSystem, "settings.json"),
    geminiTrust: join(gemini, "trustedFolders.json"),
    geminiEnablement: join(gemini, "mcp-server-enablement.json"),
    /** The later wins. */
    opencode: [
      ...[...new Set([join(home, ".config"), config])].flatMap((folder) =>
        [projectFiles.opencode, projectFiles.opencodeWithComments].map((file) =>
          join(folder, "opencode", file),
        ),
      ),
      ...[projectFiles.opencode, projectFiles.opencodeWithComments].map((file) =>
        join(named("OPENCODE_CONFIG_DIR") ?? join(home, ".opencode"), file),
      ),
      ...(opencodeExtra ? [opencodeExtra] : []),
    ],
  };
}

/** Every path at which a reader may look for definitions or trust, from this workspace. */
export function definingFiles(machine: Machine, workspace: string): string[] {
  const { join } = pathsOf(machine);
  const inRepository = foldersUp(machine, workspace).flatMap((folder) =>
    Object.values(projectFiles).map((file) => join(folder, file)),
  );
  return [...Object.values(userFiles(machine)).flat(), ...inRepository];
}

/** opencode's settings in one folder of a repository. The later wins. */
export const opencodeFiles = [
  projectFiles.opencode,
  projectFiles.opencodeWithComments,
  projectFiles.opencodeInFolder,
  projectFiles.opencodeInFolderWithComments,
];
