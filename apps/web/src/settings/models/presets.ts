import { t } from "@lingui/core/macro";
import { type Model, type Provider, ProviderConfig, ProviderId } from "@patchbay/contract";

export interface Preset {
  /** The name that it is saved under unless the person gives another, and its mark. */
  id: string;
  label: string;
  hint: string;
  config: ProviderConfig;
  needsKey: boolean;
}

const compatible = (baseURL?: string): ProviderConfig => ({ type: "openai-compatible", baseURL });

const custom: Preset = {
  id: "custom",
  label: t`Other endpoint`,
  hint: t`Any OpenAI-compatible API`,
  config: compatible(),
  needsKey: false,
};

export const presets: Preset[] = [
  {
    id: "anthropic",
    label: "Anthropic",
    hint: t`Claude models`,
    config: { type: "anthropic" },
    needsKey: true,
  },
  { id: "openai", label: "OpenAI", hint: "GPT models", config: { type: "openai" }, needsKey: true },
  { id: "google", label: "Google", hint: t`Gemini models`, config: { type: "google" }, needsKey: true },
  {
    id: "openrouter",
    label: "OpenRouter",
    hint: t`Many makers, one key`,
    config: compatible("https://openrouter.ai/api/v1"),
    needsKey: true,
  },
  {
    id: "ollama",
    label: "Ollama",
    hint: t`On this computer`,
    config: compatible("http://127.0.0.1:11434/v1"),
    needsKey: false,
  },
  {
    id: "lmstudio",
    label: "LM Studio",
    hint: t`On this computer`,
    config: compatible("http://127.0.0.1:1234/v1"),
    needsKey: false,
  },
  custom,
];

export function presetOf({ config: { type, baseURL } }: Provider): Preset {
  const fits = ({ config }: Preset) =>
    config.type === type && (type !== "openai-compatible" || config.baseURL === baseURL);
  return presets.find(fits) ?? custom;
}

export type ProviderEntries = Record<"id" | "apiKey" | "baseURL" | "apiKeyEnv" | "contextWindow", string>;

/** `taken` holds the names of the other providers; `hasKey` says whether this one can do without a new key. */
export function parseProvider(
  entries: ProviderEntries,
  type: ProviderConfig["type"],
  taken: string[],
  hasKey: boolean,
) {
  const given = (name: keyof ProviderEntries) => entries[name].trim() || undefined;
  const errors: Partial<ProviderEntries> = {};
  const id = entries.id.trim();
  errors.id = taken.includes(id)
    ? t`Another provider has this name.`
    : ProviderId.safeParse(id).error?.issues[0]?.message;
  if (!hasKey && !given("apiKey") && !given("apiKeyEnv")) errors.apiKey = t`Paste the provider's API key.`;

  const contextWindow = given("contextWindow") && Number(entries.contextWindow.replace(/[,_\s]/g, ""));
  const config = ProviderConfig.safeParse({
    type,
    baseURL: given("baseURL"),
    apiKeyEnv: given("apiKeyEnv"),
    contextWindow,
  });
  for (const { path } of config.error?.issues ?? []) {
    if (path[0] === "baseURL") errors.baseURL = t`Enter an address that starts with http:// or https://.`;
    if (path[0] === "contextWindow")
      errors.contextWindow = t`Enter a whole number of tokens, such as 128000.`;
  }
  const valid = config.success && !errors.id && !errors.apiKey;
  return { errors, provider: valid ? { id, config: config.data, apiKey: given("apiKey") } : undefined };
}

/** Local servers list embedding and speech models among those that can chat. */
export function firstChatModel(models: readonly Model[]): Model | undefined {
  return models.find(({ id }) => !/embed|rerank|whisper|tts|dall-e|moderation/i.test(id));
}
