import { type Engine, type Prepared, Refusal } from "@patchbay/engine";
import type { Configuration } from "../settings/configuration.ts";
import type { Engines } from "./engines.ts";

export interface Ready {
  engine: Engine;
  runner: Prepared;
}

const fold = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

/**
 * The engine that a model names for a worker, by its name or its title, on its default model. Only one that the person
 * has installed, defined or given a provider can be had.
 */
export async function workerEngine(
  { engines, configuration }: { engines: Engines; configuration: Pick<Configuration, "read"> },
  wanted: string | undefined,
  own: Ready,
): Promise<Ready> {
  if (wanted === undefined) return own;
  const [all, { providers }] = await Promise.all([engines.list(), configuration.read()]);
  const found =
    all.find(({ name }) => name === wanted) ??
    all.find(({ name, title }) => [name, title].map(fold).includes(fold(wanted)));
  if (found?.name === own.engine.name) return own;
  const ofProviders = providers.ownDefaultModel();
  if (found) {
    const engine = engines.named(found.name);
    // One with no models of its own runs the providers'.
    return { engine, runner: await engine.prepare(found.models.length > 0 ? undefined : ofProviders) };
  }
  const ready = all.filter(({ state, models }) => state === "ready" && (models.length > 0 || ofProviders));
  throw new Refusal(
    `There is no engine ${JSON.stringify(wanted)}. The person has set up: ${ready.map(({ name }) => name).join(", ")}.`,
  );
}
