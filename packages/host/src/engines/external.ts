import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { AcpEngine, EngineFacts } from "@patchbay/acp";
import type { Adapter } from "@patchbay/acp/adapters";
import type { Installer } from "@patchbay/acp/install";
import { hookedCall, lentTools } from "@patchbay/agent";
import {
  defaultEngineModel,
  type EngineInfo,
  english,
  type OwnSettings,
  PatchbayError,
  phrase,
  sharedSource,
  worded,
} from "@patchbay/contract";
import type { AdapterLaunch, Engine, EngineTurn, ExternalTurn, Prepared } from "@patchbay/engine";
import { type HomePaths, readOwnSettings, userFolder } from "@patchbay/setup";
import type { Processes } from "@patchbay/system";
import { ownPort } from "@patchbay/workspace";
import type { Configuration } from "../settings/configuration.ts";
import { Install } from "./install.ts";

export interface ExternalOptions {
  paths: HomePaths;
  processes: Processes;
  configuration: Configuration;
  onChange(): void;
}

const defaultModel = { id: defaultEngineModel, name: "Default", description: "As its own settings choose" };

/** Another maker's agent, as its adapter defines it. The protocol's code is not loaded until it is needed. */
export class ExternalEngine implements Engine {
  readonly name: string;
  readonly title: string;
  readonly supports = { steering: false, editing: false, backgrounding: true, compacting: false };
  readonly unconfined: boolean | undefined;
  readonly #adapter: Adapter;
  readonly #options: ExternalOptions;
  readonly #install: Install | undefined;
  /** By folder. Under undefined are those of a check. */
  readonly #facts = new Map<string | undefined, EngineFacts>();
  readonly #closing = new AbortController();
  #loaded: Promise<AcpEngine> | undefined;
  #checking: Promise<void> | undefined;

  constructor(adapter: Adapter, options: ExternalOptions, installer: Installer) {
    this.name = adapter.name;
    this.title = adapter.title;
    this.unconfined = adapter.unconfined;
    this.#adapter = adapter;
    this.#options = options;
    this.#install =
      adapter.release && new Install({ ...adapter, release: adapter.release }, { ...options, installer });
  }

  checkModel(model: string): void {
    if (model.startsWith(`${this.name}/`)) return;
    const example = `${this.name}/${defaultEngineModel}`;
    throw new PatchbayError(
      "BAD_REQUEST",
      phrase('{title} cannot use "{model}". Write one of its own models, such as "{example}".', {
        title: this.title,
        model,
        example,
      }),
    );
  }

