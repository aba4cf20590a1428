// In the PID namespace, every process but the shell and this one descends from a program that was started here.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "./servers.ts";

interface Process {
  pid: number;
  parent: number;
  command: string;
  rssMiB: number;
  cpuMs: number;
}

const MS_PER_TICK = 10;

function read(pid: number): Process[] {
  try {
    const file = (name: string) => readFileSync(`/proc/${pid}/${name}`, "utf8");
    const rssMiB = Number(/^VmRSS:\s+(\d+)/m.exec(file("status"))?.[1]) / 1024;
    const stat = file("stat").split(") ").at(-1)?.split(" ") ?? [];
    const cpuMs = (Number(stat[11]) + Number(stat[12])) * MS_PER_TICK;
    // A zombie has no memory.
    return rssMiB ? [{ pid, parent: Number(stat[1]), command: file("cmdline"), rssMiB, cpuMs }] : [];
  } catch {
    // It has just exited.
    return [];
  }
}

export function processes(): Process[] {
  return readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid > 1 && pid !== process.pid)
    .flatMap(read);
}

/** Over all but the servers and their children. A fork that has not yet become another program is left out. */
export function agentTotal(field: "rssMiB" | "cpuMs", servers: Server[]): number {
  const all = processes();
  const parentOf = ({ parent }: Process) => all.find(({ pid }) => pid === parent);
  // Not the whole path, since a server may retitle its process.
  const names = servers.map(({ args }) => basename(args[0] ?? ""));
  const isServer = (each: Process | undefined): boolean =>
    each !== undefined && (names.some((name) => each.command.includes(name)) || isServer(parentOf(each)));
  return all
    .filter((each) => !isServer(each) && each.command !== parentOf(each)?.command)
    .reduce((sum, each) => sum + each[field], 0);
}

export async function endProcesses(): Promise<void> {
  for (let left = processes(); left.length > 0; left = processes()) {
    for (const { pid } of left) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It has just exited.
      }
    }
    await sleep(50);
  }
}
