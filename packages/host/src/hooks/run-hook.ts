import type { Readable } from "node:stream";
import { type Hook, messageOf, type Phrase, phrase } from "@patchbay/contract";
import { type Environment, type Processes, seconds } from "@patchbay/system";
import { hookShell } from "@patchbay/workspace";

export type Ran = { exitCode: number; stdout: string; stderr: string } | { failure: Phrase };

export interface HookRun {
  workspace: string;
  env: Environment;
  input: unknown;
  signal: AbortSignal;
}

const usualLimitMs = 60_000;
/** Quitting waits for these. */
const sessionEndMs = { usual: 2000, most: 5000 };
/** A timer set for longer than Node can count fires at once. */
const longestMs = 2 ** 31 - 1;
/** Room for an answer that rewrites a whole file. */
const mostBytes = 4_000_000;
const graceMs = 200;

function limitOf({ event, timeoutMs }: Hook): number {
  return event === "SessionEnd"
    ? Math.min(timeoutMs ?? sessionEndMs.usual, sessionEndMs.most)
    : Math.min(timeoutMs ?? usualLimitMs, longestMs);
}

/** Runs one hook to its end, or to its time limit. Undefined if `signal` ended it. */
export async function runHook(processes: Processes, hook: Hook, run: HookRun): Promise<Ran | undefined> {
  if (run.signal.aborted) return undefined;
  const own: Environment = { CLAUDE_PROJECT_DIR: run.workspace, ...hook.env };
  // With no shell to do it.
  const filled = (word: string) =>
    word.replace(/\$\{([A-Z_]+)\}/g, (whole, name: string) => own[name] ?? whole);
  const env = { ...run.env, ...own };
  const [program, args] = hook.args
    ? [filled(hook.command), hook.args.map(filled)]
    : hookShell(hook, { env, variables: Object.keys(own) });
  const limit = limitOf(hook);
  const ended = Promise.withResolvers<"exited" | "late" | "stopped">();
  const timer = setTimeout(() => ended.resolve("late"), limit);
  const stop = () => ended.resolve("stopped");
  run.signal.addEventListener("abort", stop);
  try {
    const { child, kill } = processes.spawn(program, args, { cwd: run.workspace, env });
    child.on("error", ended.reject).on("close", () => ended.resolve("exited"));
    // What it leaves running, such as a sound that plays, holds the pipes open.
    child.on("exit", () => setTimeout(() => setImmediate(ended.resolve, "exited"), graceMs).unref());
    const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)];
    child.stdin?.end(`${JSON.stringify(run.input)}\n`);

    const ending = await ended.promise;
    if (ending !== "exited") await kill(graceMs);
    if (ending === "stopped") return undefined;
    if (ending === "late")
      return {
        failure: phrase("It did not finish within {limit}, and was stopped.", { limit: seconds(limit) }),
      };
    if (child.exitCode === null)
      return { failure: phrase("It was ended by {signal}.", { signal: String(child.signalCode) }) };
    return { exitCode: child.exitCode, stdout: stdout(), stderr: stderr() };
  } catch (error) {
    return { failure: phrase("It could not start: {cause}", { cause: messageOf(error) }) };
  } finally {
    clearTimeout(timer);
    run.signal.removeEventListener("abort", stop);
  }
}

/** The stream flows on past the limit, so that the hook never blocks on it. */
function collect(stream: Readable | null): () => string {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream?.on("data", (chunk: Buffer) => {
    if (bytes < mostBytes) chunks.push(chunk);
    bytes += chunk.length;
  });
  return () => Buffer.concat(chunks.splice(0)).toString().trim();
}
