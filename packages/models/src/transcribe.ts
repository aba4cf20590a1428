import { APICallError } from "@ai-sdk/provider";
import { joined, PatchbayError, type ProviderConfig, phrase, toStorableText } from "@patchbay/contract";
import type { ProviderAccess } from "@patchbay/engine";
import { explain, type FailureKind, failure, toFailure } from "./failures/failure.ts";
import { endpointOf } from "./services/endpoint.ts";
import { serviceAt } from "./services/services.ts";
import { fetchWithKey } from "./wire/redirects.ts";

const timeoutMs = 120_000;

const chooseAnother = phrase("Choose a model that can transcribe in Settings › Models.");

/** The kinds of failure whose usual advice is not about a chat. */
const adviceHolds: FailureKind[] = ["setup", "key", "forbidden", "quota", "unreachable"];

/** Undefined for a compatible server too: most cannot transcribe, and those that can name their models freely. */
export function defaultTranscriptionModel(provider: ProviderConfig): string | undefined {
  return serviceAt(provider).transcription?.usualModel;
}

export const canTranscribe = (provider: ProviderConfig) => serviceAt(provider).transcription !== undefined;

export async function transcribe(
  provider: ProviderAccess,
  model: string,
  recording: { mediaType: string; bytes: Uint8Array },
  signal?: AbortSignal,
): Promise<string> {
  const { transcription } = serviceAt(provider);
  if (!transcription)
    throw new PatchbayError(
      "BAD_REQUEST",
      joined([phrase('The provider "{id}" takes no audio.', { id: provider.id }), chooseAnother]),
    );
  if (recording.bytes.length === 0)
    throw new PatchbayError(
      "BAD_REQUEST",
      phrase("The recording is empty. Check the microphone, and try again."),
    );
  const transcriber = await transcription.load({ ...endpointOf(provider), fetch: fetchWithKey }, model);
  const timeout = AbortSignal.timeout(timeoutMs);
  try {
    const { text } = await transcriber.doGenerate({
      audio: recording.bytes,
      // A browser adds ";codecs=opus", which would end up in the file name that OpenAI reads the format from.
      mediaType: recording.mediaType.replace(/\s*;.*/s, ""),
      abortSignal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
      // The one format that every compatible server has.
      providerOptions: { openai: { responseFormat: "json" } },
    });
    return toStorableText(text.trim());
  } catch (error) {
    signal?.throwIfAborted();
    if (APICallError.isInstance(error) && error.statusCode === 200) {
      const problem = phrase('The provider "{id}" did not answer with a transcription.', { id: provider.id });
      throw new PatchbayError("SERVICE_UNAVAILABLE", joined([problem, chooseAnother]));
    }
    const cause = timeout.aborted
      ? failure("cut", provider, `nothing came for ${timeoutMs / 1000} s`)
      : toFailure(error, provider);
    if (cause.kind === "overflow")
      throw new PatchbayError(
        "BAD_REQUEST",
        phrase('The recording is too long for "{id}". Make a shorter one.', { id: provider.id }),
      );
    const passing = ["limited", "unavailable", "unreachable", "cut"].includes(cause.kind);
    const advice = adviceHolds.includes(cause.kind)
      ? cause.advice
      : passing
        ? phrase("Try again.")
        : chooseAnother;
    throw new PatchbayError(passing ? "SERVICE_UNAVAILABLE" : "BAD_REQUEST", explain({ ...cause, advice }));
  }
}
