import { hash } from "node:crypto";
import type {
  LanguageModelV4CallOptions,
  LanguageModelV4FunctionTool,
  LanguageModelV4Message,
  LanguageModelV4ToolResultOutput,
} from "@ai-sdk/provider";
import { messageOf } from "@patchbay/contract";
import type { ProviderAccess, ToolSpec } from "@patchbay/engine";
import type { Author, Entry } from "../history/entries.ts";
import { imageStandIn } from "../history/images.ts";
import { type Message, type Result, repair } from "../history/repair.ts";
import { type ProviderTraits, providerTraits } from "./providers.ts";
import { adaptSchema } from "./schema.ts";

export interface ModelChoice {
  provider: ProviderAccess;
  model: string;
}

export interface ModelRequest extends ModelChoice {
  /** What its reply is stored under. */
  author: Author;
  options: LanguageModelV4CallOptions;
}

export interface SkippedTool {
  spec: ToolSpec;
  reason: string;
}

/** One tool that a provider refuses would fail the whole request, so it is left out alone. */
export function adaptTools(specs: ToolSpec[], provider: ProviderAccess) {
  const { maxTools = Infinity, argumentName } = providerTraits[provider.type];
  const tools: LanguageModelV4FunctionTool[] = [];
  const skipped: SkippedTool[] = [];
  for (const spec of specs) {
    try {
      if (tools.length >= maxTools) throw new Error(`this provider takes at most ${maxTools} tools`);
      const inputSchema = adaptSchema(spec.inputSchema);
      const refused = Object.keys(inputSchema.properties ?? {}).find(
        (name) => argumentName?.test(name) === false,
      );
      if (refused !== undefined) throw new Error(`this provider takes no argument named "${refused}"`);
      tools.push({
        type: "function",
        name: spec.name,
        description: spec.description.toWellFormed(),
        inputSchema,
      });
    } catch (error) {
      skipped.push({ spec, reason: messageOf(error) });
    }
  }
  return { tools, skipped };
}

export function buildRequest(
  { provider, model }: ModelChoice,
  system: string,
  tools: LanguageModelV4FunctionTool[],
  entries: readonly Entry[],
): ModelRequest {
  const traits = providerTraits[provider.type];
  const author = {
    model: `${provider.type}:${provider.id}/${model}`,
    binding: traits.bindsReasoning ? hash("sha1", JSON.stringify([system, tools])) : undefined,
  };
  const messages = repair(entries, author).flatMap((message) => toSdkMessages(message, traits));
  const prompt = [{ role: "system" as const, content: system.toWellFormed() }, ...messages];
  return { provider, model, author, options: { prompt, tools, ...traits.options?.(model) } };
}

function toSdkMessages(message: Message, traits: ProviderTraits): LanguageModelV4Message[] {
  if (message.role === "user")
    return [{ role: "user", content: [{ type: "text", text: message.text.toWellFormed() }] }];
  const said: LanguageModelV4Message = {
    role: "assistant",
    content: message.parts.map(({ metadata: providerOptions, ...part }) =>
      part.type === "call"
        ? { type: "tool-call", toolCallId: part.id, toolName: part.name, input: part.input, providerOptions }
        : { type: part.type, text: part.text.toWellFormed(), providerOptions },
    ),
  };
  const content = message.results.map(({ call, result }) => ({
    type: "tool-result" as const,
    toolCallId: call.id,
    toolName: call.name,
    output: toOutput(result, traits),
  }));
  return content.length > 0 ? [said, { role: "tool", content }] : [said];
}

/** Always exactly one text: older Gemini models would be sent a response for each, and Anthropic refuses none. */
function toOutput(
  { content, isError }: Result,
  { imageTypes }: ProviderTraits,
): LanguageModelV4ToolResultOutput {
  const images = content
    .filter((part) => part.type === "image")
    .filter((image) => !isError && imageTypes.includes(image.mediaType));
  const texts = content.flatMap((part) => {
    if (part.type === "text") return part.text;
    return images.includes(part) ? [] : imageStandIn("this provider cannot be sent it in this result");
  });
  const joined = texts.join("\n").toWellFormed();
  const text = joined.trim() ? joined : images.length > 0 ? "The result is an image." : "(no output)";
  if (images.length === 0) return { type: isError ? "error-text" : "text", value: text };
  const files = images.map(({ mediaType, base64 }) => ({
    type: "file" as const,
    mediaType,
    data: { type: "data" as const, data: base64 },
  }));
  return { type: "content", value: [{ type: "text", text }, ...files] };
}
