import { z } from "zod";
import { EngineDeclaration } from "./engines.ts";
import { StorableText, WirePhrase } from "./text.ts";

/** Something wrong in a file that people edit. The message has the line and column where there are any. */
export const Problem = z.object({
  file: z.string(),
  message: z.string(),
  messagePhrase: WirePhrase.optional(),
});
export type Problem = z.infer<typeof Problem>;

export const McpMode = z.enum(["enabled", "server-use-only", "disabled"]);
export type McpMode = z.infer<typeof McpMode>;

export const ProviderType = z.enum([
  "anthropic",
  "openai",
  "google",
  "openai-compatible",
  "mistral",
  "groq",
  "deepseek",
  "azure",
  "bedrock",
  "vertex",
]);
export type ProviderType = z.infer<typeof ProviderType>;

export const ProviderId = StorableText.regex(/^[^/]{1,64}$/, "Use 1 to 64 characters, without a slash");

/** One entry of `providers` in settings.json. */
export const ProviderConfig = z
  .object({
    type: ProviderType,
    baseURL: z.url({ protocol: /^https?$/, error: "Must be an http or https address" }).optional(),
    apiKeyEnv: z.string().min(1).optional(),
    /** The window of this provider's models, in tokens. */
    contextWindow: z.int().positive().optional(),
  })
  .refine((config) => config.baseURL || !["openai-compatible", "azure"].includes(config.type), {
    path: ["baseURL"],
    error: "An openai-compatible or azure provider needs a baseURL",
  });
export type ProviderConfig = z.infer<typeof ProviderConfig>;

export const ProviderSave = z.object({
  id: ProviderId,
  config: ProviderConfig,
  apiKey: z.string().trim().min(1).optional(),
  /** Without `apiKey`, removes the stored key, so that the variable is used. */
  forgetKey: z.boolean().optional(),
  /** Asks the provider for its models first, and changes nothing if that fails. */
  check: z.boolean().optional(),
});
export type ProviderSave = z.infer<typeof ProviderSave>;

export const Provider = z.object({
  id: z.string(),
  config: ProviderConfig,
  /** `environment` is a provider that exists only because its usual variable is set; it cannot be removed. */
  source: z.enum(["settings", "environment"]),
  /** Where its key comes from. The key itself never leaves the host. */
  key: z.enum(["stored", "environment", "none"]),
  /** It takes recordings, for dictation. */
  transcribes: z.boolean().optional(),
});
export type Provider = z.infer<typeof Provider>;

/** US dollars for a million tokens. */
const Dollars = z.number().nonnegative();

/** What the model catalog knows of a model, and one entry of `models` in settings.json, which overrides it. */
export const ModelFacts = z.object({
  contextWindow: z.int().positive().optional(),
  maxOutput: z.int().positive().optional(),
  /** Whether it takes a reasoning effort. */
  reasoning: z.boolean().optional(),
  /** Whether it takes images. */
  images: z.boolean().optional(),
  /** Whether it can call tools. */
  tools: z.boolean().optional(),
  price: z
    .object({
      input: Dollars,
      output: Dollars,
      cacheRead: Dollars.optional(),
      cacheWrite: Dollars.optional(),
    })
    .optional(),
});
export type ModelFacts = z.infer<typeof ModelFacts>;

export const Model = ModelFacts.extend({ id: z.string(), name: z.string() });
export type Model = z.infer<typeof Model>;

/** A model server that answers on its usual port of the host's machine. */
export const LocalServer = z.object({
  kind: z.enum(["ollama", "lmstudio", "llamacpp"]),
  baseURL: z.string(),
  /** The ids of its chat models, with those that can call tools first. */
  models: z.array(z.string()),
});
export type LocalServer = z.infer<typeof LocalServer>;

export const Settings = z.object({
  /** What a new chat uses, as "provider/model". Absent when none is set or implied. */
  model: z.string().optional(),
  /** What dictation uses, as "provider/model". Absent when none is set and no provider can transcribe. */
  transcriptionModel: z.string().optional(),
  /** Why commands cannot be sandboxed on this host. Absent when they can. */
  noSandbox: z.string().optional(),
  noSandboxPhrase: WirePhrase.optional(),
  providers: z.array(Provider),
  engines: z.array(EngineDeclaration),
  mcpMode: McpMode,
  /** `file` means that no OS keychain was found, so secrets are in a file that only this user can read. */
  secretStorage: z.enum(["keychain", "file"]),
  files: z.object({ settings: z.string(), mcp: z.string() }),
  problems: z.array(Problem),
});
export type Settings = z.infer<typeof Settings>;
