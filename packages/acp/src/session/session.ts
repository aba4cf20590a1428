import type {
  AvailableCommand,
  SessionConfigOption,
  SessionNotification,
} from "@agentclientprotocol/sdk/unstable";
import { phrase, version } from "@patchbay/contract";
import type { Gateway } from "@patchbay/engine";
import type { Environment, Processes } from "@patchbay/system";
import { type Adapter, type Confinement, type SessionSpec, withholds } from "../adapters/adapter.ts";
import { isRefusal, isSignedOut, isUnknownSession, signedOut } from "../failures.ts";
import { SetupFailure } from "../setup-failure.ts";
import type { Timings } from "../timings.ts";
import { Connection, type Listener } from "./connection.ts";
import {
  type Category,
  choiceIn,
  type EngineFacts,
  olderModelSetting,
  settingsOf,
  toFacts,
} from "./facts.ts";
import { serverEntries } from "./server-entries.ts";

export interface SessionOptions {
  adapter: Adapter;
  spec: SessionSpec;
  gateway: Gateway;
  folder: string;
  processes: Processes;
  timings: Timings;
  /** The engine's id of the conversation to go on with. If it no longer knows that one, a new one begins. */
  resume: string | undefined;
}

/** One conversation in one adapter process. */
export class Session {
  id = "";
  takesImages = false;
  readonly connection: Connection;
  /** Set while a turn runs. Between turns, whatever the engine asks to do is refused. */
  listener: Listener | undefined;
  /** Resolves once the engine has listed its slash commands, which it does unasked, soon after it starts. */
  readonly listed: Promise<void>;
  readonly #options: SessionOptions;
  readonly #billed: EngineFacts["billed"];
  readonly #onListed: () => void;
  #settings: SessionConfigOption[] = [];
  #commands: AvailableCommand[] = [];

  static async start(options: SessionOptions, signal: AbortSignal): Promise<Session> {
    const { adapter, spec, gateway, folder, processes, timings } = options;
    const limited = AbortSignal.any([signal, AbortSignal.timeout(timings.request)]);
    const confinement = await adapter.confine(spec, { gateway, folder, processes, signal: limited });
    const billing = await adapter.billing?.(spec, { processes, signal: limited });
    const env = { ...(billing ?? spec.launch).env, ...confinement.env };

    async function attempt(env: Environment, billed: EngineFacts["billed"]): Promise<Session> {
      signal.throwIfAborted();
      const session = new Session(options, { ...confinement, env }, billed);
      const stop = () => void session.connection.close();
      signal.addEventListener("abort", stop);
      try {
        await session.#open(confinement);
        // opencode shows it in no other way.
        if (adapter.apart && choiceIn(session.#settings, "model")?.values.length === 0) throw signedOut();
        return session;
      } catch (error) {
        await session.connection.close();
        throw error;
      } finally {
        signal.removeEventListener("abort", stop);
      }
    }

    return attempt(env, billing?.billed).catch((error: unknown) => {
      const keyed = isSignedOut(error) && adapter.withApiKey?.(env);
      if (!keyed) throw error;
      return attempt(keyed, "key");
    });
  }

  private constructor(
    options: SessionOptions,
    { env, args = [], cwd }: Confinement,
    billed: EngineFacts["billed"],
  ) {
    const { adapter, spec, processes, timings } = options;
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#options = options;
    this.#billed = billed;
    this.listed = promise;
    this.#onListed = resolve;
    this.connection = new Connection({
      title: adapter.title,
      launch: { command: [...spec.launch.command, ...args], env },
      cwd: cwd ?? spec.workspace,
      // They have saved all by the end of a turn, and may not leave when their input closes.
      lingers: adapter.apart,
      failureInLog: adapter.failureInLog,
      processes,
      timings,
      listener: {
        update: (notification) => this.#update(notification),
        permit: async (request) => (await this.listener?.permit(request)) ?? false,
      },
    });
  }

  get facts(): EngineFacts {
    const facts = toFacts(this.#settings, this.#commands, (name) => withholds(this.#options.adapter, name));
    return { ...facts, billed: this.#billed };
  }

  current(category: Category): string | undefined {
    return choiceIn(this.#settings, category)?.current;
  }

  offers(category: Category, value: string): boolean {
    return choiceIn(this.#settings, category)?.values.some((each) => each.value === value) ?? false;
  }

  /** False if the engine has no such setting. */
  async choose(category: Category, value: string): Promise<boolean> {
    const choice = choiceIn(this.#settings, category);
    if (choice?.id === olderModelSetting && choice.current !== value) {
      await this.connection.setModel(this.id, value);
      this.#settings = this.#settings.map((each) =>
        each.type === "select" && each.id === choice.id ? { ...each, currentValue: value } : each,
      );
    } else if (choice && choice.current !== value) {
      const change = { sessionId: this.id, configId: choice.id, value };
      this.#settings = (await this.connection.request("session/set_config_option", change)).configOptions;
    }
    return choice !== undefined;
  }

  async #open({ authorization, meta, cwd }: Confinement): Promise<void> {
    const { adapter, spec, gateway, resume } = this.#options;
    const { protocolVersion, agentCapabilities: can = {} } = await this.connection.request("initialize", {
      protocolVersion: 1,
      clientInfo: { name: "patchbay", version },
      clientCapabilities: { subagents: {}, session: { compaction: {}, notices: {} } },
    });
    if (protocolVersion !== 1)
      throw new SetupFailure(
        phrase("The adapter of {title} speaks version {protocolVersion} of ACP, and Patchbay speaks 1.", {
          title: adapter.title,
          protocolVersion,
        }),
      );

    // What Patchbay has a definition of is known to do these, whatever stands in for its adapter.
    const known = !adapter.unconfined;
    this.takesImages = known || Boolean(can.promptCapabilities?.image);
    const http = known || Boolean(can.mcpCapabilities?.http);
    const mcpServers = authorization ? serverEntries(gateway.entries, authorization, http) : [];
    const params = { cwd: cwd ?? spec.workspace, mcpServers, _meta: meta };
    const resumes = can.sessionCapabilities?.resume || (known && !can.loadSession);
    if (resume && (resumes || can.loadSession)) {
      try {
        // Loading replays the conversation, which nothing listens to yet.
        const method = resumes ? "session/resume" : "session/load";
        const resumed = await this.connection.request(method, { sessionId: resume, ...params });
        this.id = resume;
        this.#settings = settingsOf(resumed);
        return;
      } catch (error) {
        // Agents have no common way to say that they have lost a conversation.
        const lost = known ? isUnknownSession(error) : isRefusal(error) && !isSignedOut(error);
        if (!lost) throw error;
      }
    }
    const created = await this.connection.request("session/new", params);
    this.id = created.sessionId;
    this.#settings = settingsOf(created);
  }

  #update(notification: SessionNotification): void {
    const { update, sessionId } = notification;
    const own = !this.id || sessionId === this.id;
    if (own && update.sessionUpdate === "config_option_update") this.#settings = update.configOptions;
    if (own && update.sessionUpdate === "current_mode_update") {
      const mode = this.#settings.find(({ category }) => category === "mode");
      if (mode) mode.currentValue = update.currentModeId;
    }
    if (own && update.sessionUpdate === "available_commands_update") {
      this.#commands = update.availableCommands;
      this.#onListed();
    }
    this.listener?.update(notification);
  }
}
