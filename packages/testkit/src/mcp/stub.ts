import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { writeMarker } from "./marker.ts";

export interface StubOptions {
  /** A file that records each start, call and cancellation. Read it with `readMarker`. */
  marker?: string;
  /** Each takes `{ text }` and answers `echo: ${text}`. The default is one, "echo". */
  tools?: string[];
  /** Those of `tools` that carry `readOnlyHint`. */
  readOnly?: string[];
  /** A JSON file of tools to list exactly as written, instead. If it has changed, a call sends `list_changed`. */
  toolsFile?: string;
  /** A JSON file with the result of every call. */
  resultFile?: string;
  pageSize?: number;
  /** The last page leads back to the first. */
  endlessPages?: boolean;
  instructions?: string;
  /** Offers the prompt "review", with the arguments `file` (required) and `focus`: "Review FILE for FOCUS". */
  prompt?: boolean;
  /** Prompts to list exactly as written, instead. */
  prompts?: object[];
  /** Offers the resource "stub://note", which reads "a note". */
  resource?: boolean;
  /** A JSON file with the `text` and `_meta` of an MCP App's page, which every `ui://` address reads. */
  pageFile?: string;

  /** Fields of its answer to `initialize`, in place of the usual ones. */
  greeting?: object;
  /** Fields that every answer has besides its own, such as `{ error: null }`. */
  envelope?: object;
  /** Every call is answered with this error. */
  error?: unknown;
  /** Never answers. */
  hang?: boolean;
  /** Exits at once, with code 1. */
  exit?: boolean;
  /** Exits at once if this file exists. */
  exitIf?: string;
  /** Waits this long before its first answer. */
  delayMs?: number;
  /** Answers nothing until this file exists. */
  startWhen?: string;
  /** Exits on a method that it does not know, as some old servers do. */
  exitOnUnknown?: boolean;
  /** Printed at the start, to both stdout and stderr, `bannerTimes` times. */
  banner?: string;
  bannerTimes?: number;

  /** A call is recorded, then held until this file exists. */
  holdUntil?: string;
  /** Progress messages that each call sends first. */
  progress?: string[];
  /** Each call asks this of the person and answers `elicited: ${JSON}`. True is a form with one field, `name`. */
  elicit?: true | Record<string, unknown>;
  /** Each call asks for the client's roots and answers `roots: ${JSON}`. */
  roots?: boolean;
  /** Stands for a browser: each call fetches the address in `text`, and answers with the page. */
  fetches?: boolean;
  /** The tool whose call is recorded and then kills the server. */
  crashOn?: string;
}

export interface Message {
  id?: string | number;
  method?: string;
  params?: {
    name?: string;
    uri?: string;
    cursor?: string;
    arguments?: Record<string, unknown>;
    _meta?: { progressToken?: string | number };
  };
  result?: unknown;
  error?: unknown;
}

/** The transport's side of one request. */
export interface Peer {
  send(message: object): void;
  crash(): void;
}

const nameForm = {
  message: "What is your name?",
  requestedSchema: { type: "object", properties: { name: { type: "string" } }, required: ["name"] },
};
const reviewPrompt = {
  name: "review",
  description: "Review a file",
  arguments: [{ name: "file", required: true }, { name: "focus" }],
};

export async function untilExists(file: string | undefined): Promise<void> {
  while (file && !existsSync(file)) await sleep(10, undefined, { ref: false });
}

/** An integer too long for a double is read as `{ digits }`, so that a marker shows what arrived. */
export function parseMessage(text: string): Message {
  return JSON.parse(text, (_key, value: unknown, { source }: { source?: string } = {}) =>
    Number.isInteger(value) && !Number.isSafeInteger(value) ? { digits: source } : value,
  );
}

