import { type AgentChange, builtinEngine } from "@patchbay/contract";
import type { Engine } from "@patchbay/engine";
import type { AgentRow } from "@patchbay/store";
import type { Configuration } from "../settings/configuration.ts";
import type { Engines } from "./engines.ts";

interface ChangePorts {
  engines: Pick<Engines, "find" | "named" | "choose">;
  configuration: Pick<Configuration, "read">;
}

export interface EngineChange {
  engine: Engine;
  model: string;
}

/** Where a change takes a chat. Undefined if it stays on its engine. Throws if the engine could not run it. */
export async function engineChange(
  ports: ChangePorts,
  row: Pick<AgentRow, "engine" | "formerEngines">,
  wanted: Pick<AgentChange, "engine" | "model">,
): Promise<EngineChange | undefined> {
  const { engines } = ports;
  const name = wanted.engine ?? (await ownerOf(ports, wanted.model, row.engine));
  if (name === row.engine) {
    if (wanted.model) engines.named(name).checkModel(wanted.model);
    return undefined;
  }
  const engine = engines.named(name);
  const on = (model: string | undefined) => engines.choose({ engine: name, model });
  const before = Object.hasOwn(row.formerEngines, name) ? row.formerEngines[name] : undefined;
  const { model } = await (wanted.model ? on(wanted.model) : on(before).catch(() => on(undefined)));
  return { engine, model };
}

/** The engine whose model this is. A provider may have taken an engine's name, or may yet be set up. */
async function ownerOf({ engines, configuration }: ChangePorts, model: string | undefined, present: string) {
  const [prefix] = model?.split("/") ?? [];
  if (!prefix) return present;
  const providers = await (await configuration.read()).providers.list();
  if (providers.some(({ id }) => id === prefix)) return builtinEngine;
  return prefix !== builtinEngine && engines.find(prefix) ? prefix : present;
}
