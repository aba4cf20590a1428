import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { adapters } from "@patchbay/acp/adapters";
import { Installer } from "@patchbay/acp/install";
import type { AgentStart, ApprovalDecision, EngineName } from "@patchbay/contract";
import { definedVariables, Processes } from "@patchbay/system";
import { type EngineModel, startEngineModel, startTripwire } from "@patchbay/testkit/engines";
import type { Step } from "@patchbay/testkit/model";
import { expect, onTestFinished } from "vitest";
import { call, openWorld, type WorldOptions } from "../../testing/world.ts";

const cache = fileURLToPath(new URL("../../../../../.cache/engines", import.meta.url));

/** The only step that uses the network, and so the only one that gets this machine's environment, for npm's sake. */
export async function installNamed(names: string[]): Promise<void> {
  const processes = new Processes();
  const installer = new Installer(cache, processes);
  const options = {
    env: definedVariables(process.env),
    signal: new AbortController().signal,
    onProgress() {},
  };
  try {
    for (const adapter of adapters.filter(({ name }) => names.includes(name)))
      await installer.install(adapter, options);
  } finally {
    await processes.close();
  }
}

/** Codex's model calls its tools from a script. */
export const script = (code: string): Step => call("exec", `text(${code})`);

/** How each engine's model does the same things. */
export const moves = {
  "claude-code": {
    mcp: (server: string, text: string) => call(`mcp__pb_${server}__echo`, { text }),
    /** Its request lists its tools, so it has nothing to look up. */
    lookAround: [],
    shell: (command: string) => call("Bash", { command }),
    read: (file_path: string) => call("Read", { file_path }),
    grep: (pattern: string) => call("Grep", { pattern, output_mode: "content" }),
    skill: (skill: string) => call("Skill", { skill }),
    delegate: (prompt: string, subagent_type = "general-purpose") =>
      call("Agent", { description: "errand", prompt, subagent_type }),
    create: (file_path: string, content: string) => call("Write", { file_path, content: `${content}\n` }),
  },
  codex: {
    mcp: (server: string, text: string) =>
      script(`await tools.mcp__pb_${server}__echo(${JSON.stringify({ text })})`),
    lookAround: [script("ALL_TOOLS.map((tool) => tool.name).join(' ')")],
    shell: (command: string) => call("mcp__patchbay.shell", { command }),
    read: (path: string) => call("mcp__patchbay.read", { path }),
    grep: (pattern: string) => call("mcp__patchbay.grep", { pattern }),
    skill: (name: string) => call("mcp__patchbay.skill", { name }),
    delegate: (prompt: string, subagent = "general-purpose") =>
      call("mcp__patchbay.task", { description: "errand", prompt, subagent }),
    create: (path: string, content: string) =>
      script(
        `await tools.apply_patch(${JSON.stringify(`*** Begin Patch\n*** Add File: ${path}\n+${content}\n*** End Patch`)})`,
      ),
  },
};

/** The engines that run in the workspace, with file tools of their own. */
export const inWorkspace = Object.keys(moves) as (keyof typeof moves)[];

export const installEngines = () => installNamed(inWorkspace);

/** The MCP tools that the model could call in its latest request, which has to follow `lookAround`. */
export function visibleTools(engine: EngineName, { requests }: EngineModel): string[] {
  const last = requests.at(-1);
  const tools: { name: string }[] = JSON.parse(last?.raw ?? "{}").tools ?? [];
  const names =
    engine === "codex" ? (last?.results.at(-1)?.split(/\s+/) ?? []) : tools.map(({ name }) => name);
  // Without its own tools too, the list would prove nothing.
  expect(names).toContain(engine === "codex" ? "apply_patch" : "Edit");
  return names.filter((name) => name.startsWith("mcp__pb_")).sort();
}

/** Without this, Codex fetches its plugin catalog as it starts, before it has a session's settings. */
export const codexOffline = "[features]\nplugins = false\n[analytics]\nenabled = false\n";

/** A host with the real engines installed, pointed at one scripted model. Any other connection fails the test. */
export async function openEngineWorld(options: WorldOptions = {}) {
  const [llm, tripwire] = [await startEngineModel(), await startTripwire()];
  onTestFinished(async () => {
    tripwire.close();
    await llm.close();
    expect(tripwire.attempts).toEqual([]);
  });
  const mock = { name: "mock", base_url: `${llm.origin}/v1`, wire_api: "responses", env_key: "MOCK_KEY" };
  const engines = {
    "claude-code": {
      env: {
        ANTHROPIC_BASE_URL: llm.origin,
        ANTHROPIC_API_KEY: "dummy",
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      },
    },
    codex: {
      env: {
        MOCK_KEY: "dummy",
        MODEL_PROVIDER: "mock",
        CODEX_CONFIG: JSON.stringify({ model_provider: "mock", model_providers: { mock } }),
      },
    },
    gemini: { env: { GOOGLE_GEMINI_BASE_URL: llm.origin, GEMINI_MODEL: "gemini-2.5-pro" } },
  };
  const world = await openWorld({
    ...options,
    env: { ...options.env, ...tripwire.env },
    settings: { engines, ...options.settings },
  });
  symlinkSync(cache, join(world.scratch.home, "engines"), "junction");
  world.scratch.write("user/.codex/config.toml", codexOffline);

  /** Answers the question that the chat stops on next, and returns its item. */
  async function answer(id: string, decision: ApprovalDecision) {
    const item = await world.approval(id);
    await world.api.agents.approve({ id, approvalId: item?.approval?.id ?? "", decision });
    await expect
      .poll(async () => (await world.items(id, "tool")).map((each) => each.approval?.id))
      .not.toContain(item?.approval?.id);
    return item;
  }

  /** Starts a chat, trusts its folder, and returns at once. */
  async function trusted(start: Partial<AgentStart>): Promise<string> {
    const id = await world.begin(start);
    expect((await answer(id, "once"))?.name).toBe("trust_folder");
    return id;
  }

  /** Waits for the turn's end, which has to be a clean one. */
  async function finish(id: string): Promise<void> {
    await expect
      .poll(async () => (await world.api.agents.get({ id })).agent.status, { timeout: 120_000 })
      .not.toBe("running");
    expect((await world.items(id, "tool")).filter((item) => item.approval)).toEqual([]);
    expect((await world.items(id, "notice")).filter(({ level }) => level === "error")).toEqual([]);
    expect((await world.items(id, "turn-end")).at(-1)?.outcome).toBe("done");
  }

  async function say(id: string, message: string, ...steps: Parameters<EngineModel["push"]>): Promise<void> {
    llm.push(...steps);
    await world.api.agents.send({ id, message });
    await finish(id);
  }

  return { world, llm, engines, tripwire, answer, trusted, finish, say };
}
