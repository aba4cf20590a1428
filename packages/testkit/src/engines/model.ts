import type { IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { listen } from "../mcp/loopback.ts";
import { anthropic } from "../model/anthropic.ts";
import { chatCompletions } from "../model/chat-completions.ts";
import { type Dialect, typed } from "../model/dialect.ts";
import { google } from "../model/google.ts";
import { perform, sendJson, toReply } from "../model/perform.ts";
import { responses } from "../model/responses.ts";
import type { Step } from "../model/script.ts";

export interface EngineRequest {
  raw: string;
  headers: IncomingHttpHeaders;
  model: string;
  /** The text of each tool result, oldest first. */
  results: string[];
  /** By `performance.now()`: when it began to arrive, and when its answer was written. */
  arrivedAt: number;
  answeredAt?: number;
}

export interface EngineModel {
  /** Without /v1. */
  origin: string;
  /** The conversation's requests, without those that an engine makes on the side, such as for a title. */
  requests: EngineRequest[];
  sideRequests: EngineRequest[];
  /** A function decides its step when its request comes. With no step left the model says "ok". */
  push(...steps: (Step | ((request: EngineRequest) => Step))[]): void;
  close(): Promise<void>;
}

const Texts = z.union([
  z.string(),
  z
    .array(z.object({ text: z.string().default("") }))
    .transform((parts) => parts.map((it) => it.text).join("\n")),
]);
const Part = z.looseObject({ type: z.string().optional() });
const GeminiPart = z.object({ functionResponse: z.object({ response: z.unknown() }).optional() });
const Body = z.object({
  model: z.string().optional(),
  tools: z.array(z.unknown()).default([]),
  text: z.object({ format: z.unknown().optional() }).optional(),
  messages: z.array(z.object({ role: z.string(), content: z.unknown().optional() })).default([]),
  contents: z.array(z.object({ parts: z.array(GeminiPart) })).default([]),
  input: z.array(Part).default([]),
});

/** A call whose input is a string is to a tool that takes free text, such as `exec`. A name may be `namespace.tool`. */
const codex: Dialect = {
  ...responses,
  *stream(reply) {
    for (const frame of responses.stream({ ...reply, calls: [] }))
      if (frame.event !== "response.completed") yield frame;
    for (const { id: call_id, name: path, input, json } of reply.calls) {
      const [name, namespace] = path.split(".").reverse();
      const kind =
        typeof input === "string"
          ? { type: "custom_tool_call", input }
          : { type: "function_call", arguments: json };
      yield typed("response.output_item.done", { item: { ...kind, call_id, name, namespace } });
    }
    const { inputTokens: input_tokens, outputTokens: output_tokens } = reply;
    const usage = { input_tokens, output_tokens, total_tokens: input_tokens + output_tokens };
    yield typed("response.completed", { response: { id: `resp_${reply.id}`, usage } });
  },
};

function resultsIn({ messages, input, contents }: z.infer<typeof Body>): string[] {
  const parts = messages.flatMap(({ role, content }): z.infer<typeof Part>[] =>
    role === "tool" ? [{ type: "tool_result", content }] : z.array(Part).catch([]).parse(content),
  );
  return [
    ...[...parts, ...input]
      .filter(({ type }) => type === "tool_result" || type?.endsWith("call_output"))
      .map((part) => Texts.catch("").parse(part.content ?? part.output)),
    ...contents
      .flatMap(({ parts }) => parts)
      .flatMap(({ functionResponse }) => (functionResponse ? JSON.stringify(functionResponse.response) : [])),
  ];
}

const dialects = new Map([
  ["/v1/messages", anthropic],
  ["/v1/responses", codex],
  ["/v1/chat/completions", chatCompletions],
]);

/** A scripted model for the external engines, and for timing Patchbay beside them. Their requests are theirs to get right, so none is refused. */
export async function startEngineModel(): Promise<EngineModel> {
  const requests: EngineRequest[] = [];
  const sideRequests: EngineRequest[] = [];
  const steps: Parameters<EngineModel["push"]> = [];

  const { origin, close } = await listen(async (incoming, response) => {
    const arrivedAt = performance.now();
    const path = incoming.url?.split("?")[0] ?? "";
    const gemini = /\/models\/(.+):streamGenerateContent$/.exec(path)?.[1];
    const dialect = gemini ? google : dialects.get(path);
    if (incoming.method !== "POST" || !dialect) return sendJson(response, 404, {});

    const raw = await text(incoming);
    const body = Body.parse(JSON.parse(raw));
    const [model, results] = [body.model ?? gemini ?? "", resultsIn(body)];
    const request: EngineRequest = { raw, headers: incoming.headers, model, results, arrivedAt };
    const onTheSide = dialect === codex ? body.text?.format !== undefined : body.tools.length === 0;
    (onTheSide ? sideRequests : requests).push(request);

    const next = (onTheSide ? undefined : steps.shift()) ?? { text: "ok" };
    const step = typeof next === "function" ? next(request) : next;
    const bare = { body: { model, max_tokens: 1, messages: [{ role: "user", content: "." }] } };
    const read = { dialect: dialect.name, tools: [], system: "", messages: [] };
    const id = String(requests.length + sideRequests.length);
    await perform(response, dialect, step, toReply(step, { ...request, ...read, ...bare }, id));
    request.answeredAt = performance.now();
  });

  return { origin, requests, sideRequests, push: (...more) => void steps.push(...more), close };
}
