import { type ChildProcess, type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { spawn as crossSpawn } from "cross-spawn";
import { definedVariables, type Environment } from "./environment.ts";
import { startPlan, treeKiller } from "./programs.ts";

export interface OwnedProcess {
  /** A command that cannot start is reported by its `error` event, which the caller must handle. */
  child: ChildProcessWithoutNullStreams;
  /** Ends the process and all that it started: SIGTERM, then SIGKILL after `graceMs`. Safe to call twice. */
  kill(graceMs?: number): Promise<void>;
}

export const startMark = "PROCESS_START_MARK";

const windows = process.platform === "win32";

/**
 * Keeps the last line that it read, and kills those groups when its input closes: on our death, however sudden.
 * A child that was being started just then has no known id, and on Linux is found by the mark in its environment.
 */
const watchdogScript = `trap '' INT HUP TERM
exec 2>/dev/null
while read -r line; do last=$line; done
for group in \${last%:*}; do kill -s KILL -- "-$group"; done
[ -n "\${last#*:}" ] && sleep 0.1 || exit
for file in $(grep -lszx "${startMark}=\${last#*:}" /proc/[0-9]*/environ); do
  pid=\${file#/proc/}; kill -s KILL -- "-\${pid%/*}"
done`;

/** Starts child processes so that none, nor anything it starts in its group, outlives this process. */
export class Processes {
  readonly #groups = new Set<number>();
  #watchdog: ChildProcess | undefined;

  spawn(command: string, args: string[], options: { cwd?: string; env: Environment }): OwnedProcess {
    const mark = randomUUID();
    const { program, ...plan } = startPlan(command, { ...options.env, [startMark]: mark });
    this.#tellWatchdog(mark);
    const child = crossSpawn(program, args, { ...options, ...plan, windowsHide: true });
    // Writing to a process that has gone shows up as its exit.
    child.stdin?.on("error", () => {});
    const { pid } = child;
    if (pid === undefined) return { child, kill: async () => {} };

    this.#groups.add(pid);
    this.#tellWatchdog();
    child.on("exit", () => this.#forgetWhenEmpty(pid));
    return { child, kill: (graceMs = 1000) => this.#kill(pid, graceMs) };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#groups].map((pid) => this.#kill(pid, 500)));
    this.#watchdog?.stdin?.end();
    this.#watchdog = undefined;
  }

  async #kill(pid: number, graceMs: number): Promise<void> {
    if (!this.#groups.has(pid)) return;
    const killer = treeKiller(pid, definedVariables(process.env));
    if (killer) {
      await new Promise((done) => execFile(killer.program, killer.args, { windowsHide: true }, done));
    } else {
      const deadline = Date.now() + graceMs;
      signalGroup(pid, "SIGTERM");
      while (Date.now() < deadline && signalGroup(pid, 0)) await sleep(10);
      signalGroup(pid, "SIGKILL");
    }
    this.#forget(pid);
  }

  /** A group can outlast its leader. Once it is empty its id may be reused, and must never be signalled again. */
  #forgetWhenEmpty(pid: number): void {
    if (!this.#groups.has(pid)) return;
    if (windows || !signalGroup(pid, 0)) this.#forget(pid);
    else setTimeout(() => this.#forgetWhenEmpty(pid), 1000).unref();
  }

  #forget(pid: number): void {
    if (this.#groups.delete(pid) && this.#watchdog) this.#tellWatchdog();
  }

  #tellWatchdog(starting = ""): void {
    // On Windows, Node puts its children in a job object that ends with it. Their own children are not in it.
    if (windows) return;
    if (!this.#watchdog) {
      this.#watchdog = spawn("/bin/sh", ["-c", watchdogScript], {
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
        env: { PATH: "/usr/bin:/bin" },
      });
      this.#watchdog.stdin?.on("error", () => {});
      this.#watchdog.unref();
    }
    this.#watchdog.stdin?.write(`${[...this.#groups].join(" ")}:${starting}\n`);
  }
}

/** False when no process is left in the group. */
function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}
