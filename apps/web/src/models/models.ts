import { type Api, ExternalEngineName, type Model, type Settings } from "@patchbay/contract";
import { queryOptions, useQuery } from "@tanstack/react-query";
import { useServices } from "../app/services.ts";

export function modelsQuery(api: Api, provider: string) {
  return queryOptions({
    queryKey: ["models", provider],
    queryFn: async () => (await api.providers.models({ id: provider })).models,
    // A local server gains and loses models without the host hearing of it.
    staleTime: 60_000,
    refetchOnWindowFocus: false,
  });
}

/** Naming a model is not worth a request to its provider, so only a list already read is used. */
export function useKnownModel(ref = ""): Model | undefined {
  const { provider, model } = splitModel(ref);
  const listed = useQuery({ ...modelsQuery(useServices().api, provider), enabled: false }).data;
  return listed?.find(({ id }) => id === model);
}

/** A model's own id may hold slashes; a provider's may not. */
export function splitModel(ref: string): { provider: string; model: string } {
  const [provider = "", ...rest] = ref.split("/");
  return { provider, model: rest.join("/") };
}

/** A provider may have taken an engine's name. */
export function externalEngineOf(
  ref: string,
  settings: Settings | undefined,
): ExternalEngineName | undefined {
  const { provider } = splitModel(ref);
  return settings?.providers.some(({ id }) => id === provider)
    ? undefined
    : ExternalEngineName.safeParse(provider).data;
}

/** What typed text could mean: itself if it names a provider, or else that id at each provider. */
export function typedModels(typed: string, providers: readonly string[]): string[] {
  if (!/^\S+$/.test(typed)) return [];
  const { provider, model } = splitModel(typed);
  if (typed.includes("/") && providers.includes(provider)) return model ? [typed] : [];
  return providers.map((each) => `${each}/${typed}`);
}
