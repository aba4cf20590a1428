import { type FileDiff, joined, type Phrase, phrase, phraseOf } from "@patchbay/contract";
import type { HomePaths } from "@patchbay/setup";
import {
  appArmorRestricts,
  type Environment,
  failureFields,
  type Log,
  type Mask,
  type Processes,
  serial,
} from "@patchbay/system";
import type { RunningCommand } from "../commands/running-command.ts";
import { type Bounds, boundsOf, real, withoutPrograms } from "./bounds.ts";
import { type Caches, cachesOf, pruneCaches } from "./caches.ts";
import { type ComingChange, comingChanges } from "./foresight.ts";
import { foresee, gitUse } from "./git-use.ts";
import { Guards, type Undone } from "./guard/guards.ts";
import { handOver, leftAside, type SetAside } from "./guard/set-aside.ts";
import { type Joined, Networks } from "./network.ts";
import type { AskHost } from "./sandbox-launch.ts";
import { planFor, type Sandboxed, type SandboxPlace, startSandboxed } from "./start.ts";
import { TempFolders } from "./temp-folders.ts";

export type Confinement =
  | { unconfined: Phrase }
  /** `script` is the command, or what runs it from a file. */
  | { coming: ComingChange[]; start(script: string, ask: AskHost, mask?: Mask): Promise<Sandboxed> };

const linux = process.platform === "linux";

/** The folders, rules and tidying up round each sandboxed command. */
export class Sandbox {
  readonly #options: { processes: Processes; paths: HomePaths; mask: Mask; log: Log };
  readonly #temp = new TempFolders();
  readonly #networks: Networks;
  readonly #guards: Promise<Guards>;
  /** With the owner of each. */
  readonly #running = new Map<RunningCommand, string>();
  readonly #forCaches = serial();
  #unavailable: Promise<Phrase | undefined> | undefined;
  #sharesLocalhost = true;

  constructor(options: { processes: Processes; paths: HomePaths; mask: Mask; log: Log }) {
    const { processes, paths } = options;
    this.#options = options;
    this.#networks = new Networks({ processes, addressFile: paths.address, newFolder: this.#temp.fresh });
    // Imported here, so that a bundler makes a file of it that Node can run.
    this.#guards = import("./guard/ledger.ts").then(
      (ledger) => new Guards(ledger, paths.guarded, this.#warn),
    );
    this.#forCaches(() => pruneCaches(paths.sandboxCaches)).catch(this.#warn);
  }

