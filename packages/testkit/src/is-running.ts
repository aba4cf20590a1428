import { spawnSync } from "node:child_process";

/** A zombie counts as gone: in a container, nothing may ever reap it. */
export function isRunning(pid: number): boolean {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim();
  return state !== "" && !state.startsWith("Z");
}