  async prepare(model = `${this.name}/${defaultEngineModel}`): Promise<Prepared> {
    this.checkModel(model);
    const access = { model: model.slice(this.name.length + 1), launch: await this.#launch() };
    const external = async (turn: EngineTurn) => ({
      ...turn,
      ...access,
      ...(await this.#inPlaceOfOwn(turn)),
    });
    return {
      model,
      run: async (turn, signal) => (await this.#load()).run(await external(turn), signal),
      work: async (turn, ...task) => (await this.#load()).work(await external(turn), ...task),
    };
  }

  async ownSettings(workspace: string): Promise<OwnSettings[]> {
    if (!this.#adapter.settings) return [];
    const { env } = await this.#locate();
    const machine = { platform: process.platform, home: userFolder(env), env };
    return readOwnSettings(machine, this.name, this.#adapter.settings, workspace);
  }

  async describe(workspace?: string): Promise<EngineInfo> {
    const { command, reason, release, installing } = await this.#locate();
    const facts = this.#facts.get(workspace) ?? this.#facts.get(undefined);
    return {
      name: this.name,
      title: this.title,
      state: reason ? "unavailable" : installing ? "installing" : command ? "ready" : "not-installed",
      ...worded("reason", reason),
      release,
      billed: facts?.billed,
      checked: facts !== undefined,
      models: [defaultModel, ...(facts?.models.filter(({ id }) => id !== defaultEngineModel) ?? [])],
      efforts: facts?.efforts ?? [],
      commands: facts?.commands ?? [],
      supports: this.supports,
      unconfined: this.unconfined,
    };
  }

  /** In an empty folder, so that no repository's settings are loaded. */
  async check(): Promise<EngineInfo> {
    const learn = async () => {
      const [launch, engine] = [await this.#launch(), await this.#load()];
      const folder = await realpath(await mkdtemp(join(tmpdir(), "patchbay-engine-")));
      const facts = this.ownSettings(folder).then((settings) =>
        engine.describe(
          launch,
          folder,
          settings.filter(({ runs }) => !runs),
          this.#closing.signal,
        ),
      );
      this.#learn(undefined, await facts.finally(() => rm(folder, { recursive: true, force: true })));
    };
    this.#checking ??= learn().finally(() => {
      this.#checking = undefined;
    });
    await this.#checking;
    return this.describe();
  }

  async install(signal: AbortSignal | undefined) {
    if (!this.#install)
      throw new PatchbayError(
        "BAD_REQUEST",
        phrase("{title} comes from settings.json, so Patchbay cannot install it.", { title: this.title }),
      );
    return this.#install.follow((await this.#options.configuration.read()).env.child, signal);
  }

  async release(agentId: string): Promise<void> {
    await (await this.#loaded)?.release(agentId);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled([this.#install?.close(), this.#checking]);
    await (await this.#loaded)?.close();
  }

  /** One sandbox, one decision and one mask then serve every engine. */
  async #inPlaceOfOwn(
    turn: EngineTurn,
  ): Promise<Pick<ExternalTurn, "tools" | "hooked" | "ownSkills" | "setup">> {
    const { setup, commandTools } = turn;
    const { hostTools: wanted, loadsInstructions } = this.#adapter;
    const { processes, paths } = this.#options;
    const lent = lentTools({ ...turn, ownPort: () => ownPort(paths.address) }, processes).filter(({ name }) =>
      wanted.includes(name),
    );
    const found = (await setup.everySkill()).filter(({ source }) =>
      [this.name, sharedSource].includes(source),
    );
    return {
      tools: [...commandTools, ...lent, ...(setup.skillTool ? [setup.skillTool] : [])],
      hooked: (tool, input) => turn.hooks && hookedCall(turn, tool, input),
      ownSkills: found.map(({ name }) => name),
      setup: { ...setup, instructions: setup.instructions.notLoadedBy(this.name, loadsInstructions) },
    };
  }

  async #launch(): Promise<AdapterLaunch> {
    const { command, env, own, reason } = await this.#locate();
    if (command && !reason)
      return { command, env, own, data: join(this.#options.paths.engineData, this.name) };
    const install = `patchbay engines install ${this.name}`;
    throw new PatchbayError(
      "CONFLICT",
      reason ??
        phrase("{title} is not installed. Choose it in the app's model menu, or run: {install}", {
          title: this.title,
          install,
        }),
    );
  }

  async #locate() {
    const { settings, env: given } = await this.#options.configuration.read();
    const own = settings.engines[this.name];
    const keys = Object.entries(given.login).filter(([variable]) => this.#adapter.keys.includes(variable));
    const env = { ...given.child, ...Object.fromEntries(keys), ...own?.env };
    // Without its entry the engine could talk to another endpoint than the person meant.
    const concerns = new RegExp(`^engines(\\.${this.name}[.:]|:)`);
    const needsCommand = !this.#install && !own?.command;
    const mistake =
      settings.problems.find((each) => (!settings.readable && !own) || concerns.test(english(each))) ??
      (needsCommand
        ? phrase("{place} has to list the program and its arguments.", {
            place: `engines.${this.name}.command`,
          })
        : undefined);
    const problem = mistake && phrase("settings.json has a mistake. {mistake}", { mistake });
    const variables = { env, own: Object.keys(own?.env ?? {}) };
    if (own?.command || !this.#install)
      return { command: own?.command, ...variables, reason: problem, release: undefined, installing: false };
    const { lacking, ...managed } = await this.#install.find(env);
    return { ...managed, ...variables, reason: problem ?? lacking };
  }

  #learn(workspace: string | undefined, facts: EngineFacts): void {
    if (isDeepStrictEqual(this.#facts.get(workspace), facts)) return;
    this.#facts.set(workspace, facts);
    this.#options.onChange();
  }

  #load(): Promise<AcpEngine> {
    const { processes } = this.#options;
    this.#loaded ??= Promise.all([import("@patchbay/acp"), import("@patchbay/mcp/gateway")]).then(
      ([{ AcpEngine }, { openGateway }]) =>
        new AcpEngine(this.#adapter, { processes, openGateway, onFacts: this.#learn.bind(this) }),
    );
    return this.#loaded;
  }
}