  /** Why no command can be sandboxed here, found by running one. */
  unavailable(env: Environment): Promise<Phrase | undefined> {
    const probe = () =>
      this.#probe(env).catch((error) =>
        phrase("The sandbox did not start: {cause}.", { cause: phraseOf(error) }),
      );
    this.#unavailable ??= probe().then((cause) => {
      if (!cause || !linux) return cause;
      // A system can allow bubblewrap its namespaces and not nsenter. Each command then has a localhost of its own.
      this.#sharesLocalhost = false;
      return probe();
    });
    return this.#unavailable;
  }

  async confine(given: SandboxPlace): Promise<Confinement> {
    const place = { ...given, workspace: await real(given.workspace) };
    const { workspace, command, folder = workspace } = place;
    const [unconfined, bounds, foreseen] = await Promise.all([
      this.unavailable(place.env),
      boundsOf({ ...place, gitWrites: !place.job && gitUse(command).workTree }, this.#options),
      foresee(command, folder, withoutPrograms(place.env, workspace), this.#options.processes),
    ]);
    if (unconfined) return { unconfined };
    if ("unconfined" in bounds) return bounds;
    const coming = await comingChanges(foreseen, {
      workspace,
      bounds,
      readOnly: planFor(place, bounds).readOnly,
    });
    if ("unconfined" in coming) return coming;
    return {
      coming,
      start: async (script, ask, mask) => {
        const about = { ...place, project: bounds.project, open: bounds.writable };
        const caches = await this.#forCaches(async () =>
          cachesOf(await real(this.#options.paths.sandboxCaches), about),
        );
        return this.#start(script, place, bounds, { ask, caches, mask });
      },
    };
  }

  /** The person has agreed to this change of a file, so it is not taken back. */
  async approve(path: string, diff: FileDiff): Promise<void> {
    (await this.#guards).consents.approve(await real(path), diff);
  }

  /** Until the returned function is called, whatever changes in `folder` is the person's doing. */
  async excuse(folder: string): Promise<() => Promise<void>> {
    return (await this.#guards).excuse(await real(folder));
  }

  /** Hands over the files that these changes had left or, with none given, all that an earlier host had set aside. */
  async keep(keeper: (files: SetAside) => Promise<unknown>, undone?: Undone[]): Promise<void> {
    await this.#guards;
    for (const aside of undone?.map((each) => each.aside) ?? (await leftAside(this.#options.paths.guarded)))
      await handOver(aside, keeper).catch(this.#warn);
  }

  async release(owner: string): Promise<void> {
    await this.#networks.close(owner).catch(this.#warn);
    await this.#temp.remove(owner).catch(this.#warn);
  }

  async close(): Promise<void> {
    await Promise.all([this.#unavailable, this.#guards, this.#forCaches(async () => {})]);
    await Promise.allSettled([...this.#running.keys()].flatMap((run) => [run.kill(), run.ended]));
    await this.#networks.close().catch(this.#warn);
    await this.#temp.remove().catch(this.#warn);
  }

  async #probe(env: Environment): Promise<Phrase | undefined> {
    if (!linux && process.platform !== "darwin") return phrase("The sandbox works on Linux and macOS only.");
    const workspace = this.#temp.named("probe");
    const { run } = await this.#start(
      "true",
      { owner: "probe", command: "true", workspace, env, outputFolder: workspace },
      { project: workspace, readable: [], unreadable: [], writable: [], guarded: [], search: async () => [] },
      { ask: async () => "No network." },
    );
    const limit = setTimeout(() => void run.kill(), 60_000);
    const ending = await run.ended.finally(() => clearTimeout(limit));
    await this.#networks.close("probe");
    if (ending.exitCode === 0) return undefined;
    const cause = run.tail().trim().slice(-300).replace(/\.$/, "") || ending.text;
    const needs = linux && phrase("It needs bubblewrap, socat and unprivileged user namespaces.");
    const ubuntu = appArmorRestricts() && phrase("AppArmor restricts those here. See docs/install.md.");
    return joined([phrase("The sandbox did not start: {cause}.", { cause }), needs, ubuntu]);
  }

  async #start(
    script: string,
    place: SandboxPlace,
    bounds: Bounds,
    own: { ask: AskHost; caches?: Caches; mask?: Mask },
  ): Promise<Sandboxed> {
    const { owner, hosts = [] } = place;
    const groups = [...this.#running].flatMap(([run, whose]) => (whose === owner && run.pid) || []);
    const env = withoutPrograms(place.env, place.workspace);
    const network: Joined = this.#sharesLocalhost
      ? await this.#networks.join({ owner, env, hosts, groups })
      : { rules: {}, leave() {} };
    const sandboxed = await startSandboxed(script, place, bounds, {
      ...this.#options,
      ...own,
      mask: own.mask ?? this.#options.mask,
      guards: await this.#guards,
      temp: this.#temp,
      joined: network,
      warn: this.#warn,
    }).catch((error: unknown) => {
      network.leave();
      throw error;
    });
    const { run } = sandboxed;
    this.#running.set(run, owner);
    const forget = () => this.#running.delete(run) && network.leave();
    run.ended.then(forget, forget);
    return sandboxed;
  }

  readonly #warn = (error: unknown) =>
    this.#options.log.warn(failureFields(error), "Could not tidy up after a sandboxed command");
}
