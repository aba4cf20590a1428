import {
  type AgentStart,
  defaultEngineModel,
  type EngineName,
  ExternalEngineName,
  engineTitles,
  PatchbayError,
} from "@patchbay/contract";
import type { Configuration } from "../settings/configuration.ts";
import type { Engines } from "./engines.ts";

/** The engine's own id for a chat's model, which is written `<engine>/<id>`. */
export function modelOn(engine: ExternalEngineName, reference: string): string {
  if (reference.startsWith(`${engine}/`)) return reference.slice(engine.length + 1);
  throw new PatchbayError(
    "BAD_REQUEST",
    `${engineTitles[engine]} cannot use "${reference}". Write one of its own models, such as "${engine}/${defaultEngineModel}".`,
  );
}

/** A new chat's engine and model. Throws if it could not run. */
export async function chooseEngine(
  request: AgentStart,
  configuration: Configuration,
  engines: Engines,
): Promise<{ engine: EngineName; model: string }> {
  const { providers, settings } = await configuration.read();
  const implied = ExternalEngineName.options.find(
    (name) => (request.model ?? settings.model)?.startsWith(`${name}/`) && !settings.providers.has(name),
  );
  const engine = request.engine ?? implied ?? "builtin";
  if (engine === "builtin") return { engine, model: (await providers.resolve(request.model)).reference };

  const model =
    request.model ?? ((engine === implied && settings.model) || `${engine}/${defaultEngineModel}`);
  modelOn(engine, model);
  await engines.launch(engine);
  return { engine, model };
}
