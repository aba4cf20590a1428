import { sep } from "node:path";
import { phrase } from "@patchbay/contract";
import { hostEntry } from "@patchbay/engine";
import type { Environment } from "@patchbay/system";
import { z } from "zod";
import { capture } from "../capture.ts";
import { SetupFailure } from "../setup-failure.ts";
import type { Installable } from "./adapter.ts";
import { unlisted } from "./unlisted.ts";

const keys = ["CODEX_API_KEY", "OPENAI_API_KEY"];
const mode = "read-only";
const tokenVariable = "PATCHBAY_GATEWAY_TOKEN";

/** The dispatch has its own limit, which stands still while a server asks the person something. */
const callSeconds = 2_000_000;

/** Otherwise its model would have to search for these before it could run a command or see a skill's name. */
const inPlainSight = {
  omit_tools_from: ["deferred", "code_mode"],
  default_tools_approval_mode: "approve",
  supports_parallel_tool_calls: true,
};

const featuresOff = {
  apps: false,
  plugins: false,
  hooks: false,
  shell_tool: false,
  view_image: false,
  // With this, a request keeps the tools' first descriptions, and so names skills that have been switched off since.
  incremental_tools: false,
};

const Table = z.record(z.string(), z.unknown()).default({});
const Config = z.looseObject({ features: Table, permissions: Table, model_providers: Table });
const Servers = z.array(z.object({ name: z.string(), transport: z.object({ type: z.string() }) }));
const SystemError = z.object({
  codex: z.object({ threadStatus: z.object({ type: z.literal("systemError") }) }),
});

/** What the person has put in CODEX_CONFIG, which the adapter lays over Codex's own files. */
function givenConfig(env: Environment): z.infer<typeof Config> {
  try {
    return Config.parse(JSON.parse(env.CODEX_CONFIG || "{}"));
  } catch {
    throw new SetupFailure(
      phrase("{title} was not started, because {variable} is not a JSON object of its settings.", {
        title: "Codex",
        variable: "CODEX_CONFIG",
      }),
    );
  }
}

/** Codex refuses a stub whose kind of transport is not that of the server it covers. */
const stub = (transport: string) =>
  transport === "stdio"
    ? { enabled: false, command: "none" }
    : { enabled: false, url: "http://disabled.invalid" };

export const codex: Installable = {
  name: "codex",
  title: "Codex",
  release: {
    version: "0.172.0",
    packages: [
      ["@agentclientprotocol/codex-acp", "2.13.0"],
      // The adapter takes it by a range.
      ["@openai/codex", "0.172.0"],
    ],
    binary: "@openai/codex-*",
    bytes: 465_000_000,
  },
  keys,
  mode,
  settings: {
    files: ["config.toml"],
    format: "toml",
    takenOver: ["mcp_servers", "hooks", "skills", "agents", "plugins"],
  },
  hostTools: ["read", "grep", "glob"],
  guidance: `There is no exec_command here. Run commands, read files and see images with the mcp__${hostEntry} tools, and change files with apply_patch.`,
  loadsInstructions: ["user"],
  // Its own subagents can be neither narrowed nor switched off one by one.
  takesSetup: false,
  postsHooks: false,
  readsMentions: false,
  signIn: phrase("Run `codex login` in a terminal, or set OPENAI_API_KEY and restart Patchbay."),
  withheldCommands: ["mcp", "logout", "plan", "goal", "skills"],
  harmlessTools: [],
  // An untitled session gets its title from a hidden thread, which ignores the stubs and starts the person's servers.
  opening: "/rename Patchbay chat",

  async confine({ launch, workspace, ownSettings, ownSkills }, { gateway, processes, signal }) {
    const given = givenConfig(launch.env);
    // The adapter trusts the folder, so the listing has to as well, or it would miss the repository's servers.
    const trusted = `projects={${JSON.stringify(workspace)}={trust_level="trusted"}}`;
    const list = [...launch.command, "cli", "-c", trusted, "mcp", "list", "--json"];
    const own = await capture(processes, list, { cwd: workspace, env: launch.env, signal })
      .then((output) => Servers.parse(JSON.parse(output)))
      .catch(unlisted("Codex"));

    const entries = gateway.entries.map(({ name, url }) => [
      name,
      {
        url,
        bearer_token_env_var: tokenVariable,
        // Otherwise it waits a second for the gateway, and then runs the turn without it.
        required: true,
        startup_timeout_sec: 60,
        tool_timeout_sec: callSeconds,
        ...(name === hostEntry && inPlainSight),
      },
    ]);
    const stubs = own.map(({ name, transport }) => [name, stub(transport.type)]);
    const config = {
      ...given,
      mcp_servers: Object.fromEntries([...stubs, ...entries]),
      features: { ...given.features, ...featuresOff },
      agents: { enabled: false },
      skills: {
        include_instructions: false,
        // Unlisted, a skill is still loaded by `$name` in a message.
        config: ownSkills.map((name) => ({ name, enabled: false })),
      },
      // It would follow a repository's link to any file, whatever the rules say.
      project_doc_max_bytes: 0,
      // They would tell the model that it can change nothing.
      include_permissions_instructions: false,
      // In place of the person's own, under which it might change files unasked.
      default_permissions: "patchbay",
      permissions: { ...given.permissions, patchbay: { extends: ":read-only" } },
    };
    return {
      // The adapter trusts the folder by the name it is given, and Codex looks for that trust under the plain one.
      cwd: ownSettings.some(({ withheld }) => withheld) ? `${workspace}${sep}.` : workspace,
      env: {
        CODEX_CONFIG: JSON.stringify(config),
        INITIAL_AGENT_MODE: mode,
        [tokenVariable]: gateway.token,
      },
    };
  },

  // As a provider of its own, since Codex's sign-in with a key would write that key into the person's files.
  withApiKey(env) {
    const env_key = keys.find((name) => env[name]);
    if (!env_key) return undefined;
    const given = givenConfig(env);
    const base_url = env.OPENAI_BASE_URL || "https://api.openai.com/v1";
    const model_providers = {
      ...given.model_providers,
      patchbay: { name: "OpenAI", base_url, wire_api: "responses", env_key },
    };
    return {
      ...env,
      MODEL_PROVIDER: "patchbay",
      CODEX_CONFIG: JSON.stringify({ ...given, model_provider: "patchbay", model_providers }),
    };
  },

  announcesFailure: (update) => SystemError.safeParse(update._meta).success,
};
