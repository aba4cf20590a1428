import { access, constants, realpath, stat } from "node:fs/promises";
import { dirname, join, posix, relative, resolve, sep } from "node:path";
import { type CallContext, Refusal } from "@patchbay/engine";
import { globMatcher, ifExists, isInside } from "@patchbay/system";
import { asOnDisk, exists, type Place, toAbsolute, toShown } from "./paths.ts";

/** Where a search may look, as ripgrep is to be told. */
export interface Scope {
  isFile: boolean;
  cwd: string;
  args: string[];
  /** Takes a name that ripgrep printed to the one that the model is shown, or to undefined if it is not to be. */
  shown(name: string): string | undefined;
}

/** Undefined when the glob's leading folders do not exist. */
export async function openScope(
  place: Place,
  { path, glob, reads }: { path?: string; glob?: string; reads?: boolean },
  authorize: CallContext["authorize"],
): Promise<Scope | undefined> {
  const given = await asOnDisk(place, path ?? ".");
  const { root, wanted } = await splitGlob(place, given, glob);
  await authorize({ kind: "read", path: root });
  const real = await ifExists(realpath(root));
  if (!real && root !== given) return undefined;
  if (!real) throw new Error(`${toShown(place, root)} does not exist.`);
  const isHidden = (each: string) => place.hiddenPaths.some((hidden) => isInside(hidden, each));
  if (isHidden(real)) throw new Refusal("This path holds Patchbay's own data, which cannot be searched.");
  const info = await stat(real);
  if (!info.isDirectory() && !info.isFile())
    throw new Error(`${toShown(place, root)} is not a file or a folder.`);
  await access(real, constants.R_OK);

  const isFile = info.isFile();
  const folder = isFile ? dirname(real) : real;
  const { cwd, rules } = await ignoreRules(place, folder);
  const skipped = place.hiddenPaths
    .filter((hidden) => isInside(cwd, hidden))
    .map((hidden) => exclusion(cwd, hidden));
  return {
    isFile,
    cwd,
    args: [...rules, "--glob=!.git", ...skipped, "--", `.${sep}${relative(cwd, real)}`],
    shown(name) {
      const found = join(cwd, name);
      const way = relative(folder, found);
      if (isHidden(found) || !wanted(way.split(sep).join("/"))) return undefined;
      // A file that is named has been authorized itself.
      if (!isFile && !place.maySearch(found, reads ? "content" : "name")) return undefined;
      return toShown(place, isFile ? root : join(root, way));
    },
  };
}

/**
 * Ignore files hold from the repository's root down, or without a repository from the workspace down. One that is the
 * home folder itself does not count: it keeps dotfiles, and ignores all else.
 */
async function ignoreRules(place: Place, folder: string): Promise<{ cwd: string; rules: string[] }> {
  const real = (path: string) => realpath(toAbsolute(place, path)).catch(() => path);
  const [home, workspace] = [await real("~"), await real(".")];
  const above = [folder];
  for (let each = folder; dirname(each) !== each; each = dirname(each)) above.push(dirname(each));
  for (const each of above) {
    if (each === home) break;
    if (await exists(join(each, ".git"))) return { cwd: folder, rules: [] };
  }
  const between = above.slice(1).filter((each) => isInside(workspace, each));
  const files = between.reverse().map((each) => `--ignore-file=${join(each, ".gitignore")}`);
  // ripgrep reads these files as if they were in the folder that it runs in.
  return { cwd: between[0] ?? folder, rules: ["--no-require-git", "--no-ignore-parent", ...files] };
}

/**
 * The model's glob is matched here and never given to ripgrep, where it would override .gitignore. Its leading
 * folders become the root, so that they are authorized like any path. Without a slash it matches names at any depth.
 */
async function splitGlob(
  place: Place,
  given: string,
  glob = "",
): Promise<{ root: string; wanted(file: string): boolean }> {
  const negated = /^!(?!\()/.test(glob);
  const pattern = asBraces(glob.slice(Number(negated)));
  if (negated || !pattern.includes("/")) {
    const matches = globMatcher(pattern.replace(/^\.\//, "") || "*");
    const whole = pattern.includes("/");
    return { root: given, wanted: (file) => matches(whole ? file : posix.basename(file)) !== negated };
  }
  const names = pattern.split("/");
  let root = given;
  let taken = 0;
  for (const name of names) {
    const plain = name.replace(/\\([^\w.])/g, "$1");
    const starts = taken === 0 && /^(|~|\w:)$/.test(name);
    const next = await asOnDisk(place, starts ? `${name}/` : resolve(root, plain));
    if (/[*?[{(]/.test(name) && !(await exists(next))) break;
    root = next;
    taken++;
  }
  return { root, wanted: globMatcher(names.slice(taken).join("/").replace(/\/$/, "/**") || "**") };
}

/** Takes the list "*.ts, *.css" as "{*.ts,*.css}". */
function asBraces(glob: string): string {
  return /, ?\*/.test(glob) && !glob.includes("{") ? `{${glob.replaceAll(", ", ",")}}` : glob;
}

function exclusion(cwd: string, path: string): string {
  const escaped = relative(cwd, path)
    .split(sep)
    .map((name) => name.replace(/[\\*?[\]{}! ]/g, "\\$&"));
  return `--glob=!/${escaped.join("/")}`;
}
