import { randomUUID } from "node:crypto";
import { delimiter } from "node:path";
import { childEnvironment, type Environment } from "./environment.ts";
import type { Processes } from "./processes.ts";

/** These describe the probing shell itself. */
const shellState = ["_", "PWD", "OLDPWD", "SHLVL"];

/**
 * `launch` plus what the person's shell profile adds, since an app started from a dock or a menu gets a bare
 * PATH. What Patchbay was launched with wins. A profile that fails or hangs adds nothing.
 */
export async function loginEnvironment(
  launch: Environment,
  processes: Processes,
  timeoutMs = 5000,
): Promise<Environment> {
  if (process.platform === "win32" || !launch.SHELL) return launch;
  const profile = childEnvironment(await probe(launch.SHELL, launch, processes, timeoutMs), shellState);
  const inherited = launch.PATH?.split(delimiter) ?? [];
  const fromProfile = profile.PATH?.split(delimiter) ?? [];
  // From a terminal the order of PATH is deliberate (nvm, a virtualenv). From a dock it is the system's default.
  const path = launch.TERM ? [...inherited, ...fromProfile] : [...fromProfile, ...inherited];
  return { ...profile, ...launch, PATH: [...new Set(path)].join(delimiter) };
}

function probe(
  shell: string,
  launch: Environment,
  processes: Processes,
  timeoutMs: number,
): Promise<Environment> {
  const marker = randomUUID();
  const { child, kill } = processes.spawn(
    shell,
    ["-ilc", `printf ${marker}; /usr/bin/env -0; printf ${marker}`],
    {
      env: childEnvironment(launch, []),
    },
  );
  const { promise, resolve } = Promise.withResolvers<Environment>();
  const timer = setTimeout(() => resolve({}), timeoutMs);
  let output = "";
  child.stdin.end();
  child.stderr.resume();
  child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    output += chunk;
    const [, listing, rest] = output.split(marker);
    if (listing !== undefined && rest !== undefined) resolve(parseListing(listing));
  });
  child.on("error", () => resolve({})).on("close", () => resolve({}));
  return promise.finally(() => {
    clearTimeout(timer);
    void kill(0);
  });
}

function parseListing(listing: string): Environment {
  const pairs = listing.split("\0").filter((pair) => pair.includes("="));
  return Object.fromEntries(
    pairs.map((pair) => [pair.slice(0, pair.indexOf("=")), pair.slice(pair.indexOf("=") + 1)]),
  );
}
