import { join } from "node:path";
import type { Scratch } from "@patchbay/testkit";
import type { Step } from "@patchbay/testkit/model";
import { root } from "../../command.ts";
import { installed } from "./install.ts";
import type { Server } from "./servers.ts";

/** An agent with its default settings, but for telemetry and updates, and with the servers' tools approved. */
export interface Program {
  /** For one headless prompt. */
  command: [string, ...string[]];
  /** Writes its configuration, and returns what it needs in its environment. */
  setUp(scratch: Scratch, modelOrigin: string, servers: Server[]): Record<string, string>;
  /** The steps that it needs before it can call a tool. */
  load(tool: string): Step[];
  call(tool: string, input: object): Step;
}

export const cli: [string, string] = [process.execPath, join(root, "apps/cli/dist/patchbay.mjs")];
export const prompt = "Say ok.";

const key = "dummy-key";
const call = (name: string, input: unknown): Step => ({ calls: [{ name, input }] });
const mcpServers = (servers: Server[]) =>
  Object.fromEntries(servers.map(({ name, ...rest }) => [name, rest]));

const patchbay: Program = {
  command: [...cli, "run", "--permission", "full", prompt],
  setUp(scratch, origin, servers) {
    const providers = { mock: { type: "openai-compatible", baseURL: `${origin}/v1` } };
    scratch.write("patchbay/settings.json", { model: "mock/mock", providers });
    scratch.write("patchbay/mcp.json", { mcpServers: mcpServers(servers) });
    return {};
  },
  load: () => [],
  call,
};

const claude: Program = {
  command: [installed("peers", "claude"), "-p", prompt],
  setUp(scratch, origin, servers) {
    scratch.write("user/.claude.json", { hasCompletedOnboarding: true, mcpServers: mcpServers(servers) });
    const allow = servers.map(({ name }) => `mcp__${name}`);
    scratch.write("user/.claude/settings.json", { permissions: { allow } });
    return {
      ANTHROPIC_BASE_URL: origin,
      ANTHROPIC_API_KEY: key,
      CLAUDE_CODE_TMPDIR: join(scratch.root, "tmp"),
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_AUTOUPDATER: "1",
    };
  },
  load: (tool) => [call("ToolSearch", { query: `select:${tool}` })],
  call,
};

const codex: Program = {
  command: [installed("peers", "codex"), "exec", prompt],
  setUp(scratch, origin, servers) {
    const table = (name: string, fields: object) => [
      `[${name}]`,
      ...Object.entries(fields).map(([field, value]) => `${field} = ${JSON.stringify(value)}`),
    ];
    const provider = {
      name: "mock",
      base_url: `${origin}/v1`,
      env_key: "MOCK_API_KEY",
      wire_api: "responses",
    };
    const lines = [
      'model_provider = "mock"',
      "check_for_update_on_startup = false",
      ...table("analytics", { enabled: false }),
      ...table("feedback", { enabled: false }),
      ...table("model_providers.mock", provider),
      ...servers.flatMap(({ name, command, args, env = {} }) => [
        ...table(`mcp_servers.${name}`, { command, args, default_tools_approval_mode: "approve" }),
        ...table(`mcp_servers.${name}.env`, env),
      ]),
    ];
    scratch.write("user/.codex/config.toml", lines.join("\n"));
    return { MOCK_API_KEY: key };
  },
  load: () => [],
  // Its default model reaches MCP tools through a JavaScript tool.
  call: (tool, input) => call("exec", `text(await tools.${tool}(${JSON.stringify(input)}))`),
};

export const programs = { patchbay, claude, codex };
