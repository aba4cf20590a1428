import { type ChildProcess, type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { spawn as crossSpawn } from "cross-spawn";
import { definedVariables, type Environment } from "./environment.ts";
import { startPlan, treeKiller } from "./programs.ts";
import { markedGroups, startMark } from "./start-mark.ts";
import { loadWindowsJobs, type WindowsJob } from "./windows-job.ts";

export interface OwnedProcess {
  /** A command that cannot start is reported by its `error` event, which the caller must handle. */
  child: ChildProcessWithoutNullStreams;
  /** Ends the process and all that it started: SIGTERM, then SIGKILL after `graceMs`. Safe to call twice. */
  kill(graceMs?: number): Promise<void>;
}

interface SpawnOptions {
  cwd?: string;
  env: Environment;
  /** What leaves the child's group is the person's own, such as the ssh-agent that a shell's profile starts. */
  sparesDaemons?: boolean;
}

const windows = process.platform === "win32";
let putInJob: ReturnType<typeof loadWindowsJobs> | undefined;

/**
 * Keeps the last line that it read, and kills those groups when its input closes: on our death, however sudden.
 * On Linux it then finds, by how their marks begin, what has left those groups or was being started just then.
 */
const watchdogScript = `trap '' INT HUP TERM
exec 2>/dev/null
while read -r line; do last=$line; done
for group in $last; do kill -s KILL -- "-$group"; done
[ -e /proc/self/environ ] || exit
for pause in 0 0.1; do
  sleep $pause
  for file in $(grep -lsz "^${startMark}=$1:" /proc/[0-9]*/environ); do
    pid=\${file#/proc/}; pid=\${pid%/*}; kill -s KILL -- "-$pid" "$pid"
  done
done`;

/** Starts child processes so that none, nor anything it starts, outlives this process. */
export class Processes {
  /** The mark of each group that may still have a process. */
  readonly #groups = new Map<number, string>();
  readonly #jobs = new Map<number, WindowsJob>();
  #watchdog: ChildProcess | undefined;
  /** How the marks begin that the present watchdog looks for. */
  #owner = randomUUID();

  spawn(command: string, args: string[], { sparesDaemons, ...options }: SpawnOptions): OwnedProcess {
    const mark = sparesDaemons ? "" : `${this.#owner}:${randomUUID()}`;
    const { program, ...plan } = startPlan(command, { ...options.env, [startMark]: mark });
    if (windows) putInJob ??= loadWindowsJobs();
    if (!this.#watchdog) this.#tellWatchdog();
    const child = crossSpawn(program, args, { ...options, ...plan, windowsHide: true });
    // Writing to a process that has gone shows up as its exit.
    child.stdin?.on("error", () => {});
    const { pid } = child;
    if (pid === undefined) return { child, kill: async () => {} };

    const job = sparesDaemons ? undefined : putInJob?.(pid);
    if (job) this.#jobs.set(pid, job);
    this.#groups.set(pid, mark);
    this.#tellWatchdog();
    child.on("exit", () => this.#forgetWhenEmpty(pid));
    return { child, kill: (graceMs = 1000) => this.#kill(pid, mark, graceMs) };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#groups].map(([pid, mark]) => this.#kill(pid, mark, 500)));
    this.#watchdog?.stdin?.end();
    this.#watchdog = undefined;
    this.#owner = randomUUID();
  }

  async #kill(pid: number, mark: string, graceMs: number): Promise<void> {
    const find = () => [
      ...new Set([...(this.#groups.has(pid) ? [pid] : []), ...(mark ? markedGroups(mark) : [])]),
    ];
    const groups = find();
    if (groups.length === 0) return;
    const killer = treeKiller(pid, definedVariables(process.env));
    if (killer) {
      // The job may have missed what was started in the first instant.
      await new Promise((done) => execFile(killer.program, killer.args, { windowsHide: true }, done));
    } else {
      const deadline = Date.now() + graceMs;
      for (const group of groups) signalGroup(group, "SIGTERM");
      while (Date.now() < deadline && groups.some((group) => signalGroup(group, 0))) await sleep(10);
      for (const group of find()) signalGroup(group, "SIGKILL");
    }
    this.#forget(pid);
  }

  /** A group can outlast its leader. Once it is empty its id may be reused, and must never be signalled again. */
  #forgetWhenEmpty(pid: number): void {
    if (!this.#groups.has(pid)) return;
    if (windows ? (this.#jobs.get(pid)?.isEmpty() ?? true) : !signalGroup(pid, 0)) this.#forget(pid);
    else setTimeout(() => this.#forgetWhenEmpty(pid), 1000).unref();
  }

  #forget(pid: number): void {
    this.#jobs.get(pid)?.close();
    this.#jobs.delete(pid);
    if (this.#groups.delete(pid) && this.#watchdog) this.#tellWatchdog();
  }

  #tellWatchdog(): void {
    // Its jobs end with this process by themselves.
    if (windows) return;
    if (!this.#watchdog) {
      this.#watchdog = spawn("/bin/sh", ["-c", watchdogScript, "watchdog", this.#owner], {
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
        env: { PATH: "/usr/bin:/bin" },
      });
      this.#watchdog.stdin?.on("error", () => {});
      this.#watchdog.unref();
    }
    this.#watchdog.stdin?.write(`${[...this.#groups.keys()].join(" ")}\n`);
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
