import { type Permission, phrase } from "@patchbay/contract";
import type { CallContext } from "@patchbay/engine";
import type { HomePaths, SettingsValues } from "@patchbay/setup";
import type { Environment, Mask, Processes } from "@patchbay/system";
import type { Confinement, Denied, Sandbox, Sandboxed } from "@patchbay/workspace";
import {
  allowsHost,
  envSecrets,
  Gate,
  inShell,
  oldBash,
  RunningCommand,
  shell,
  unattended,
  withinArgumentLimit,
} from "@patchbay/workspace";
import { decide } from "../approvals/policy.ts";
import type { Standing } from "../approvals/verdict.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { existingFolder } from "../folders.ts";
import { forOldBash } from "./old-bash.ts";
import { type KeepFiles, type TakenBack, takenBack } from "./undone.ts";
import { folderNamed } from "./workdir.ts";

/** Where a turn's commands run. */
export interface CommandPlace {
  chat: Pick<Conversation, "id" | "row" | "transcript">;
  workspace: string;
  env: Environment;
  outputFolder: string;
  permission(): Permission;
  standing(): Standing;
  /** The `sandbox` setting. */
  sandbox?: SettingsValues["sandbox"];
  /** Asked before each sandboxed command. */
  denied?(): Denied | Promise<Denied>;
}

export interface Started {
  command: string;
  run: RunningCommand;
  /** These three are set for a sandboxed command. */
  gate?: Gate;
  sandboxed?: Sandboxed;
  takenBack?: TakenBack;
  /** To be called when its call is over. */
  afterCall(): Promise<void>;
}

interface Order {
  command: string;
  workdir?: string;
  outsideSandbox: boolean;
  job: boolean;
}

/** Gets leave to run a command, and starts it in the sandbox or outside. */
export type Starter = (order: Order, context: CallContext) => Promise<Started>;

export function createStarter(
  place: CommandPlace,
  {
    processes,
    paths,
    mask,
    sandbox,
    keepFiles,
  }: { processes: Processes; paths: HomePaths; mask: Mask; sandbox: Sandbox; keepFiles: KeepFiles },
): Starter {
  const { chat, workspace, outputFolder } = place;
  const env = unattended(place.env);

  async function confinement(
    { command, outsideSandbox, job }: Order,
    folder?: string,
  ): Promise<Confinement | undefined> {
    if (place.permission() !== "edits") return undefined;
    if (outsideSandbox) return { unconfined: phrase("The agent asks for that.") };
    return sandbox.confine({
      writable: place.sandbox?.writable,
      // A service on localhost is reached without the gate, so the rules are applied here.
      hosts: place.sandbox?.hosts?.filter(allowedInChat),
      owner: chat.id,
      command,
      job,
      workspace,
      folder,
      env,
      outputFolder,
      denied: await place.denied?.(),
    });
  }

  function allowedInChat(host: string): boolean {
    const verdict = decide(place.standing(), { kind: "network", host });
    if (verdict.verdict !== "ask" || verdict.by) return verdict.verdict === "allow";
    if (allowsHost(place.sandbox?.hosts ?? [], host)) return true;
    return verdict.rule !== undefined && chat.row.allowed.includes(verdict.rule.key);
  }

  /** A dev server has to read `.env`, so a command can print it unasked. */
  async function maskWithEnvFiles(): Promise<Mask> {
    const { values, phrases } = await envSecrets(workspace);
    mask.add(values);
    return phrases.length > 0 ? mask.with(phrases) : mask;
  }

  const scriptOf = async (command: string) =>
    withinArgumentLimit(shell.name === oldBash ? await forOldBash(command) : command, outputFolder);

  return async (order, { authorize }) => {
    const { command } = order;
    await existingFolder(workspace);
    const folder = await folderNamed(order.workdir, place, paths);
    const confined = await confinement(order, folder);
    if (!confined || "unconfined" in confined) {
      await authorize({
        kind: "shell",
        command,
        folder,
        ...confined,
        noSandbox: confined && !order.outsideSandbox,
      });
      const launch = inShell(await scriptOf(command), folder ?? workspace, env);
      const afterCall = await sandbox.excuse(workspace);
      return { command, afterCall, run: new RunningCommand(processes, launch, outputFolder, mask) };
    }
    await authorize({ kind: "shell", command, folder, sandboxed: true });
    for (const change of confined.coming) await authorize({ kind: "write", ...change });
    // While the call lasts, a rule's answer goes through it, so that it names the rule.
    const byRule = (host: string) => decide(place.standing(), { kind: "network", host }).by !== undefined;
    const gate: Gate = new Gate({
      isAllowed: (host) => !(gate.authorize && byRule(host)) && allowedInChat(host),
      addressFile: paths.address,
    });
    gate.authorize = authorize;
    const sandboxed = await confined.start(await scriptOf(command), gate.ask, await maskWithEnvFiles());
    return {
      command,
      gate,
      sandboxed,
      run: sandboxed.run,
      takenBack: takenBack(sandboxed, { chat, workspace, sandbox, keepFiles }),
      async afterCall() {
        gate.authorize = undefined;
      },
    };
  };
}
