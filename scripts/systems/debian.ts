import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, TaskFailure } from "../command.ts";
import { wineEnvironment } from "./target.ts";

/** Kept between runs. Nothing is ever mounted in it where this machine could see, so it is safe to delete. */
const cache = "/var/tmp/patchbay-wine";

/** Debian 12's Wine cannot start Node 24. */
const release = "trixie";

const namespaces = ["--mount", "--pid", "--kill-child"];

/** The flags of `unshare` for a command whose mounts and processes, Wine's server among them, all end with it. */
export const isolated = (debian: string) => [...namespaces, `--mount-proc=${join(debian, "proc")}`];

/** A small Debian with Wine in it, made at the first call. It has device files of its own, so /dev is not mounted. */
export async function debianWithWine(): Promise<string> {
  if (process.platform !== "linux" || process.arch !== "x64" || process.getuid?.() !== 0)
    throw new TaskFailure("This needs root, on Debian for x64.");
  mkdirSync(cache, { recursive: true, mode: 0o700 });
  const { uid, mode } = lstatSync(cache);
  if (uid !== 0 || mode & 0o022) throw new TaskFailure(`${cache} has to be a folder of root's alone.`);
  const [debian, whole] = [join(cache, release), join(cache, `${release}.whole`)];
  if (existsSync(whole) && existsSync(debian)) return debian;

  const quietly = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const install = ["install", "-y", "-qq", "--no-install-recommends"];
  await run("apt-get", ["update", "-qq"]);
  if (spawnSync("debootstrap", ["--version"]).status !== 0)
    await run("apt-get", [...install, "debootstrap"], quietly);
  await run("rm", ["-rf", "--one-file-system", debian]);
  await run("unshare", [
    ...namespaces,
    "--mount-proc",
    "debootstrap",
    "--variant=minbase",
    release,
    debian,
    mirror(),
  ]);
  const within = [...isolated(debian), "chroot", debian];
  await run("unshare", [...within, "apt-get", ...install, "wine", "wine64"], quietly);
  await run("unshare", [...within, "sh", "-c", "wine wineboot --init && wineserver --wait"], wineEnvironment);
  writeFileSync(whole, "");
  return debian;
}

/** The one that this machine's apt uses. */
function mirror(): string {
  const query = ["indextargets", "--format", "$(REPO_URI)", "Label: Debian"];
  const [first] = execFileSync("apt-get", query, { encoding: "utf8" }).split("\n");
  if (!first) throw new TaskFailure("This machine's apt names no mirror of Debian.");
  return first;
}
