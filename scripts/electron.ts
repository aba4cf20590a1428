import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { root, run, TaskFailure } from "./command.ts";

export const desktopFolder = join(root, "apps/desktop");

/** Where .ci/electron puts an older Electron, for machines that cannot download the pinned one. */
export const standIn = join(root, ".cache/electron/electron");

export const hasDisplay = () =>
  process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** The Electron binary, which its package downloads at first use. Undefined when it cannot be had. */
export function findElectron(): string | undefined {
  const options = { cwd: desktopFolder, encoding: "utf8", timeout: 5 * 60_000 } as const;
  const path = spawnSync(process.execPath, ["-p", 'require("electron")'], options)
    .stdout.trim()
    .split("\n")
    .at(-1);
  return path && existsSync(path) ? path : undefined;
}

/** Runs a program that drives the Electron named in `E2E_ELECTRON`, on a virtual screen if there is no other. */
export async function runWithElectron(command: string, args: string[]): Promise<void> {
  const electron = findElectron() ?? (existsSync(standIn) ? standIn : undefined);
  if (!electron)
    throw new TaskFailure("Electron could not be downloaded. On Linux, .ci/electron gets a stand-in.");
  const env = { ...process.env, E2E_ELECTRON: electron };
  if (hasDisplay()) return run(command, args, env);
  await run("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1600x1000x24", command, ...args], env);
}
