import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { TaskFailure } from "../../command.ts";
import type { Figure } from "../figure.ts";
import { install } from "./install.ts";
import type { Options } from "./rounds.ts";

/**
 * Runs a measure with an empty environment in new network and PID namespaces, so that the programs can reach only
 * loopback, and the measure sees only the processes that it started.
 */
export async function measureIsolated(name: string, options: Options): Promise<Figure[]> {
  if (process.platform !== "linux") throw new TaskFailure("It needs Linux's namespaces.");
  await install("servers");
  if (options.peers) await install("peers");

  // /tmp is often in memory, where a durable write costs nothing.
  const scratch = mkdtempSync("/var/tmp/patchbay-bench-");
  const env = {
    HOME: scratch,
    TMPDIR: scratch,
    PATH: `${dirname(process.execPath)}:/usr/sbin:/usr/bin:/sbin:/bin`,
  };
  const asRoot = process.getuid?.() === 0 ? [] : ["--user", "--map-root-user"];
  const namespaces = [...asRoot, "--net", "--pid", "--kill-child", "--mount-proc"];
  // The shell stays as process 1, which reaps orphans.
  const shell = ["sh", "-c", 'ip link set lo up && "$@"; exit $?', "sh"];
  const main = [process.execPath, join(import.meta.dirname, "main.ts"), name, JSON.stringify(options)];
  try {
    const child = spawn("unshare", [...namespaces, ...shell, ...main], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [output, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    if (code !== 0) throw new TaskFailure("It failed, for the reason above.");
    return JSON.parse(output, (_, value) => value ?? Number.NaN);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