/** Written without the SDK, which would refuse to send much of what tests need. */
export function createStub(options: StubOptions): (message: Message, peer: Peer) => Promise<void> {
  const questions = new Map<Message["id"], (answer: unknown) => void>();
  let lastListed = "";

  const tools = (): unknown[] =>
    options.toolsFile
      ? JSON.parse(readFileSync(options.toolsFile, "utf8"))
      : (options.tools ?? ["echo"]).map((name) => ({
          name,
          description: `Echoes its text (${name})`,
          inputSchema: { type: "object", properties: { text: { type: "string" } } },
          annotations: options.readOnly?.includes(name) ? { readOnlyHint: true } : undefined,
        }));

  function listTools(cursor: string | undefined) {
    const all = tools();
    lastListed = JSON.stringify(all);
    const start = Number(cursor ?? 0);
    const end = start + (options.pageSize ?? all.length);
    const afterLast = options.endlessPages ? "0" : undefined;
    return { tools: all.slice(start, end), nextCursor: end < all.length ? String(end) : afterLast };
  }

  async function callTool({ params = {} }: Message, { send, crash }: Peer) {
    writeMarker(options.marker, { event: "call", tool: params.name, input: params.arguments });
    if (params.name === options.crashOn) return new Promise(() => crash());
    for (const [progress, message] of (options.progress ?? []).entries())
      send({ method: "notifications/progress", params: { ...params._meta, progress, message } });
    await untilExists(options.holdUntil);
    if (JSON.stringify(tools()) !== lastListed) send({ method: "notifications/tools/list_changed" });
    if (options.resultFile) return JSON.parse(readFileSync(options.resultFile, "utf8"));
    if (options.fetches) {
      const text = await fetch(String(params.arguments?.text)).then((page) => page.text(), String);
      return { content: [{ type: "text", text }] };
    }
    if (!options.elicit && !options.roots)
      return { content: [{ type: "text", text: `echo: ${params.arguments?.text}` }] };

    const id = `question-${questions.size}`;
    const answer = new Promise((resolve) => questions.set(id, resolve));
    if (options.roots) send({ id, method: "roots/list" });
    else
      send({ id, method: "elicitation/create", params: options.elicit === true ? nameForm : options.elicit });
    const text = `${options.roots ? "roots" : "elicited"}: ${JSON.stringify(await answer)}`;
    return { content: [{ type: "text", text }] };
  }

  function resultOf(message: Message, peer: Peer): unknown {
    const { method, params = {} } = message;
    switch (method) {
      case "initialize":
        return {
          protocolVersion: "2025-11-25",
          serverInfo: { name: "stub", version: "1.0.0" },
          instructions: options.instructions,
          capabilities: {
            tools: { listChanged: true },
            ...((options.prompt || options.prompts) && { prompts: {} }),
            ...((options.resource || options.pageFile) && { resources: {} }),
          },
          ...options.greeting,
        };
      case "tools/list":
        return listTools(params.cursor);
      case "tools/call":
        return callTool(message, peer);
      case "prompts/list":
        return { prompts: options.prompts ?? [reviewPrompt] };
      case "prompts/get": {
        writeMarker(options.marker, { event: "call", tool: method, input: params.arguments });
        const text = `Review ${params.arguments?.file} for ${params.arguments?.focus ?? "anything"}`;
        return { messages: [{ role: "user", content: { type: "text", text } }] };
      }
      case "resources/list":
        return { resources: [{ uri: "stub://note", name: "note" }] };
      case "resources/read":
        writeMarker(options.marker, { event: "call", tool: method, input: params.uri });
        if (options.pageFile && params.uri?.startsWith("ui://")) {
          const page = JSON.parse(readFileSync(options.pageFile, "utf8"));
          return { contents: [{ uri: params.uri, mimeType: "text/html;profile=mcp-app", ...page }] };
        }
        return { contents: [{ uri: params.uri, text: "a note" }] };
    }
  }

  return async (message, peer) => {
    const { id, method } = message;
    if (options.hang) return;
    if (method === "notifications/cancelled") writeMarker(options.marker, { event: "cancel" });
    if (method === undefined) return questions.get(id)?.(message.result ?? message.error);
    if (id === undefined) return;
    const answer = (fields: object) => peer.send({ ...options.envelope, id, ...fields });
    if (options.error && method === "tools/call") return void answer({ error: options.error });
    const result = await resultOf(message, peer);
    if (result !== undefined) answer({ result });
    else if (options.exitOnUnknown) peer.crash();
    else answer({ error: { code: -32601, message: "Method not found" } });
  };
}
