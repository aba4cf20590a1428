import { join } from "node:path";
import { appArmorRestricts } from "@patchbay/system";
import { attempt, root, run } from "./command.ts";
import { desktopFolder, findElectron, hasDisplay } from "./electron.ts";

/** An Electron that lacks a library or its sandbox helper exits well within this. */
const startUpMs = 10_000;

/** Opens the built app in Electron, or where that cannot be done, serves it for a browser. */
export async function openApp(env: NodeJS.ProcessEnv, args: string[]): Promise<void> {
  const obstacle = await tryElectron(env, args);
  if (!obstacle) return;
  console.error(`${obstacle}, so Patchbay is served for a browser instead.`);
  await run(process.execPath, [join(root, "apps/cli/dist/patchbay.mjs"), "serve"], env);
}

async function tryElectron(env: NodeJS.ProcessEnv, args: string[]): Promise<string | undefined> {
  if (!hasDisplay()) return "There is no display";
  const electron = findElectron();
  if (!electron) return "Electron could not be downloaded";

  // Chromium refuses to start its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const startedAt = Date.now();
  // Editors built on Electron leave this set in their terminals.
  const code = await attempt(electron, [desktopFolder, ...asRoot, ...args], {
    ...env,
    ELECTRON_RUN_AS_NODE: undefined,
  });
  if (code !== 0 && Date.now() - startedAt < startUpMs)
    return appArmorRestricts()
      ? "AppArmor keeps Electron from starting its sandbox (see docs/install.md)"
      : "Electron could not start";
  process.exitCode = code ?? 1;
  return undefined;
}
