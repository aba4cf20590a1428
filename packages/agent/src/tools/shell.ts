import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { type Tool, textResult } from "@patchbay/engine";
import type { OwnedProcess, Processes } from "@patchbay/system";
import { z } from "zod";
import { Capture } from "./capture.ts";
import { Argument, defineTool, type Place } from "./define.ts";

const timeoutSeconds = { usual: 120, most: 3600 };

/** Long enough for a tool such as git to remove its lock files. */
const killGraceMs = 200;

/** One pipe keeps output and errors in their order. */
const posix = (command: string) => ["-c", `exec 2>&1 </dev/null; ${command}`];

/** Not the person's own shell, which may be one whose syntax models do not write. */
function chooseShell(): { name: string; program: string; args(command: string): string[] } {
  if (process.platform === "win32") {
    const args = (command: string) => ["-NoProfile", "-NonInteractive", "-Command", command];
    return { name: "PowerShell", program: "powershell.exe", args };
  }
  if (!existsSync("/bin/bash")) return { name: "sh", program: "/bin/sh", args: posix };
  // Node's pipes are sockets, on which bash reads ~/.bashrc, and that may export the keys that were withheld.
  return { name: "bash", program: "/bin/bash", args: (command) => ["--norc", ...posix(command)] };
}

/** `stop` also ends what earlier calls of the turn left running in the background. */
export function shellTool(place: Place, processes: Processes, stop: AbortSignal): Tool {
  const shell = chooseShell();
  const started: OwnedProcess[] = [];
  stop.addEventListener("abort", () => {
    for (const { kill } of started) void kill(killGraceMs);
  });

  return defineTool({
    name: "shell",
    description:
      `Run a ${shell.name} command in the workspace. Each call is a new shell, with no terminal and no input. ` +
      "Long output gives its end, and a file with the whole. Run a server in the background, with its output sent " +
      "to a file. To read, search or change files, use the other tools.",
    input: z.object({
      command: Argument,
      timeout_seconds: z
        .number()
        .positive()
        .optional()
        .describe(`${timeoutSeconds.usual} by default, at most ${timeoutSeconds.most}`),
    }),
    async run({ command, timeout_seconds }, { authorize, signal }) {
      await authorize({ kind: "shell", command });
      signal.throwIfAborted();
      const owned = processes.spawn(shell.program, shell.args(command), {
        cwd: place.workspace,
        env: place.env,
      });
      started.push(owned);
      const { child } = owned;
      const capture = new Capture(place.outputFolder);
      const collect = (chunk: Buffer) => capture.add(chunk);
      child.stdin.end();
      for (const stream of [child.stdout, child.stderr]) stream.on("data", collect);

      const seconds = Math.min(timeout_seconds ?? timeoutSeconds.usual, timeoutSeconds.most);
      const end = () => void owned.kill(killGraceMs);
      let timedOut = false;
      const timer = setTimeout(() => {
        timedOut = true;
        end();
      }, seconds * 1000);
      signal.addEventListener("abort", end);
      const error = await finished(child);
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      // The streams go on flowing, so that a process left in the background never blocks on them.
      for (const stream of [child.stdout, child.stderr]) stream.off("data", collect);

      if (error)
        throw new Error(
          `The shell could not start in ${place.workspace}. Does that folder exist? (${error.message})`,
        );
      const output = capture.finish();
      if (child.exitCode === 0 && !timedOut) return textResult(output || "(no output)");
      const exit = child.signalCode ? `ended by ${child.signalCode}` : `exit ${child.exitCode}`;
      const remark = timedOut
        ? `stopped after ${seconds} s; if it needs longer, raise timeout_seconds`
        : exit;
      return textResult(`${output}${output && "\n"}[${remark}]`, {
        isError: true,
        summary: timedOut ? "timed out" : exit,
      });
    },
  });
}

/** A process left in the background holds the pipes open, so after the exit they get only a moment to drain. */
function finished(child: ChildProcess): Promise<Error | undefined> {
  return new Promise((resolve) => {
    const done = () => resolve(undefined);
    child.on("error", resolve).on("close", done);
    child.on("exit", () => setTimeout(() => setImmediate(done), 200).unref());
  });
}
