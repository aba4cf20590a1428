import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { anthropic } from "./anthropic.ts";
import { bedrock } from "./bedrock.ts";
import { chatCompletions } from "./chat-completions.ts";
import type { Dialect, Failure } from "./dialect.ts";
import { listenAnew } from "./fresh-port.ts";
import { google } from "./google.ts";
import { checkHouseRules, type HouseRule } from "./house-rules.ts";
import { describeLocally, type LocalServerOptions } from "./local-server.ts";
import { ollama } from "./ollama.ts";
import { perform, sendFailure, sendJson, tokensIn, toReply } from "./perform.ts";
import { responses } from "./responses.ts";
import { check } from "./rules.ts";
import { asksForTitle, type ModelRequest, type Step } from "./script.ts";
import { type Recording, type Transcript, transcribers } from "./transcription.ts";

/** A type of provider for each of the main APIs. */
export const apiTypes = ["anthropic", "openai", "google", "openai-compatible"] as const;

export { type ModelRequest, personSaid, type Step } from "./script.ts";
export type { Recording, Transcript } from "./transcription.ts";

export interface ScriptedModel {
  /** On loopback, ending in /v1. It serves every type of provider. */
  baseURL: string;
  /** Every request for a reply, refused ones included. Listing models is not recorded. */
  requests: ModelRequest[];
  push(...steps: Step[]): void;
  /** Requests for a chat's title. They come at no fixed time, so they are not among `requests` and take no step. */
  titleRequests: ModelRequest[];
  /** What the next of those get. With none left the answer is empty and free, and the chat keeps its title. */
  pushTitle(...steps: Step[]): void;
  /** Every recording sent to be transcribed, through OpenAI's API or Google's. */
  recordings: Recording[];
  /** What the next recordings say. With none left, a recording says "ok". */
  pushTranscript(...transcripts: Transcript[]): void;
  close(): Promise<void>;
}

export interface ModelOptions {
  /** Asked when no pushed step is left. Without it the model says "ok". */
  script?: (request: ModelRequest) => Step | Promise<Step>;
  apiKey?: string;
  models?: string[];
  /** A request of more tokens than this is refused, in the words of its API. */
  contextWindow?: number;
  rules?: HouseRule[];
  /** Read at each request, so a test can change it. */
  local?: LocalServerOptions;
}

export async function startModel(options: ModelOptions = {}): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const steps: Step[] = [];
  const titleRequests: ModelRequest[] = [];
  const titles: Step[] = [];
  const recordings: Recording[] = [];
  const transcripts: Transcript[] = [];

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(incoming.url ?? "/", "http://127.0.0.1");
    const described =
      options.local && describeLocally(options.local, pathname, options.models ?? ["scripted"]);
    if (described) return sendJson(response, 200, described);
    const transcriber = incoming.method === "POST" ? transcribers[pathname] : undefined;
    const dialect = transcriber?.dialect ?? dialectFor(incoming, pathname);
    if (!dialect) return sendJson(response, 404, { error: { message: `No route for ${pathname}` } });
    const { headers } = incoming;
    const wrongKey = options.apiKey !== undefined && dialect.key(headers) !== options.apiKey;
    if (wrongKey && (incoming.method === "GET" || transcriber))
      return sendFailure(response, dialect, dialect.wrongKey);
    if (incoming.method === "GET")
      return sendJson(response, 200, dialect.list(options.models ?? ["scripted"], searchParams));
    if (transcriber) {
      recordings.push(await transcriber.read(incoming));
      const { text = "ok", error, hold } = transcripts.shift() ?? {};
      await hold;
      if (error) return sendFailure(response, dialect, { message: "Scripted failure", ...error });
      return sendJson(response, 200, transcriber.answer(text));
    }

    const raw = await text(incoming);
    const unread = { body: {}, model: "", tools: [], system: "", messages: [] };
    const request: ModelRequest = { dialect: dialect.name, raw, headers, ...unread };
    const invalid = readInto(request, dialect, pathname, options.rules ?? []);
    const { contextWindow = Infinity } = options;
    const overflow =
      tokensIn(raw) > contextWindow ? dialect.overflow(tokensIn(raw), contextWindow) : undefined;
    const failure = wrongKey ? dialect.wrongKey : (invalid ?? overflow);
    const forTitle = asksForTitle(raw);
    const id = String((forTitle ? titleRequests : requests).push(request));
    if (failure) {
      request.rejected = failure.message;
      return sendFailure(response, dialect, failure);
    }
    const step = forTitle
      ? (titles.shift() ?? { usage: { input: 0, output: 0 } })
      : (takeStep(steps, request) ?? (await options.script?.(request)) ?? { text: "ok" });
    await perform(response, dialect, step, toReply(step, request, id));
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error: unknown) => {
      // A 400, so that a broken script fails its test at once and is not retried.
      if (response.headersSent) response.destroy();
      else sendJson(response, 400, { error: { message: `The script failed: ${error}` } });
    });
  });
  await listenAnew(server);
  return {
    baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    push: (...more) => void steps.push(...more),
    titleRequests,
    pushTitle: (...more) => void titles.push(...more),
    recordings,
    pushTranscript: (...more) => void transcripts.push(...more),
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}

function takeStep(steps: Step[], { messages }: ModelRequest): Step | undefined {
  const own = steps.findIndex((step) => step.prompt === messages[0]?.text);
  const index = own >= 0 ? own : steps.findIndex((step) => step.prompt === undefined);
  return index >= 0 ? steps.splice(index, 1)[0] : undefined;
}

function dialectFor({ method, headers }: IncomingMessage, path: string): Dialect | undefined {
  if (method === "GET" && path === "/v1/models")
    return "anthropic-version" in headers ? anthropic : "x-goog-api-key" in headers ? google : responses;
  if (method !== "POST") return undefined;
  if (path === "/v1/messages") return anthropic;
  if (path === "/v1/responses") return responses;
  if (path === "/v1/chat/completions") return chatCompletions;
  if (path === "/api/chat") return ollama;
  if (path.endsWith("/converse-stream")) return bedrock;
  return /^\/v1\/models\/.+:streamGenerateContent$/.test(path) ? google : undefined;
}

function readInto(
  request: ModelRequest,
  dialect: Dialect,
  path: string,
  rules: HouseRule[],
): Failure | undefined {
  try {
    request.body = JSON.parse(request.raw, (key, value) => {
      const whole = key.isWellFormed() && (typeof value !== "string" || value.isWellFormed());
      check(whole, "The request body is not valid JSON: it has a lone surrogate");
      return value;
    });
    Object.assign(request, dialect.read(request.body, path));
    checkHouseRules(request.body, rules);
    return undefined;
  } catch (error) {
    return { status: 400, message: error instanceof z.ZodError ? z.prettifyError(error) : String(error) };
  }
}
