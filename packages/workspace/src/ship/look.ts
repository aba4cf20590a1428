import { phrase } from "@patchbay/contract";
import { noHooks } from "../git/git.ts";
import { asPerson, conflict, readableEnd, type Site } from "./as-person.ts";
import { unstagedRenames } from "./renames.ts";

/**
 * Reads a checkout, which happens without a click. So it runs no hook, monitor or filter that the repository names,
 * and fetches nothing. The person's own filters, such as that of Git LFS, do run.
 */
export async function lookAt(site: Site) {
  const listed = await asPerson(site, "git", ["config", "--list", "--show-scope", "-z"]);
  const entries = [...listed.stdout.matchAll(/([^\0]*)\0([^\0\n]*)\n?([^\0]*)\0/g)].map(
    ([, scope = "", name = "", value = ""]) => ({ scope, name, value }),
  );
  const theirs = entries.filter(({ scope }) => scope !== "local" && scope !== "worktree");
  const filters = entries
    .filter(({ name }) => name.startsWith("filter."))
    .map(({ name }) => [name, theirs.findLast((each) => each.name === name)?.value ?? ""]);
  const overrides = [["core.hooksPath", noHooks], ["core.fsmonitor", "false"], ...filters];
  const first = Number(site.env.GIT_CONFIG_COUNT) || 0;
  const env = {
    ...Object.fromEntries(
      overrides.flatMap(([name, value], index) => [
        [`GIT_CONFIG_KEY_${first + index}`, name],
        [`GIT_CONFIG_VALUE_${first + index}`, value],
      ]),
    ),
    GIT_CONFIG_COUNT: String(first + overrides.length),
    GIT_OPTIONAL_LOCKS: "0",
    GIT_LITERAL_PATHSPECS: "1",
    GIT_ALLOW_PROTOCOL: "none",
    LC_ALL: "C",
  };

  const where = await asPerson(site, "git", ["rev-parse", "--show-toplevel", "--show-prefix"], { env });
  const failure = (stderr: string) =>
    conflict(phrase("Git failed: {cause}", { cause: readableEnd(site, stderr, 1000) }));
  if (where.stderr.includes("not a git repository"))
    throw conflict(phrase("This folder is not in a git repository. Run git init to make one."));
  if (!where.ok) throw failure(where.stderr);
  const [top = "", prefix = ""] = where.stdout.split("\n");
  const run = (args: string[]) => asPerson({ ...site, folder: top }, "git", args, { env });

  return {
    top,
    hidden: site.hidden,
    /** From the top to the site's folder: empty, or ending in a slash. */
    prefix,
    setting: (name: string) => entries.findLast((entry) => entry.name === name)?.value,
    remotes: [...new Set(entries.flatMap(({ name }) => /^remote\.(.+)\.url$/.exec(name)?.[1] ?? []))],
    unstagedRenames: () => unstagedRenames(site),
    /** Runs at the top. */
    async git(...args: string[]): Promise<string> {
      const { ok, stdout, stderr } = await run(args);
      if (!ok) throw failure(stderr);
      return stdout;
    },
    /** Empty where git has no answer. */
    answer: async (...args: string[]) => (await run(args)).stdout.trim(),
  };
}

export type Look = Awaited<ReturnType<typeof lookAt>>;
