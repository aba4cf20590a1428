import type {
  LanguageModelV4CallOptions,
  LanguageModelV4FinishReason,
  LanguageModelV4StreamPart,
  LanguageModelV4Usage,
  SharedV4ProviderMetadata,
} from "@ai-sdk/provider";
import { factsOf, type ModelChoice, serviceOf } from "../choice/choice.ts";
import { type Failure, failure, toFailure } from "../failures/failure.ts";
import { borrowModel } from "./borrow-model.ts";
import { reasoningField } from "./concessions.ts";
import { Echo } from "./echo.ts";
import { withThinkTag } from "./think-tag.ts";
import { transportFor } from "./transport.ts";

export interface Finish {
  type: "finish";
  ending: "whole" | "length" | "filtered";
  usage: LanguageModelV4Usage;
  /** To be sent back with the whole reply. */
  echo?: SharedV4ProviderMetadata;
  metadata?: SharedV4ProviderMetadata;
}

export type StreamPart =
  | Exclude<LanguageModelV4StreamPart, { type: "error" | "finish" }>
  | Finish
  | { type: "failure"; failure: Failure };

/** More than any model's limit of tokens comes to, as text and as a stream. A local server may have no limit. */
const most = { characters: 1_000_000, bytes: 200_000_000 };

/**
 * Makes one request. It never throws: its last part is a `finish` or a `failure`.
 * The provider is called directly and not through `streamText`, which would retry, log, download and check the
 * whole history again at every step.
 */
export async function* streamReply(
  { choice, options }: { choice: ModelChoice; options: LanguageModelV4CallOptions },
  silenceMs: number,
  signal: AbortSignal,
): AsyncGenerator<StreamPart> {
  const { provider, model } = choice;
  const ended = new AbortController();
  let givenUp: Failure | undefined;
  const giveUp = (...[kind, detail]: ["cut", string] | ["endless"]) => {
    givenUp ??= failure(kind, provider, detail);
    ended.abort();
  };
  const silence = setTimeout(
    () => giveUp("cut", `nothing came for ${Math.ceil(silenceMs / 1000)} s`),
    silenceMs,
  );
  const left = { ...most };
  const spend = (what: keyof typeof most, count: number) => {
    left[what] -= count;
    if (left[what] < 0) giveUp("endless");
  };
  const fetch = transportFor({
    model,
    needs: factsOf(choice).needsReasoningField ? [reasoningField] : [],
    onBytes(count) {
      silence.refresh();
      spend("bytes", count);
    },
  });

  try {
    const service = serviceOf(choice);
    using lent = await borrowModel(choice, fetch);
    const abortSignal = AbortSignal.any([signal, ended.signal]);
    const { stream } = await lent.model.doStream({
      ...options,
      abortSignal,
      includeRawChunks: service.echoesReasoning,
    });
    const echo = new Echo();
    let last: StreamPart = { type: "failure", failure: failure("cut", provider, undefined) };
    for await (const part of service.templated ? withThinkTag(stream) : stream) {
      if ("delta" in part) spend("characters", part.delta.length);
      abortSignal.throwIfAborted();
      if (part.type === "error") throw part.error;
      if (part.type === "raw") echo.add(part.rawValue);
      else if (part.type !== "finish") yield part;
      else {
        const ending = endingOf(part.finishReason);
        last = ending
          ? { type: "finish", ending, usage: part.usage, echo: echo.options, metadata: part.providerMetadata }
          : { type: "failure", failure: failure("cut", provider, part.finishReason.raw) };
      }
    }
    yield last;
  } catch (error) {
    yield { type: "failure", failure: givenUp ?? toFailure(error, provider) };
  } finally {
    clearTimeout(silence);
    ended.abort();
  }
}

/** Undefined when the reply broke off. A reason that the SDK does not know counts as that, unless its name says otherwise. */
function endingOf({ unified, raw = "" }: LanguageModelV4FinishReason): Finish["ending"] | undefined {
  if (unified === "stop" || unified === "tool-calls") return "whole";
  if (unified === "length") return "length";
  if (unified === "content-filter") return "filtered";
  if (unified !== "other") return undefined;
  if (/length|max_tokens|context_window/i.test(raw)) return "length";
  if (/refusal|safety|sensitive|filter|prohibited|recitation|guardrail|language/i.test(raw))
    return "filtered";
  return /^(eos|end|stop|complete|normal|tool_(use|call))/i.test(raw) ? "whole" : undefined;
}
