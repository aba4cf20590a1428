import { fileURLToPath } from "node:url";
import { socketLink } from "@patchbay/client";
import type { Api } from "@patchbay/contract";
import { type OpenOptions, openHost } from "@patchbay/host";
import { definedVariables } from "@patchbay/system";
import { interruption, whenAborted } from "./terminal.ts";

export interface Session {
  api: Api;
  url: string;
  /** This process is the host. Otherwise it has attached to one that was running. */
  hosting: boolean;
  interrupted: AbortSignal;
}

export type Listening = Omit<OpenOptions, "env" | "root">;

/** Where this command's home folder and its own files are. */
export function installation(): OpenOptions {
  // The same from src/ and from dist/.
  return { env: definedVariables(process.env), root: fileURLToPath(new URL("../../..", import.meta.url)) };
}

/** Runs `work` against the home folder's host, being that host for the while if there is none. */
export async function withHost(
  work: (session: Session) => Promise<void>,
  listening?: Listening,
): Promise<void> {
  const interrupted = interruption();
  const { address, own } = await openHost({ ...installation(), ...listening });
  try {
    const link = await socketLink(address.url, address.token);
    await work({ api: link.api, url: address.url, hosting: own !== undefined, interrupted }).finally(() =>
      link.close(),
    );
  } finally {
    // Other commands may have attached meanwhile, and their turns run here.
    await Promise.race([own?.whenUnused(), whenAborted(interrupted)]);
    await own?.close();
  }
}
