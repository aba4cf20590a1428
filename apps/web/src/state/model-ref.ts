import { builtinEngine, type EngineDeclaration, type EngineName, type Settings } from "@patchbay/contract";

/** A model's own id may hold slashes; a provider's may not. */
export function splitModel(ref: string): { provider: string; model: string } {
  const [provider = "", ...rest] = ref.split("/");
  return { provider, model: rest.join("/") };
}

/** A provider may have an engine's name, so a model alone does not say what runs it. */
export interface ModelChoice {
  engine: EngineName;
  model: string;
}

/** Where no engine is given, a provider comes before an engine of its name. With no model, the default counts. */
export function externalEngineOf(
  { engine, model }: Partial<ModelChoice>,
  settings: Settings | undefined,
): EngineDeclaration | undefined {
  const { provider } = splitModel(model ?? settings?.model ?? "");
  const wanted = engine ?? (settings?.providers.some(({ id }) => id === provider) ? builtinEngine : provider);
  return settings?.engines.find(({ name }) => name === wanted && name !== builtinEngine);
}
