import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { HostAwayError, type Link, portLink } from "@patchbay/client";
import type { Api } from "@patchbay/contract";
import { type OpenedHost, type OpenOptions, type OwnHost, openHost } from "@patchbay/host";
import { definedVariables } from "@patchbay/system";
import { interruption, progress, whenAborted } from "./terminal.ts";

export interface Session {
  api: Api;
  url: string;
  /** This process is the host. Otherwise it has attached to one that was running. */
  hosting: boolean;
  interrupted: AbortSignal;
  /** Throws if the host is shutting down. */
  requireHost(): Promise<void>;
}

export type Listening = Pick<OpenOptions, "port" | "bind" | "origin">;

/** Each follows a host that was just closing. */
const attachAttempts = 50;

/** Loaded late, since a command that is the host does without it. */
const linkTo = async (url: string, token: string) => (await import("./socket.ts")).openSocket(url, token);

function linkWithin(own: OwnHost): Link {
  const { port1, port2 } = new MessageChannel();
  own.accept(port1);
  return portLink(port2);
}

/** Where this command's home folder and its own files are. */
export function installation(): OpenOptions {
  return {
    env: definedVariables(process.env),
    // The same from src/ and from dist/.
    root: fileURLToPath(new URL("../../..", import.meta.url)),
    onWait: () => progress("Waiting for another Patchbay that has the home folder open."),
  };
}

/**
 * Runs `work` against the home folder's host, being that host for the while if there is none.
 * With `listening` it means to stay the host, and so outwaits a command that is one.
 */
export async function withHost(
  work: (session: Session) => Promise<void>,
  listening?: Listening,
): Promise<void> {
  const interrupted = interruption();
  const { link, address, own } = await attach({
    ...installation(),
    ...listening,
    brief: !listening,
    outwaitsBrief: Boolean(listening),
    signal: interrupted,
    onDamage: () => progress("The database is damaged. Quit Patchbay, then run `patchbay restore`."),
  });
  let lost = false;
  void link.closed.then(() => {
    lost = true;
  });
  const { url, token } = address;
  // Such a host still answers those who are attached, and turns others away.
  async function requireHost(): Promise<void> {
    const another = await linkTo(url, token).catch(() => undefined);
    if (!another) throw new HostAwayError();
    another.close();
  }
  try {
    await work({ api: link.api, url, hosting: own !== undefined, interrupted, requireHost });
  } catch (error) {
    if (!lost && !(error instanceof HostAwayError)) throw error;
    throw new Error(
      "The Patchbay that this command was attached to has stopped. What it had saved is kept: run the command again.",
    );
  } finally {
    link.close();
    if (own) await leave(own, interrupted, listening !== undefined);
  }
}

async function attach(options: OpenOptions): Promise<{ link: Link } & OpenedHost> {
  for (let attempt = 1; ; attempt++) {
    const { address, own } = await openHost(options);
    try {
      return { link: own ? linkWithin(own) : await linkTo(address.url, address.token), address, own };
    } catch (error) {
      await own?.close();
      if (own || attempt === attachAttempts) throw error;
      await sleep(100);
    }
  }
}

/** Other commands may have attached meanwhile, and their turns run here. */
async function leave(own: OwnHost, interrupted: AbortSignal, serving: boolean): Promise<void> {
  const impatient = whenAborted(interruption());
  if (!interrupted.aborted) await Promise.race([own.backUp(), impatient]);
  const starts = serving || interrupted.aborted ? [] : own.firstStarts();
  if (starts.length > 0) {
    progress("Waiting for a new MCP server to start, so that the next run has its tools. Ctrl+C skips this.");
    await Promise.race([Promise.all(starts), impatient]);
  }
  // A service manager that stops a server does not wait.
  if (serving && interrupted.reason?.cause === "SIGTERM") return own.close();

  const notice = setTimeout(
    progress,
    1000,
    "Other commands are using this one as their host. It ends when they have, or at Ctrl+C.",
  );
  await Promise.race([serving ? own.whenAlone() : own.whenUnused(), impatient]);
  clearTimeout(notice);
  await own.close();
}
