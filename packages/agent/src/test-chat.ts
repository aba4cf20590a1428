import { randomUUID } from "node:crypto";
import { dirname, join } from "node:path";
import { english, messageOf, type Phrase, type ProviderType } from "@patchbay/contract";
import {
  type Access,
  type EngineEvent,
  interruptedText,
  noInstructions,
  type PersonMessage,
  Refusal,
  type Reporter,
  type ServerOffer,
  type Tool,
  type ToolCall,
  type ToolResult,
  type Turn,
  textResult,
} from "@patchbay/engine";
import { isInside, Processes } from "@patchbay/system";
import { createScratch } from "@patchbay/testkit";
import { type ModelOptions, type ModelRequest, startModel } from "@patchbay/testkit/model";
import { expect, onTestFinished } from "vitest";
import { createBuiltinEngine } from "./index.ts";
import type { Timing } from "./loop/retry.ts";

export const testKey = "dummy-key-4711";

/** A 1×1 PNG. */
export const pixel =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

type Ran = { call: ToolCall; result: ToolResult };

/** Stands in for the host's. It asks, and runs nothing. */
const shell: Tool = {
  name: "shell",
  description: "Runs a command",
  inputSchema: { type: "object" },
  async call(input, { authorize }) {
    await authorize({ kind: "shell", command: JSON.stringify(input) });
    return textResult("ran");
  },
};

/** For tests: a chat with an in-memory host, a real engine and a scripted model. It ends with the test. */
export async function openChat(
  type: ProviderType = "openai-compatible",
  timing: Partial<Timing> = {},
  options: ModelOptions = {},
) {
  const scratch = createScratch();
  const model = await startModel({
    apiKey: testKey,
    rules: type === "openai-compatible" ? ["alternates"] : [],
    ...options,
  });
  const processes = new Processes();
  onTestFinished(async () => {
    await Promise.all([model.close(), processes.close()]);
    scratch.remove();
  });
  let running = new AbortController();

  const chat = {
    scratch,
    model,
    provider: { id: "test", type, baseURL: model.baseURL, apiKey: testKey },
    offer: { servers: [], tools: [] } as ServerOffer,
    instructions: noInstructions,
    /** Sets the project's instructions, by file. One in a folder holds for what is in that folder. */
    instruct(files: Record<string, string>) {
      const all = Object.entries(files).map(([name, text]) => ({
        file: join(scratch.workspace, name),
        name,
        scope: "project" as const,
        text,
        ...(name.includes("/") && { appliesTo: dirname(name) }),
      }));
      chat.instructions = {
        ...noInstructions,
        standing: all.filter(({ appliesTo }) => !appliesTo),
        at: async (path) => all.filter(({ appliesTo, file }) => appliesTo && isInside(dirname(file), path)),
      };
    },
    /** As JSON, so that each turn starts as after a restart. */
    stored: [] as string[],
    events: [] as EngineEvent[],
    steering: [] as PersonMessage[],
    /** By the id of the `task` call. */
    workers: new Map<string, { events: EngineEvent[]; ran: Ran[] }>(),
    accesses: [] as Access[],
    ran: [] as Ran[],
    authorize: async (_access: Access) => {},
    serve: async (name: string, _input: unknown) => textResult(`${name} answered`),
    stop: () => running.abort(),
    items: (kind: string) =>
      chat.events.flatMap((event) => (event.type === "item" && event.body.kind === kind ? [event.body] : [])),

    send(message: string, overrides: Partial<Turn> = {}) {
      running = new AbortController();
      // A new engine for each turn shows that it keeps nothing outside the history.
      const engine = createBuiltinEngine({ processes, timing: { firstRetryMs: 1, ...timing } });
      return engine.run({ ...turnFor(message, running.signal), ...overrides }, running.signal);
    },

    /** Has the model make one call, and returns its result with the text that the model then received. */
    async call(name: string, input: unknown, overrides: Partial<Turn> = {}) {
      model.push({ calls: [{ name, input }] });
      await chat.send("go", overrides);
      return { ...chat.ran.at(-1)?.result, text: model.requests.at(-1)?.messages.at(-1)?.text };
    },
  };

  function turnFor(message: string, signal: AbortSignal): Turn {
    return {
      message,
      attachments: [],
      messageId: randomUUID(),
      agentId: "chat",
      earlier: [],
      notes: [],
      history: chat.stored.map((entry) => JSON.parse(entry)),
      workspace: scratch.workspace,
      permission: "ask",
      provider: chat.provider,
      model: "scripted",
      modelFacts: {},
      otherModel: async (model) => ({ provider: chat.provider, model, modelFacts: {} }),
      setup: { skills: [], subagents: [], instructions: chat.instructions, everySkill: async () => [] },
      ownPort: async () => 0,
      commandTools: [shell],
      authorizeUnasked: (access) => chat.authorize(access),
      checkout: async () => undefined,
      steering: async () => chat.steering.splice(0),
      servers: {
        offer: async () => chat.offer,
        async call(name, input) {
          if (!chat.offer.tools.some((tool) => tool.name === name))
            throw new Refusal(`${name} is not available`);
          return chat.serve(name, input);
        },
      },
      extras: { tools: [], instructions: [] },
      env: { PATH: scratch.env.PATH ?? "", HOME: scratch.userHome },
      hiddenPaths: [],
      maySearch: () => true,
      mask: (text) => text,
      outputFolder: join(scratch.home, "output"),
      ...reporterFor(chat, signal),
      delegate: () => Promise.reject(new Refusal("This host has one engine.")),
      worker(callId) {
        const record = { events: [], ran: [] };
        chat.workers.set(callId, record);
        return reporterFor(record, signal);
      },
    };
  }

  function reporterFor(record: { events: EngineEvent[]; ran: Ran[] }, signal: AbortSignal): Reporter {
    const stopped = new Promise<never>((_, reject) =>
      signal.addEventListener("abort", () => reject(new Error(interruptedText))),
    );
    stopped.catch(() => {});
    return {
      async emit(event) {
        record.events.push(event);
        if (event.type === "history")
          chat.stored.push(...event.entries.map((entry) => JSON.stringify(entry)));
      },
      async runTool(call, work) {
        const authorize = (access: Access) => {
          chat.accesses.push(access);
          return chat.authorize(access);
        };
        const working = work({
          id: randomUUID(),
          signal,
          authorize,
          progress() {},
          output() {},
          elicit: async () => ({ action: "cancel" }),
        });
        const result = await Promise.race([working, stopped]).catch((error) =>
          textResult(messageOf(error), { isError: true }),
        );
        record.ran.push({ call, result });
        return result;
      },
    };
  }
  return chat;
}

/** An offer of servers that each have one tool, `find`. */
export function offerOf(...ids: string[]): ServerOffer {
  return {
    servers: ids.map((id) => ({ id, starting: false })),
    tools: ids.map((server) => ({
      name: `mcp__${server}__find`,
      description: "Finds things",
      inputSchema: { type: "object" },
      origin: { server, tool: "find" },
    })),
  };
}

export function texts(request: ModelRequest, role: string): string[] {
  return request.messages.filter((message) => message.role === role).map((message) => message.text);
}

/** Matches the outcome of a turn that failed with these words. */
export function failed(words: RegExp) {
  return expect.objectContaining({
    outcome: "failed",
    reason: expect.toSatisfy((reason: Phrase) => words.test(english(reason)), String(words)),
  });
}
