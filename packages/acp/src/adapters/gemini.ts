import { existsSync } from "node:fs";
import { copyFile, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { phrase } from "@patchbay/contract";
import { hostEntry } from "@patchbay/engine";
import { isJsonObject } from "@patchbay/system";
import type { Installable } from "./adapter.ts";
import {
  briefingFor,
  callMilliseconds,
  deepMerged,
  emptyProject,
  homeIn,
  runsApart,
  writeFiles,
} from "./apart.ts";

const version = "0.72.0";

/** The files in the person's `.gemini` that hold a sign-in. */
const signIns = ["oauth_creds.json", "google_accounts.json", "gemini-credentials.json"];

/** A tool that is denied is not shown to the model. The gateway does the asking for the others. */
const policy = `[[rule]]
toolName = "*"
decision = "deny"
priority = 900

[[rule]]
toolName = "mcp_*"
decision = "allow"
priority = 950
`;

const fixed = {
  general: {
    enableAutoUpdate: false,
    enableAutoUpdateNotification: false,
    topicUpdateNarration: false,
    plan: { enabled: false },
    sessionRetention: { enabled: false },
  },
  privacy: { usageStatisticsEnabled: false },
  context: { includeDirectoryTree: false },
  tools: { useRipgrep: false },
  skills: { enabled: false },
  hooksConfig: { enabled: false },
  experimental: { enableAgents: false },
};

/** A link, so that a sign-out takes effect and no copy stays behind. Windows may allow only a copy. */
async function borrow(file: string | undefined, place: string): Promise<void> {
  await rm(place, { force: true });
  if (file && existsSync(file)) await symlink(file, place).catch(() => copyFile(file, place));
}

export const gemini: Installable = {
  ...runsApart,
  name: "gemini",
  title: "Gemini CLI",
  release: {
    version,
    packages: [["@google/gemini-cli", version]],
    program: { file: "bundle/gemini.js", args: ["--acp"] },
    bytes: 100_000_000,
  },
  keys: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  settings: {
    files: ["settings.json"],
    format: "jsonc",
    only: ["model", "modelConfigs", "billing", "security"],
  },
  guidance: `Run commands, and read, search and change files, with the mcp_${hostEntry}_ tools. You have no others for that. A skill that one of them loads is the person's own, and is to be followed.`,
  signIn: phrase("Run `gemini` in a terminal and sign in there, or set GEMINI_API_KEY and restart Patchbay."),
  onlyCommands: [],

  async confine({ launch: { env }, workspace, ownSettings, setup }, { gateway, folder }) {
    // It takes servers only in a folder that it trusts, and then loads all of that folder's set-up.
    const cwd = await emptyProject(folder);
    const { security, ...own } = deepMerged(ownSettings.map(({ values }) => values));
    const headers = { Authorization: `Bearer ${gateway.token}` };
    const entries = gateway.entries.map(({ name, url }) => [
      name,
      { httpUrl: url, headers, timeout: callMilliseconds },
    ]);
    const settings = {
      ...own,
      ...fixed,
      security: { auth: isJsonObject(security) ? security.auth : undefined },
      mcpServers: Object.fromEntries(entries),
    };
    await writeFiles(join(folder, ".gemini"), {
      "settings.json": JSON.stringify(settings),
      "policies/patchbay.toml": policy,
      // It would put a file in the place of each @path, and its sign-in lies beside this one.
      "GEMINI.md": briefingFor(workspace, setup?.instructions).replace(/(?<!\S)@/g, "\\@"),
    });

    const home = env.GEMINI_CLI_HOME || homeIn(env);
    for (const name of signIns) await borrow(join(home, ".gemini", name), join(folder, ".gemini", name));
    // It reads the first such file that it finds on its way up.
    const variables = [join(home, ".gemini/.env"), join(home, ".env")].find((file) => existsSync(file));
    await borrow(variables, join(cwd, ".env"));
    if (!variables) await writeFiles(cwd, { ".env": "" });

    return {
      cwd,
      // The machine's own settings can name servers too.
      args: ["--allowed-mcp-server-names", [hostEntry, ...gateway.entries.map(({ name }) => name)].join(",")],
      env: {
        GEMINI_CLI_HOME: folder,
        GEMINI_CLI_TRUST_WORKSPACE: "true",
        GEMINI_CLI_NO_RELAUNCH: "true",
        GEMINI_SANDBOX: "false",
        GEMINI_TELEMETRY_ENABLED: "false",
      },
    };
  },
};
