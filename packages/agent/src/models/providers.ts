import type { LanguageModelV4, LanguageModelV4CallOptions, TranscriptionModelV4 } from "@ai-sdk/provider";
import type { ProviderType } from "@patchbay/contract";

export const providerDefaults: Record<"anthropic" | "openai" | "google", { keyEnv: string; model: string }> =
  {
    anthropic: { keyEnv: "ANTHROPIC_API_KEY", model: "claude-sonnet-5-5" },
    openai: { keyEnv: "OPENAI_API_KEY", model: "gpt-6.2-sol" },
    google: { keyEnv: "GEMINI_API_KEY", model: "gemini-4-argon" },
  };

/** Both are always given, since the SDK looks in `process.env` for whichever is not. */
export interface Endpoint {
  baseURL: string;
  apiKey: string;
}

/** All that differs between the types of provider when asking for a reply. */
export interface ProviderTraits {
  baseURL?: string;
  assumedWindow: number;
  /** The images that a tool result may hold. */
  imageTypes: string[];
  maxTools?: number;
  /** What the names of a tool's arguments must match. */
  argumentName?: RegExp;
  /** True when reasoning is refused once the system prompt or the tools have changed, as a switch makes them. */
  bindsReasoning?: boolean;
  load(endpoint: Endpoint, model: string): Promise<LanguageModelV4>;
  options?(model: string): Pick<LanguageModelV4CallOptions, "maxOutputTokens" | "providerOptions">;
  transcription?: {
    usualModel?: string;
    load(endpoint: Endpoint, model: string): Promise<TranscriptionModelV4>;
  };
}

const commonImages = ["image/png", "image/jpeg", "image/webp"];

async function openaiTranscriber(endpoint: Endpoint, model: string): Promise<TranscriptionModelV4> {
  return (await import("@ai-sdk/openai")).createOpenAI(endpoint).transcription(model);
}

export const providerTraits: Record<ProviderType, ProviderTraits> = {
  anthropic: {
    baseURL: "https://api.anthropic.com/v1",
    assumedWindow: 200_000,
    imageTypes: [...commonImages, "image/gif"],
    argumentName: /^[\w.-]{1,64}$/,
    bindsReasoning: true,
    load: async (endpoint, model) => (await import("@ai-sdk/anthropic")).createAnthropic(endpoint)(model),
    options: (model) => ({
      // The SDK knows the limits of Claude models. Any other would get 4,096 tokens, too few to write a file.
      maxOutputTokens: model.includes("claude") ? undefined : 32_000,
      // At the top level the API moves the cache mark itself, so earlier messages keep their bytes.
      providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } },
    }),
  },
  openai: {
    baseURL: "https://api.openai.com/v1",
    assumedWindow: 272_000,
    imageTypes: commonImages,
    load: async (endpoint, model) => (await import("@ai-sdk/openai")).createOpenAI(endpoint).responses(model),
    // With nothing stored, the SDK asks reasoning models for their reasoning in encrypted form.
    options: () => ({ providerOptions: { openai: { store: false } } }),
    transcription: { usualModel: "gpt-transcribe", load: openaiTranscriber },
  },
  google: {
    baseURL: "https://generativelanguage.googleapis.com/v1beta",
    assumedWindow: 1_000_000,
    imageTypes: commonImages,
    maxTools: 512,
    load: async (endpoint, model) => (await import("@ai-sdk/google")).createGoogle(endpoint)(model),
    transcription: {
      usualModel: "gemini-3.5-transcribe",
      load: async (endpoint, model) =>
        (await import("@ai-sdk/google")).createGoogle(endpoint).transcription(model),
    },
  },
  "openai-compatible": {
    assumedWindow: 128_000,
    imageTypes: [],
    async load(endpoint, model) {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({ ...endpoint, name: "compatible", includeUsage: true })(model);
    },
    transcription: { load: openaiTranscriber },
  },
};
