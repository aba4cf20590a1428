import type { Installable } from "@patchbay/acp/adapters";
import type { Installer } from "@patchbay/acp/install";
import { type InstallEvent, phraseOf, worded } from "@patchbay/contract";
import type { Environment } from "@patchbay/system";
import { localEvents } from "../events.ts";

/** One adapter's copy in Patchbay's home, and its install while that runs. */
export class Install {
  readonly #adapter: Installable;
  readonly #installer: Installer;
  readonly #onChange: () => void;
  readonly #events = localEvents<InstallEvent>();
  readonly #closing = new AbortController();
  #underway: Promise<void> | undefined;
  #latest: InstallEvent[] = [];

  constructor(adapter: Installable, options: { installer: Installer; onChange(): void }) {
    this.#adapter = adapter;
    this.#installer = options.installer;
    this.#onChange = options.onChange;
  }

  /** `command` is undefined until it is installed, and `lacking` says what the person has to install first. */
  async find(env: Environment) {
    const { version, bytes } = this.#adapter.release;
    return {
      release: { version, bytes },
      lacking: await this.#installer.lacking(this.#adapter, env),
      command: this.#installer.command(this.#adapter),
      installing: this.#underway !== undefined,
    };
  }

  /** Begins an install, or follows the one that is running. `signal` ends only the following. */
  follow(env: Environment, signal: AbortSignal | undefined) {
    const events = this.#events.follow(this.#latest, signal);
    if (this.#underway) return events;
    this.#underway = this.#run(env);
    this.#onChange();
    return events;
  }

  async close(): Promise<void> {
    this.#closing.abort(new Error("Patchbay was closed."));
    await this.#underway;
  }

  async #run(env: Environment): Promise<void> {
    const last = await this.#installer
      .install(this.#adapter, {
        env,
        signal: this.#closing.signal,
        onProgress: (progress) => {
          const event = { type: "progress", ...progress } as const;
          this.#latest = [event];
          this.#events.publish(event);
        },
      })
      .then(
        (): InstallEvent => ({ type: "done" }),
        (error: unknown): InstallEvent => ({ type: "failed", ...worded("reason", phraseOf(error)) }),
      );
    this.#underway = undefined;
    this.#latest = [];
    this.#events.publish(last);
    this.#events.end();
    this.#onChange();
  }
}
