import {
  Argument,
  type CallContext,
  defineTool,
  type Tool,
  type ToolResult,
  textResult,
} from "@patchbay/engine";
import { z } from "zod";
import type { ChatCommands } from "./chat-commands.ts";
import { waitFor } from "./job-tools.ts";
import { shell } from "./launch.ts";
import type { Run } from "./run.ts";

const timeoutSeconds = { usual: 120, most: 3600 };

/** Most commands that cannot start say so by then, which saves the model a call. */
const firstLookSeconds = 1;

const Input = z.object({
  command: Argument,
  timeout_seconds: z
    .number()
    .positive()
    .optional()
    .describe(`${timeoutSeconds.usual} by default, at most ${timeoutSeconds.most}`),
  background: z
    .boolean()
    .optional()
    .describe("Run it as a job, with no time limit: for a server or a watcher. Use this, not &"),
  outside_sandbox: z
    .boolean()
    .optional()
    .describe("Only when the sandbox keeps a needed command from working. The person is asked"),
});

/** Gets leave to run a command, and starts it. */
export type Starter = (command: string, outsideSandbox: boolean, context: CallContext) => Promise<Run>;

export function shellTool(commands: ChatCommands, start: Starter): Tool {
  return defineTool({
    name: "shell",
    description:
      `Run a ${shell.name} command in the workspace. Each call is a new shell, with no terminal and no input. ` +
      "Long output gives its end, and a file with the whole. To read, search or change files, use the other tools.",
    input: Input,
    async run({ command, timeout_seconds, background, outside_sandbox = false }, context) {
      const run = await start(command, outside_sandbox, context);
      if (background) {
        const job = commands.adopt(command, run);
        await waitFor(job, firstLookSeconds, context.signal);
        return textResult(await commands.report(job), { summary: "in the background" });
      }
      const seconds = Math.min(timeout_seconds ?? timeoutSeconds.usual, timeoutSeconds.most);
      const result = await foreground(commands, command, run, seconds, context);
      const news = (await commands.news()).map((note) => ({ type: "text" as const, text: `[${note}]` }));
      return { ...result, content: [...result.content, ...news] };
    },
  });
}

async function foreground(
  commands: ChatCommands,
  command: string,
  run: Run,
  seconds: number,
  { id, signal, output }: CallContext,
): Promise<ToolResult> {
  const sentAway = Promise.withResolvers<undefined>();
  const kill = () => void run.kill();
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    kill();
  }, seconds * 1000);
  // Left in place when the command ends, so that Stop also ends what it left behind.
  signal.addEventListener("abort", kill);
  commands.foreground.set(id, () => sentAway.resolve(undefined));
  run.onOutput = () => output(run.tail());

  const ending = await Promise.race([run.ended, sentAway.promise]).finally(() => {
    clearTimeout(timer);
    commands.foreground.delete(id);
  });
  if (!ending) {
    signal.removeEventListener("abort", kill);
    const report = await commands.report(commands.adopt(command, run));
    return textResult(`${report}\n[The person sent it to the background]`, { summary: "in the background" });
  }

  const text = run.read();
  if (ending.exitCode === 0 && !timedOut) return textResult(text || "(no output)");
  const remark = timedOut
    ? `stopped after ${seconds} s; if it needs longer, raise timeout_seconds or run it in the background`
    : ending.text;
  return textResult(`${text}${text && "\n"}[${remark}]`, {
    isError: true,
    summary: timedOut ? "timed out" : ending.text,
  });
}
