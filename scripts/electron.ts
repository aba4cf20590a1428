import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "./command.ts";

export const desktopFolder = join(root, "apps/desktop");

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
