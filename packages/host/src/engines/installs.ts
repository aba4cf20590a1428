import { type ExternalEngineName, type InstallEvent, messageOf } from "@patchbay/contract";
import type { Environment, Processes } from "@patchbay/system";
import { Channel } from "../channel.ts";

interface Underway {
  events: Channel<InstallEvent>;
  latest: InstallEvent[];
  done: Promise<void>;
}

/** The adapters in Patchbay's home, and the installs that are running. */
export class Installs {
  readonly #folder: string;
  readonly #processes: Processes;
  readonly #onChange: () => void;
  readonly #underway = new Map<ExternalEngineName, Underway>();
  readonly #closing = new AbortController();

  constructor(folder: string, processes: Processes, onChange: () => void) {
    this.#folder = folder;
    this.#processes = processes;
    this.#onChange = onChange;
  }

  /** `command` is undefined until it is installed, and `lacking` says what the person has to install first. */
  async find(name: ExternalEngineName, env: Environment) {
    const { installer, releases } = await this.#load();
    const { version, bytes } = releases[name];
    const lacking = await installer.lacking(name, env);
    return {
      release: { version, bytes },
      lacking,
      command: installer.command(name),
      installing: this.#underway.has(name),
    };
  }

  /** Begins an install, or follows the one that is running. `signal` ends only the following. */
  follow(name: ExternalEngineName, env: Environment, signal: AbortSignal | undefined) {
    const { events, latest } = this.#underway.get(name) ?? this.#begin(name, env);
    return events.subscribe([...latest], signal);
  }

  async close(): Promise<void> {
    this.#closing.abort(new Error("Patchbay was closed."));
    await Promise.all([...this.#underway.values()].map(({ done }) => done));
  }

  #begin(name: ExternalEngineName, env: Environment): Underway {
    const events = new Channel<InstallEvent>();
    const publish = (event: InstallEvent) => {
      underway.latest = [event];
      events.publish(event);
    };
    const done = this.#load()
      .then(({ installer }) =>
        installer.install(name, {
          env,
          signal: this.#closing.signal,
          onProgress: (progress) => publish({ type: "progress", ...progress }),
        }),
      )
      .then(
        (): InstallEvent => ({ type: "done" }),
        (error: unknown): InstallEvent => ({ type: "failed", reason: messageOf(error) }),
      )
      .then((last) => {
        this.#underway.delete(name);
        publish(last);
        events.close();
        this.#onChange();
      });
    const underway: Underway = { events, latest: [], done };
    this.#underway.set(name, underway);
    this.#onChange();
    return underway;
  }

  async #load() {
    const { Installer, releases } = await import("@patchbay/acp/install");
    return { installer: new Installer(this.#folder, this.#processes), releases };
  }
}
