import { randomBytes } from "node:crypto";
import { mkdir, realpath, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import {
  branchSlug,
  joined,
  PatchbayError,
  type Phrase,
  phrase,
  phraseOf,
  type Worktree,
} from "@patchbay/contract";
import type { HomePaths } from "@patchbay/setup";
import {
  type Environment,
  failureFields,
  ifExists,
  type Log,
  type Processes,
  realTarget,
} from "@patchbay/system";
import { shown } from "../names.ts";
import { appliedRef, branchesOf, refOfBranch } from "./branches.ts";
import { GitError, runGit, withoutGitVariables } from "./git.ts";
import { unclaimedIn } from "./unclaimed.ts";
import { type WorktreeState, worktreeStates } from "./worktree-state.ts";
import type { GitIn } from "./worktree-work.ts";

export interface WorktreesOptions {
  paths: HomePaths;
  processes: Processes;
  environment(): Promise<Environment>;
  log: Log;
}

const timeoutMs = 10 * 60_000;

/** Each is a checkout and a branch of its own. These are the person's repositories, so their git settings apply. */
export function createWorktrees({ paths, processes, environment, log }: WorktreesOptions) {
  const unclaimed = unclaimedIn(paths.unclaimedWorktrees);
  const run = async (folder: string, args: string[]) =>
    runGit(processes, ["-C", folder, ...args], { env: withoutGitVariables(await environment()), timeoutMs });
  const git = async (folder: string, ...args: string[]) =>
    (await run(folder, args)).toString().replace(/\n$/, "");
  const answer = (folder: string, ...args: string[]) => git(folder, ...args).catch(() => undefined);

  async function create(
    folder: string,
    title: string,
    chosen?: string,
  ): Promise<{ workspace: string; worktree: Worktree }> {
    const repository = resolve(await git(folder, "rev-parse", "--show-toplevel"));
    const subfolder = await git(folder, "rev-parse", "--show-prefix");
    if (!(await answer(folder, "rev-parse", "--verify", "HEAD")))
      throw new GitError(phrase("The repository has no commit yet. Make one first."));
    const base = chosen ?? ((await git(folder, "branch", "--show-current")) || undefined);
    const start = base === undefined ? "HEAD" : await refOfBranch(git, folder, base);
    if (!(await answer(folder, "rev-parse", "--verify", `${start}:${subfolder}`)))
      throw new GitError(phrase("No file in this folder is committed, so a worktree would not have it."));

    await mkdir(paths.worktrees, { recursive: true });
    const mark = randomBytes(3).toString("hex");
    const path = join(await realpath(paths.worktrees), `${basename(repository)}-${mark}`);
    const worktree = { repository, path, branch: `patchbay/${branchSlug(title) || "chat"}-${mark}`, base };
    await unclaimed.add(worktree);
    await git(
      repository,
      "worktree",
      "add",
      "--quiet",
      "--no-track",
      "-b",
      worktree.branch,
      path,
      start,
    ).catch(async (error: unknown) => {
      await remove(worktree).catch(() => {});
      throw error;
    });
    return { workspace: resolve(path, subfolder), worktree };
  }

  /** False once its folder, its repository or the link between them has gone. */
  async function isAttached({ path }: Worktree): Promise<boolean> {
    const top = await answer(path, "rev-parse", "--show-toplevel");
    return top !== undefined && resolve(top) === path;
  }

  const inBytes: GitIn = async (folder, ...args) => (await run(folder, args)).toString("latin1");
  const { work, contents, reopen } = worktreeStates({ git, inBytes, isAttached, onMaking: unclaimed.add });

  /** An imported chat names a worktree of the home that it came from. */
  const isOurs = async ({ path }: Worktree) => dirname(path) === (await realTarget(paths.worktrees));

  async function removeUnclaimed(isUsed: (worktree: Worktree) => Promise<boolean>): Promise<void> {
    for (const worktree of await unclaimed.list()) {
      if ((await isOurs(worktree)) && !(await isUsed(worktree))) {
        // Git locks a worktree while it fills it.
        await answer(worktree.repository, "worktree", "unlock", worktree.path);
        await rm(worktree.path, { recursive: true, force: true });
        await remove(worktree);
      }
      await unclaimed.delete(worktree);
    }
  }

  async function remove(worktree: Worktree): Promise<void> {
    const { repository, path, branch } = worktree;
    if (await isAttached(worktree)) {
      // Commits made on a detached head have only the worktree to hold them.
      if (await git(path, "rev-list", "-1", "HEAD", "--not", "--branches", "--tags", "--remotes"))
        await git(path, "branch", "--force", `${branch}-detached`, "HEAD");
      // From outside it, since Windows deletes no folder that a process is in.
      const shared = await git(path, "rev-parse", "--path-format=absolute", "--git-common-dir");
      await git(dirname(path), `--git-dir=${shared}`, "worktree", "remove", "--force", path);
    } else {
      if (await isOurs(worktree)) await rm(path, { recursive: true, force: true });
      await answer(repository, "worktree", "remove", "--force", path);
    }
    if (!(await ifExists(stat(repository)))) return;
    await answer(repository, "update-ref", "-d", appliedRef(worktree));

    const others = [`--exclude=${branch}`, "--branches", "--tags"];
    if ((await answer(repository, "rev-list", "-1", `refs/heads/${branch}`, "--not", ...others)) !== "")
      return;
    await git(repository, "branch", "-D", branch).catch((error: unknown) =>
      log.warn(failureFields(error), "Could not delete a worktree's branch"),
    );
  }

  return {
    /** From `base`, or the last commit of `folder`'s checkout. A subfolder gives the same subfolder of the worktree. */
    create: (folder: string, title: string, base?: string) =>
      create(folder, title, base).catch(
        explain("BAD_REQUEST", phrase("No worktree can be made of {folder}.", { folder })),
      ),
    /** Until it is claimed, a worktree that was made or reopened is one for `removeUnclaimed`, at the next start. */
    claim: unclaimed.delete,
    removeUnclaimed,
    isOurs,
    isAttached,
    branches: (folder: string) =>
      branchesOf(git, folder).catch(
        explain("BAD_REQUEST", phrase("No worktree can be made of {folder}.", { folder })),
      ),
    /** The paths that hold work which is nowhere else: changed, new or ignored files, and submodules' commits. */
    uncommitted: (worktree: Worktree) =>
      work(worktree).then(({ atStake }) => atStake.map(shown), unreadable(worktree)),
    /** What to keep, so that it can be reopened. */
    contents: (worktree: Worktree) => contents(worktree).catch(unreadable(worktree)),
    reopen: (state: WorktreeState, putFilesBack: (fresh: boolean) => Promise<void>) =>
      reopen(state, putFilesBack).catch(
        explain(
          "CONFLICT",
          phrase("No worktree can be made of {folder}.", { folder: state.worktree.repository }),
        ),
      ),
    /** Its branch stays if it has a commit that no other has. */
    remove: (worktree: Worktree) =>
      remove(worktree).catch(
        explain("CONFLICT", phrase("The worktree {path} cannot be removed.", { path: worktree.path })),
      ),
  };
}

export type Worktrees = ReturnType<typeof createWorktrees>;

const explain = (code: PatchbayError["code"], what: Phrase) => (error: unknown) => {
  throw new PatchbayError(code, joined([what, phraseOf(error)]));
};

const unreadable = ({ path }: Worktree) =>
  explain("CONFLICT", phrase("The worktree {path} cannot be read.", { path }));
