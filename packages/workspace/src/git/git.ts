import { execFile } from "node:child_process";
import { once } from "node:events";
import { buffer, text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { PhraseError, phrase } from "@patchbay/contract";
import type { Environment, Processes } from "@patchbay/system";
import { hasCode, startPlan } from "@patchbay/system";

/** Its message is a sentence or two for a person. */
export class GitError extends PhraseError {
  override readonly name = "GitError";
}

export class GitMissingError extends GitError {
  constructor() {
    super(phrase("Git is not installed, or is not on the PATH."));
  }
}

export interface GitOptions {
  env: Environment;
  input?: Iterable<string | Buffer> | AsyncIterable<string | Buffer>;
  timeoutMs?: number;
  /** Exit codes besides 0 that are no failure. */
  answers?: number[];
}

/** `GIT_DIR` and its like would point git at another repository than the one named. */
export function withoutGitVariables(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^GIT_/i.test(name)));
}

/**
 * A file, in which no hook can be found or put. On Windows /dev/null is a relative path to Git LFS, which would make
 * that folder in the work tree for its hooks.
 */
export const noHooks = process.execPath;

/** Runs git and returns what it printed. No hook or monitor that a repository names is run. */
export async function runGit(processes: Processes, args: string[], options: GitOptions): Promise<Buffer> {
  const { env, input = [], timeoutMs = 60_000 } = options;
  const quiet = ["-c", `core.hooksPath=${noHooks}`, "-c", "core.fsmonitor=false"];
  // Without it Git for Windows stops at 260 characters, which a worktree or a checkpoint in the home folder soon passes.
  const longPaths = ["-c", "core.longpaths=true"];
  const { child, kill } = processes.spawn("git", [...quiet, ...longPaths, ...args], { env });
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const [[code], output, complaint] = await Promise.all([
      once(child, "close", { signal }),
      buffer(child.stdout),
      text(child.stderr),
      pipeline(input, child.stdin).catch((error: unknown) => {
        // When git stops reading, its exit says why.
        if (!hasCode(error, "EPIPE", "EOF", "ERR_STREAM_PREMATURE_CLOSE", "ERR_STREAM_DESTROYED"))
          throw error;
      }),
    ]);
    if (code === 0 || options.answers?.includes(code)) return output;
    throw new GitError(
      phrase("Git failed: {cause}", {
        cause: complaint.trim().slice(0, 500) || phrase("exited with code {code}", { code: String(code) }),
      }),
    );
  } catch (error) {
    await kill();
    if (signal.aborted)
      throw new GitError(
        phrase("Git did not finish within {timeoutMs} seconds.", { timeoutMs: timeoutMs / 1000 }),
      );
    if (hasCode(error, "ENOENT")) throw new GitMissingError();
    throw error;
  }
}

/** Undefined outside a repository, on a detached head, or without git. */
export function currentBranch(folder: string, env: Environment): Promise<string | undefined> {
  return glance(folder, env, ["symbolic-ref", "--short", "--quiet", "HEAD"]);
}

/** Whether `folder` is in a checkout that has a commit. */
export async function isCommittedCheckout(folder: string, env: Environment): Promise<boolean> {
  const answer = await glance(folder, env, ["rev-parse", "--is-inside-work-tree", "--verify", "HEAD"]);
  return answer?.startsWith("true") ?? false;
}

async function glance(cwd: string, env: Environment, args: string[]): Promise<string | undefined> {
  const options = { cwd, env: withoutGitVariables(env), timeout: 10_000, windowsHide: true };
  const result = await promisify(execFile)(startPlan("git", env).program, args, options).catch(
    () => undefined,
  );
  return result?.stdout.trim() || undefined;
}
