import type { SessionUpdate } from "@agentclientprotocol/sdk/unstable";
import type { EngineInfo, OwnSettings, Phrase, SettingsLayout, Subagent } from "@patchbay/contract";
import type { AdapterLaunch, Engine, Gateway, Instruction } from "@patchbay/engine";
import type { Environment, Processes } from "@patchbay/system";

/** All that an adapter is started with. When any of it changes, the adapter is started again. */
export interface SessionSpec {
  launch: AdapterLaunch;
  workspace: string;
  hiddenPaths: string[];
  ownSettings: OwnSettings[];
  ownSkills: string[];
  /** For an engine that `takesSetup`, or runs `apart`. */
  setup?: { instructions: string; subagents: Subagent[] };
}

/** What keeps an engine to the gateway's tools, to the chat's set-up and to Patchbay's approvals. */
export interface Confinement {
  /** Added to the adapter's environment. */
  env: Environment;
  /** Added to its command. */
  args?: string[];
  /** The folder that it is started in and told of, if not the workspace as that is written. */
  cwd?: string;
  /** Sent with every new and every resumed session. */
  meta?: Record<string, unknown>;
  /** The value of each gateway entry's Authorization header. Absent if the entries are defined in another way. */
  authorization?: string;
}

/** Keeping an engine's own servers off rests on what this very release was seen to do. Test a new one for real. */
export interface Release {
  /** Of the engine itself. */
  version: string;
  /** Exact versions, the adapter's first. */
  packages: [name: string, version: string][];
  /** Matches the package with this platform's binary. It is optional to npm, which passes over a failed download. */
  binary?: string;
  /** What is run, if not `dist/index.js` of the first package. */
  program?: { file: string; args: string[] };
  /** About how much it takes on disk. */
  bytes: number;
}

/** The whole definition of an external engine. */
export interface Adapter extends Pick<Engine, "name" | "title" | "unconfined"> {
  /** Absent for one that Patchbay does not install. */
  release?: Release;
  /** It gets these of the providers' keys, and prefers the first. The commands that it runs do not. */
  keys: string[];
  /** The one in which it asks before each change, at every level, so that Patchbay's policy answers. */
  mode?: string;
  settings?: SettingsLayout;
  /**
   * It never sees the workspace: it runs in a folder that Patchbay keeps for the chat, where it finds its instructions.
   * It has no tool but the gateway's.
   */
  apart?: boolean;
  /** Which of the built-in engine's tools it gets. It always gets those for commands and skills. */
  hostTools: string[];
  /** Tells its model of them. */
  guidance: string;
  /** Where it cannot be kept from loading its own instruction files. It is given only the others. */
  loadsInstructions: Instruction["scope"][];
  /** It is started with the instructions and subagents. Otherwise it is told the first, and `task` lists the others. */
  takesSetup: boolean;
  /** It posts its events to the gateway and waits. Otherwise hooks are fired from what the protocol shows. */
  postsHooks: boolean;
  /** It reads a file that a message names with @, without asking. */
  readsMentions: boolean;
  /** How to sign in with the engine's own tool. */
  signIn: Phrase;
  /** Slash commands that would go behind Patchbay's own controls. They are neither listed nor sent. */
  withheldCommands: string[];
  /** With this, so are all others. */
  onlyCommands?: string[];
  /** Its tools that only keep notes. */
  harmlessTools: string[];
  /** Throws a `SetupFailure` if the engine's own servers cannot be kept from starting. */
  confine(
    spec: SessionSpec,
    tools: {
      gateway: Pick<Gateway, "token" | "entries" | "hookUrl">;
      /** The conversation's own, which no tool can reach. It may not exist yet. */
      folder: string;
      processes: Processes;
      signal: AbortSignal;
    },
  ): Promise<Confinement>;
  /** For an engine that would use a key where the person has a subscription: the environment to start it in. */
  billing?(
    spec: SessionSpec,
    tools: { processes: Processes; signal: AbortSignal },
  ): Promise<{ env: Environment; billed?: EngineInfo["billed"] }>;
  /** It says what its work has cost, though only at the end of a prompt. */
  reportsCost?: boolean;
  /** A prompt that a new session gets before the person's first. */
  opening?: string;
  /** For an engine that is signed out: an environment in which it uses the person's API key, if there is one. */
  withApiKey?(env: Environment): Environment | undefined;
  /** For an engine that waits a limit out in silence: the failure of a model request that this line of its log tells of. */
  failureInLog?(line: string): string | undefined;
  /** Whether this update means that the turn has failed, and that the text to follow is the reason. */
  announcesFailure?(update: SessionUpdate): boolean;
}

export type Installable = Adapter & { release: Release };

export const withholds = ({ withheldCommands, onlyCommands }: Adapter, command: string) =>
  withheldCommands.includes(command.toLowerCase()) || !(onlyCommands?.includes(command) ?? true);
