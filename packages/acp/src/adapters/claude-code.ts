import { phrase } from "@patchbay/contract";
import { hostEntry } from "@patchbay/engine";
import type { Installable } from "./adapter.ts";
import { claudeBilling } from "./claude-billing.ts";
import { mergedSettings, takenOver } from "./claude-settings.ts";
import { claudeSubagents } from "./claude-subagents.ts";

const keys = [
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "CLAUDE_CODE_OAUTH_TOKEN",
  "ANTHROPIC_FOUNDRY_API_KEY",
  "AWS_BEARER_TOKEN_BEDROCK",
];
const tokenVariable = "PATCHBAY_GATEWAY_TOKEN";

/** The host's tools that stand in for its own. A model or a skill that uses the old name reaches the new. */
const replaced = { Bash: "shell", Grep: "grep", Glob: "glob", Skill: "skill" };

const postedEvents = [
  "PreToolUse",
  "PostToolUse",
  "PostToolBatch",
  "SubagentStart",
  "SubagentStop",
  "PreCompact",
  "PostCompact",
];

/** Each of the person's hooks has its own limit. */
const hookSeconds = 86_400;

/** These outlast a turn, or move the chat to another mode or folder, where Patchbay could not follow. */
const disallowedTools = [
  "CronCreate",
  "CronDelete",
  "CronList",
  "ScheduleWakeup",
  "Monitor",
  "Workflow",
  "EnterPlanMode",
  "ExitPlanMode",
  "EnterWorktree",
  "ExitWorktree",
];

/** As a permission rule names an absolute path: `//`, forward slashes, and a Windows drive as a folder. */
function rulePath(path: string): string {
  const posix = path.replace(
    /^([a-z]):\\.*/i,
    (all, drive) => `/${drive.toLowerCase()}${all.slice(2).replaceAll("\\", "/")}`,
  );
  return `/${posix.replace(/[[\]*?\\]/g, "\\$&")}`;
}

export const claudeCode: Installable = {
  name: "claude-code",
  title: "Claude Code",
  release: {
    version: "2.1.318",
    packages: [["@agentclientprotocol/claude-agent-acp", "0.101.0"]],
    binary: "@anthropic-ai/claude-agent-sdk-*",
    bytes: 390_000_000,
  },
  keys,
  billing: claudeBilling,
  reportsCost: true,
  mode: "default",
  settings: { files: ["settings.json", "settings.local.json"], format: "json", takenOver },
  hostTools: ["grep", "glob"],
  guidance: `Run commands, search files and load skills with the mcp__${hostEntry}__ tools.`,
  loadsInstructions: [],
  takesSetup: true,
  postsHooks: true,
  readsMentions: true,
  signIn: phrase(
    "Run `claude` in a terminal and sign in there, or set ANTHROPIC_API_KEY and restart Patchbay.",
  ),
  withheldCommands: ["mcp", "model", "effort", "config", "remote-control", "loop", "login", "logout"],
  harmlessTools: [
    "TodoWrite",
    "TaskCreate",
    "TaskUpdate",
    "TaskGet",
    "TaskList",
    "TaskStop",
    "ListAgents",
    "ReportFindings",
  ],

  async confine({ hiddenPaths, ownSettings, setup }, { gateway }) {
    const { env: ownEnv, values } = mergedSettings(ownSettings);
    const hidden = hiddenPaths.map(rulePath).flatMap((path) => [path, `${path}/**`]);
    const post = {
      type: "http",
      url: gateway.hookUrl,
      headers: { Authorization: `Bearer $${tokenVariable}` },
      allowedEnvVars: [tokenVariable],
      timeout: hookSeconds,
    };
    const settings = {
      ...values,
      disableClaudeAiConnectors: true,
      permissions: {
        ask: ["*"],
        deny: hidden.flatMap((path) => [`Read(${path})`, `Edit(${path})`]),
      },
      hooks: Object.fromEntries(postedEvents.map((event) => [event, [{ hooks: [post] }]])),
      env: {
        // With tool search, a definition once loaded stays in requests after its server is switched off.
        ENABLE_TOOL_SEARCH: "false",
        // The dispatch has its own limit, which stands still while a server asks the person something.
        MCP_TOOL_TIMEOUT: String(2 ** 31 - 1),
        CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: "0",
        // The description of `skill` lists the skills.
        CLAUDE_CODE_MAX_MCP_DESCRIPTION_LENGTH: "20000",
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
        // Each would be one more request after a turn, for something that nothing shows.
        CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: "false",
      },
    };
    const options = {
      // So it finds no skill, subagent, plugin, hook, rule or instruction by itself, not even in a deeper folder.
      settingSources: [],
      strictMcpConfig: true,
      allowDangerouslySkipPermissions: false,
      disallowedTools: [...disallowedTools, ...Object.keys(replaced), "PowerShell"],
      toolAliases: Object.fromEntries(
        Object.entries(replaced).map(([own, name]) => [own, `mcp__${hostEntry}__${name}`]),
      ),
      // A snapshot keeps the tools' first descriptions too, and so names skills that have been switched off since.
      systemPrompt: { type: "preset", preset: "claude_code", append: setup?.instructions, snapshot: false },
      agents: setup && claudeSubagents(setup.subagents, gateway.entries),
      // Not in `settings`, which go on the command line.
      env: ownEnv,
      settings,
    };
    // So do headers, where Claude Code expands the variable itself.
    return {
      env: { [tokenVariable]: gateway.token },
      authorization: `Bearer \${${tokenVariable}}`,
      meta: { claudeCode: { options } },
    };
  },
};
