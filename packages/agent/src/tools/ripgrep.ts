import { realpath, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { type CallContext, Refusal } from "@patchbay/engine";
import { ifExists, isInside, type Processes } from "@patchbay/system";
import picomatch from "picomatch";
import { pieces } from "./output.ts";
import { type Place, toAbsolute, toShown } from "./paths.ts";

const timeoutMs = 60_000;

/** Without `--no-messages`, errors would name files and quote ignore files. A bad pattern is still reported. */
const always = [
  "--no-config",
  "--no-follow",
  "--no-messages",
  "--no-require-git",
  "--hidden",
  "--null",
  "--color=never",
];

export interface Search {
  path: string | undefined;
  glob: string | undefined;
  args: string[];
  /** What ends each record that these arguments make ripgrep print. */
  separator: "\n" | "\0";
  limit: number;
}

export interface Found {
  /** Sorted by file. `rest` is what followed the file's name. */
  records: { file: string; rest: string }[];
  /** Why the search ended early. */
  cut?: "limit" | "time";
}

export async function ripgrep(
  search: Search,
  place: Place,
  processes: Processes,
  context: Pick<CallContext, "authorize" | "signal">,
): Promise<Found> {
  const { base, wanted } = splitGlob(search.glob);
  const given = toAbsolute(place, search.path ?? ".");
  const root = base.startsWith("~") ? toAbsolute(place, base) : resolve(given, base);
  await context.authorize({ kind: "read", path: root });
  const real = await ifExists(realpath(root));
  if (!real && base) return { records: [] };
  if (!real) throw new Error(`${toShown(place, root)} does not exist.`);
  const isHidden = (path: string) => place.hiddenPaths.some((hidden) => isInside(hidden, path));
  if (isHidden(real)) throw new Refusal("This path holds Patchbay's own data, which cannot be searched.");
  const info = await stat(real);
  if (!info.isDirectory() && !info.isFile())
    throw new Error(`${toShown(place, root)} is not a file or a folder.`);

  const [cwd, start] = info.isFile() ? [dirname(real), `.${sep}${basename(real)}`] : [real, "."];
  const skipped = place.hiddenPaths
    .filter((hidden) => isInside(cwd, hidden))
    .map((hidden) => exclusion(cwd, hidden));
  const { rgPath } = await import("@vscode/ripgrep");
  context.signal.throwIfAborted();
  const args = [...always, "--glob=!.git", ...skipped, ...search.args, "--", start];
  const { child, kill } = processes.spawn(rgPath, args, { cwd, env: place.env });
  child.stdin.end();
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    errors = (errors + chunk).slice(0, 2000);
  });
  const closed = new Promise<Error | number | null>((done) => child.on("error", done).on("close", done));

  const found: Found = { records: [] };
  const end = () => void kill(0);
  const timer = setTimeout(() => {
    found.cut = "time";
    end();
  }, timeoutMs);
  context.signal.addEventListener("abort", end);
  try {
    for await (const record of pieces(child.stdout, search.separator, 10_000)) {
      const [name = "", ...rest] = record.split("\0");
      // What lacks these is a remark about a binary file, or a piece of a name with a line break in it.
      if (rest.length === 0 || !name.startsWith(`.${sep}`)) continue;
      if (isHidden(join(cwd, name)) || !wanted(name.slice(2).split(sep).join("/"))) continue;
      if (found.records.length === search.limit) {
        found.cut = "limit";
        break;
      }
      found.records.push({
        file: toShown(place, info.isFile() ? root : join(root, name)),
        rest: rest.join(""),
      });
    }
    const status = found.cut ? undefined : await closed;
    context.signal.throwIfAborted();
    if (status instanceof Error) throw new Error(`ripgrep could not be started: ${status.message}`);
    if (status === 2 && errors) throw new Error(errors.trim());
  } finally {
    clearTimeout(timer);
    context.signal.removeEventListener("abort", end);
    end();
  }
  found.records.sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
  return found;
}

/**
 * The model's glob is matched here and never given to ripgrep, where it would override .gitignore. Its leading
 * folders become the root, so that they are authorized like any path. Without a slash it matches names at any depth.
 */
function splitGlob(glob: string | undefined): { base: string; wanted(file: string): boolean } {
  if (!glob) return { base: "", wanted: () => true };
  if (!glob.includes("/")) {
    const matches = picomatch(glob, { dot: true });
    return { base: "", wanted: (file) => matches(basename(file)) };
  }
  if (glob.startsWith("!")) return { base: "", wanted: picomatch(glob, { dot: true }) };
  const { base, glob: rest } = picomatch.scan(glob, { unescape: true });
  return { base, wanted: picomatch(rest || "**", { dot: true }) };
}

function exclusion(cwd: string, path: string): string {
  const escaped = relative(cwd, path)
    .split(sep)
    .map((name) => name.replace(/[\\*?[\]{}! ]/g, "\\$&"));
  return `--glob=!/${escaped.join("/")}`;
}
