import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync } from "node:fs";
import { Readable, Writable } from "node:stream";
import * as acp from "@agentclientprotocol/sdk/unstable";
import type { AgentOptions, AgentStep } from "./scripted-agent.ts";

const options: AgentOptions = JSON.parse(process.argv[2] ?? "{}");
if (process.argv[3] === "cli") {
  console.log(options.listing ?? "[]");
  process.exit(0);
}

if (process.argv[3] === "--cli") {
  console.log(JSON.stringify({ subscriptionType: options.subscription }));
  process.exit(0);
}

function record(event: string, params: unknown): void {
  if (options.log) appendFileSync(options.log, `${JSON.stringify({ event, pid: process.pid, params })}\n`);
}
record("start", process.env);

const select = (id: string, ...values: [string, ...string[]]) => ({
  type: "select" as const,
  id,
  name: id,
  category: id,
  currentValue: values[0],
  options: values.map((value) => ({ value, name: value })),
});
const configOptions = [
  select("mode", "auto", "default", "read-only", "agent-full-access"),
  select("model", "large", "small"),
  select("thought_level", "medium", "high", "extreme"),
];
const availableCommands = ["review", "mcp"].map((name) => ({ name, description: `Runs ${name}` }));
const agentCapabilities = options.capabilities ?? {
  mcpCapabilities: { http: true },
  sessionCapabilities: { resume: {} },
};
let servers: acp.McpServer[] = [];
let stop = () => {};

function open(
  method: string,
  params: { mcpServers?: acp.McpServer[] },
  sessionId: string,
  client: acp.AgentContext,
) {
  record(method, params);
  servers = params.mcpServers ?? [];
  if (existsSync(options.signedOutIf ?? "")) throw acp.RequestError.authRequired();
  void client.notify("session/update", {
    sessionId,
    update: { sessionUpdate: "available_commands_update", availableCommands },
  });
  return { sessionId, configOptions };
}

async function play(
  steps: AgentStep[],
  sessionId: string,
  client: acp.AgentContext,
): Promise<acp.StopReason> {
  for (const step of steps) {
    if (step === "crash") {
      console.error(`Out of cheese. Key: ${process.env.ANTHROPIC_API_KEY}`);
      process.exit(3);
    }
    if (step === "freeze") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    else if (step === "stall") await new Promise(() => {});
    else if (step === "wait") {
      return new Promise((resolve) => {
        stop = () => resolve("cancelled");
      });
    } else if ("update" in step)
      await client.notify<unknown>("session/update", { sessionId, update: step.update });
    else if ("log" in step) console.error(step.log);
    else if ("fail" in step) throw new acp.RequestError(step.fail.code, step.fail.message, step.fail.data);
    else if ("mcp" in step) {
      const [entry, tool, rawInput = {}] = step.mcp;
      const call = { toolCallId: randomUUID(), title: `${entry}_${tool}`, rawInput };
      const tell = (sessionUpdate: string, status: string) => ({
        update: { ...call, sessionUpdate, status },
      });
      await play([tell("tool_call", "in_progress")], sessionId, client);
      const server = servers.find(({ name }) => name === entry);
      const allowed = server && (await ask(call, sessionId, client)) === "allow_once";
      const text = allowed
        ? await (await import("./call-server.ts")).callServer(server, tool, rawInput)
        : "not called";
      await play([tell("tool_call_update", allowed ? "completed" : "failed"), say(text)], sessionId, client);
    } else await play([say(await ask(step.ask, sessionId, client))], sessionId, client);
  }
  return "end_turn";
}

async function ask(
  toolCall: acp.ToolCallUpdate,
  sessionId: string,
  client: acp.AgentContext,
): Promise<string> {
  const kinds = ["allow_always", "allow_once", "reject_once"] as const;
  const offered = kinds.map((kind) => ({ kind, optionId: kind, name: kind }));
  const request: acp.RequestPermissionRequest = { sessionId, toolCall, options: offered };
  const { outcome } = await client.request("session/request_permission", request);
  return "optionId" in outcome ? outcome.optionId : "cancelled";
}

const say = (text: string) => ({
  update: { sessionUpdate: "agent_message_chunk", content: { type: "text", text } },
});

acp
  .agent({ name: "scripted" })
  .onRequest("initialize", () => ({ protocolVersion: 1, agentCapabilities }))
  .onRequest("session/new", ({ method, params, client }) => open(method, params, randomUUID(), client))
  .onRequest("session/resume", ({ method, params, client }) => {
    if (existsSync(options.forgetfulIf ?? "")) throw acp.RequestError.resourceNotFound();
    return open(method, params, params.sessionId, client);
  })
  .onRequest("session/load", async ({ method, params, client }) => {
    if (existsSync(options.forgetfulIf ?? "")) throw acp.RequestError.internalError();
    await play([say("an earlier reply")], params.sessionId, client);
    return open(method, params, params.sessionId, client);
  })
  .onRequest("session/set_config_option", ({ method, params }) => {
    record(method, params);
    const setting = configOptions.find(({ id }) => id === params.configId);
    const chosen = setting?.options.find(({ value }) => value === params.value);
    if (!setting || !chosen) throw acp.RequestError.invalidParams();
    if (!options.ignoreMode) setting.currentValue = chosen.value;
    return { configOptions };
  })
  .onRequest("session/prompt", async ({ method, params, client }) => {
    record(method, params);
    const texts = params.prompt.flatMap((block) => (block.type === "text" ? block.text : []));
    const text = texts.find((each) => !each.startsWith("<earlier-conversation>")) ?? "";
    const answer = (text.startsWith("You summarize") && options.summary) || `heard: ${text}`;
    const script = text.replace(/^Your task:\n/, "");
    const steps: AgentStep[] = script.startsWith("[") ? JSON.parse(script) : [say(answer)];
    return { stopReason: await play(steps, params.sessionId, client) };
  })
  .onNotification("session/cancel", () => stop())
  .connect(
    acp.ndJsonStream(
      Writable.toWeb(process.stdout),
      Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>,
    ),
  )
  .closed.then(() => process.exit(0));
