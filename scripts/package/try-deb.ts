import { spawnSync } from "node:child_process";
import { chmodSync, mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run, TaskFailure } from "../command.ts";
import { runWithElectron } from "../electron.ts";
import { buildDeb, debName } from "./deb.ts";

const asRoot = (program: string, ...args: string[]) =>
  process.getuid?.() === 0 ? run(program, args) : run("sudo", [program, ...args]);

/** Installs the unpacked app as a deb, runs the packaged app's tests on that, and removes it. */
export async function tryDeb(args: string[]): Promise<void> {
  if (spawnSync("dpkg-query", ["--status", debName]).status === 0)
    throw new TaskFailure(`The package ${debName} is installed, and this would remove it.`);
  using folder = mkdtempDisposableSync(join(tmpdir(), "patchbay-deb-"));
  // apt reads it as another user.
  chmodSync(folder.path, 0o755);
  const deb = await buildDeb(folder.path);
  try {
    await asRoot("apt-get", "install", "-y", "-qq", "--no-install-recommends", deb);
    process.env.E2E_DEB = "1";
    await runWithElectron("playwright", ["test", "--config", "apps/desktop/e2e", "packaged.spec", ...args]);
  } finally {
    await asRoot("dpkg", "--purge", debName);
  }
}
