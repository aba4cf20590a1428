import {
  joined,
  PatchbayError,
  type Phrase,
  type Provider,
  type ProviderConfig,
  type ProviderSave,
  phrase,
} from "@patchbay/contract";
import type { ProviderAccess } from "@patchbay/engine";
import { canTranscribe, defaultTranscriptionModel, keyVariableOf, services } from "@patchbay/models";
import type { SettingsValues } from "@patchbay/setup";
import type { Environment } from "@patchbay/system";
import type { SecretStore } from "../secrets/secret-store.ts";

/** A key that belongs to a proxy comes with the vendor's usual address variable, and must go only there. */
const vendors = [
  { type: "anthropic", urlEnv: "ANTHROPIC_BASE_URL", version: "/v1" },
  { type: "openai", urlEnv: "OPENAI_BASE_URL", version: "" },
  { type: "google", urlEnv: "GOOGLE_GEMINI_BASE_URL", version: "/v1beta" },
] as const;

const usualKeyVariables = vendors.flatMap(({ type }) => services[type].keyEnv ?? []);

export const providerSecret = (id: string) => `provider:${id}`;

export function providerKeyVariables(settings: SettingsValues): string[] {
  const ofServices = [...settings.providers.values()].flatMap(({ type }) => services[type].keyEnv ?? []);
  return [...usualKeyVariables, ...ofServices, ...settings.keyVariables];
}

/** The address that a vendor's usual variable gives. */
function addressFrom(env: Environment, type: ProviderConfig["type"]): string | undefined {
  const vendor = vendors.find((each) => each.type === type);
  const url = vendor && env[vendor.urlEnv]?.replace(/\/+$/, "");
  return url ? (url.endsWith(vendor.version) ? url : url + vendor.version) : undefined;
}

/** The providers that one reading of the settings and the environment gives. */
export class Providers {
  readonly #settings: SettingsValues;
  readonly #env: Environment;
  readonly #secrets: SecretStore;
  readonly #configs: Map<string, ProviderConfig>;

  constructor(settings: SettingsValues, env: Environment, secrets: SecretStore) {
    this.#settings = settings;
    this.#env = env;
    this.#secrets = secrets;
    this.#configs = new Map(settings.providers);
    for (const { type } of vendors) {
      if (this.#configs.has(type) || !this.#keyFromEnvironment({ type })) continue;
      const baseURL = addressFrom(env, type);
      this.#configs.set(type, baseURL ? { type, baseURL } : { type });
    }
  }

  list(): Promise<Provider[]> {
    const described = [...this.#configs].map(async ([id, config]): Promise<Provider> => {
      const defined = this.#settings.providers.has(id);
      const stored = defined && (await this.#secrets.has(providerSecret(id)).catch(() => false));
      return {
        id,
        config,
        source: defined ? "settings" : "environment",
        key: stored ? "stored" : this.#keyFromEnvironment(config) ? "environment" : "none",
        transcribes: canTranscribe(config) || undefined,
      };
    });
    return Promise.all(described);
  }

  /** The setting, or else the usual model of the first vendor that is set up. */
  defaultModel(): string | undefined {
    return this.#settings.model ?? this.#usualModel();
  }

  /** The same, passing over a setting that names no provider's model, as another engine's. */
  ownDefaultModel(): string | undefined {
    const { model } = this.#settings;
    return this.#configs.has(model?.split("/")[0] ?? "") ? model : this.#usualModel();
  }

  #usualModel(): string | undefined {
    const usual = [...this.#configs].flatMap(([id, { type }]) => {
      const model = services[type].usualModel;
      return model ? `${id}/${model}` : [];
    });
    return usual[0];
  }

  /** The setting, or else the usual one of the first provider that can transcribe. */
  transcriptionModel(): string | undefined {
    const usual = [...this.#configs].flatMap(([id, config]) => {
      const model = defaultTranscriptionModel(config);
      return model ? `${id}/${model}` : [];
    });
    return this.#settings.transcriptionModel ?? usual[0];
  }

  async access(id: string): Promise<ProviderAccess> {
    const config = this.#configs.get(id);
    if (!config)
      throw this.#unusable(phrase('There is no provider "{id}". Add it in Settings › Models.', { id }));
    // A stored key is for the address in its entry. Without that entry, the name may stand for the vendor itself.
    const stored = this.#settings.providers.has(id) ? await this.#secrets.get(providerSecret(id)) : undefined;
    return this.#accessWith(id, config, stored);
  }

  /** What `access` would give after a save, so that it can be tried first. */
  async accessOnceSaved({ id, config, apiKey, forgetKey }: ProviderSave): Promise<ProviderAccess> {
    const stored = apiKey ?? (forgetKey ? undefined : await this.#secrets.get(providerSecret(id)));
    const variable = config.apiKeyEnv;
    if (variable && !stored && !this.#keyFromEnvironment(config))
      throw new PatchbayError(
        "BAD_REQUEST",
        phrase(
          "The variable {variable} is not set. Set it in your shell's profile, and start Patchbay again.",
          { variable },
        ),
      );
    return this.#accessWith(id, config, stored);
  }

  #accessWith(id: string, config: ProviderConfig, stored: string | undefined): ProviderAccess {
    const apiKey = stored ?? this.#keyFromEnvironment(config);
    const variable = keyVariableOf(config);
    // A local server or a proxy may need no key; one that does will say so itself.
    if (!apiKey && !config.baseURL) {
      throw this.#unusable(
        phrase('The provider "{id}" has no key. Set {variable}, or enter one in Settings › Models.', {
          id,
          variable: String(variable),
        }),
      );
    }
    const hasUsualKey = !stored && variable === services[config.type].keyEnv;
    const baseURL = config.baseURL ?? (hasUsualKey ? addressFrom(this.#env, config.type) : undefined);
    return { id, ...config, ...(baseURL && { baseURL }), apiKey };
  }

  /** `reference` is "provider/model"; without one, the default. */
  async resolve(reference = this.defaultModel()) {
    if (!reference) {
      throw this.#unusable(
        phrase(
          'No model is set up. Set one of {usualKeyVariables}; or add a provider and choose a model in Settings › Models, or under "providers" and "model" in settings.json.',
          { usualKeyVariables: usualKeyVariables.join(", ") },
        ),
      );
    }
    const [id = "", ...rest] = reference.split("/");
    return { reference, provider: await this.access(id), model: rest.join("/") };
  }

  /** Like `resolve`, for looking a model up: it opens no key, and is undefined for a provider that is not set up. */
  lookUp(reference = this.defaultModel() ?? "") {
    const [id = "", ...rest] = reference.split("/");
    const config = this.#configs.get(id);
    return config && { reference, provider: { id, ...config }, model: rest.join("/") };
  }

  #keyFromEnvironment(config: ProviderConfig): string | undefined {
    const named = addressFrom(this.#env, config.type);
    const isNamed = config.baseURL?.replace(/\/+$/, "") === named;
    const isForProxy = named && !keyVariableOf({ type: config.type, baseURL: named });
    if (isForProxy && config.baseURL && !isNamed && !config.apiKeyEnv) return undefined;
    const variable = keyVariableOf(isNamed ? { ...config, baseURL: undefined } : config);
    return (variable && Object.hasOwn(this.#env, variable) && this.#env[variable]?.trim()) || undefined;
  }

  /** A mistake in the file is the likely cause, so it is named too. */
  #unusable(said: Phrase): PatchbayError {
    const problems = this.#settings.problems.map((problem) => joined(["settings.json", problem], ": "));
    return new PatchbayError("BAD_REQUEST", joined([said, ...problems], "\n"));
  }
}
