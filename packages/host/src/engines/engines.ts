import { adapters, customAdapter } from "@patchbay/acp/adapters";
import { Installer } from "@patchbay/acp/install";
import {
  type AgentStart,
  builtinEngine,
  type EngineDeclaration,
  type EngineInfo,
  PatchbayError,
  type Phrase,
  phrase,
} from "@patchbay/contract";
import type { Engine } from "@patchbay/engine";
import { builtin } from "./builtin.ts";
import { ExternalEngine, type ExternalOptions } from "./external.ts";

/** Every engine that this host knows, by name. */
export class Engines {
  readonly #options: ExternalOptions;
  readonly #builtin: Engine;
  readonly #installer: Installer;
  /** One whose entry has left settings.json stays here, since it may still have a process. */
  readonly #made = new Map<string, ExternalEngine>();

  constructor(options: ExternalOptions) {
    this.#options = options;
    this.#builtin = builtin(options);
    this.#installer = new Installer(options.paths.engines, options.processes);
  }

  /** Those that Patchbay installs, then those that settings.json defines. */
  get #external(): ExternalEngine[] {
    const { engineIds } = this.#options.configuration.settings.lastKnown;
    const names = new Set([...adapters.map(({ name }) => name), ...engineIds]);
    names.delete(builtinEngine);
    return [...names].map((name) => {
      const adapter = adapters.find((each) => each.name === name) ?? customAdapter(name);
      const engine = this.#made.get(name) ?? new ExternalEngine(adapter, this.#options, this.#installer);
      this.#made.set(name, engine);
      return engine;
    });
  }

  get #all(): Engine[] {
    return [this.#builtin, ...this.#external];
  }

  /** As `named`, and also finds one that settings.json has only just been given. */
  async require(name: string): Promise<Engine> {
    await this.#options.configuration.settings.read();
    return this.named(name);
  }

  /** Undefined for the engine of a chat that a later release made, or whose entry has left settings.json. */
  find(name: string): Engine | undefined {
    return this.#all.find((engine) => engine.name === name);
  }

  named(name: string): Engine {
    return pick(this.#all, name, (values) =>
      phrase("There is no engine named {name}. This Patchbay has: {known}.", values),
    );
  }

  /** One that can be installed and checked. */
  async external(name: string): Promise<ExternalEngine> {
    await this.#options.configuration.settings.read();
    return pick(this.#external, name, (values) =>
      phrase("There is no engine to install or check named {name}. This Patchbay has: {known}.", values),
    );
  }

  declarations(): EngineDeclaration[] {
    return this.#all.map(({ name, title, supports, unconfined }) => ({ name, title, supports, unconfined }));
  }

  async list(workspace?: string): Promise<EngineInfo[]> {
    await this.#options.configuration.settings.read();
    return Promise.all(this.#all.map((engine) => engine.describe(workspace)));
  }

  /** A new chat's engine and model. Throws if it could not run. */
  async choose(request: Pick<AgentStart, "engine" | "model">) {
    const { settings } = await this.#options.configuration.read();
    const wanted = request.model ?? settings.model;
    const implied = this.#external.find(
      ({ name }) => wanted?.startsWith(`${name}/`) && !settings.providers.has(name),
    );
    const engine = this.named(request.engine ?? implied?.name ?? builtinEngine);
    const { model } = await engine.prepare(engine === implied ? wanted : request.model);
    return { engine: engine.name, model };
  }

  async release(agentId: string): Promise<void> {
    await Promise.all([this.#builtin, ...this.#made.values()].map((engine) => engine.release(agentId)));
  }

  async close(): Promise<void> {
    await Promise.all([this.#builtin, ...this.#made.values()].map((engine) => engine.close()));
  }
}

function pick<Each extends Engine>(
  engines: Each[],
  name: string,
  lack: (values: { name: string; known: string }) => Phrase,
): Each {
  const engine = engines.find((each) => each.name === name);
  if (engine) return engine;
  const known = engines.map((each) => each.name).join(", ");
  throw new PatchbayError("BAD_REQUEST", lack({ name: JSON.stringify(name), known }));
}
