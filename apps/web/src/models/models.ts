import type { Api, Model } from "@patchbay/contract";
import { queryOptions, useQuery } from "@tanstack/react-query";
import { type ModelChoice, splitModel } from "../state/model-ref.ts";
import { useServices } from "../state/services.ts";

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

/** What typed text could mean: itself if it names a provider, or else that id at each provider. */
export function typedModels(typed: string, providers: readonly string[]): string[] {
  if (!/^\S+$/.test(typed)) return [];
  const { provider, model } = splitModel(typed);
  if (typed.includes("/") && providers.includes(provider)) return model ? [typed] : [];
  return providers.map((each) => `${each}/${typed}`);
}

/** Tells the rows of the menu apart. */
export const optionValue = ({ engine, model }: ModelChoice) => `${engine} ${model}`;
