import { setTimeout as sleep } from "node:timers/promises";
import type { Turn } from "@patchbay/engine";
import type { Environment, Processes } from "@patchbay/system";
import { currentBranch, runGit, withoutGitVariables } from "./git.ts";
import { headOfCheckout } from "./head.ts";

/** In a big repository a status can take seconds, and a request to the model is waiting. */
const usualWaitMs = 150;

export function checkoutReader(
  { folder, env, waitMs = usualWaitMs }: { folder: string; env: Environment; waitMs?: number },
  processes: Processes,
): Turn["checkout"] {
  const quiet = { ...withoutGitVariables(env), GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1" };
  const git = async (command: string, more?: Environment) =>
    String(
      await runGit(processes, ["-C", folder, ...command.split(" ")], {
        env: { ...quiet, ...more },
        timeoutMs: waitMs,
      }),
    );

  async function readStatus(): Promise<string[]> {
    const names = (await git("config --list --name-only -z")).split("\0");
    const plain = "-c core.quotePath=false -c color.status=false -c status.relativePaths=true";
    const status = await git(
      `${plain} status --short --no-branch --no-renames -unormal --ignore-submodules .`,
      withoutFilters(names),
    );
    return status.split("\n").filter(Boolean);
  }

  return async (told) => {
    const head = headOfCheckout(folder);
    // A repository that keeps its references in a reftable has only this stand-in in the file.
    const branch = head === ".invalid" ? ((await currentBranch(folder, env)) ?? "HEAD") : head;
    if (branch === undefined) return undefined;
    if (branch === told) return { branch };
    const late = sleep(waitMs, undefined, { ref: false });
    return { branch, status: await Promise.race([readStatus().catch(() => undefined), late]) };
  };
}

/** A status runs the filters that git's config names, and nobody has approved those. Variables can hold any name. */
export function withoutFilters(names: string[]): Environment {
  const filters = names.filter((name) => name.startsWith("filter."));
  const blanks = filters.flatMap((name, index) => [
    [`GIT_CONFIG_KEY_${index}`, name],
    [`GIT_CONFIG_VALUE_${index}`, ""],
  ]);
  return { GIT_CONFIG_COUNT: String(filters.length), ...Object.fromEntries(blanks) };
}
