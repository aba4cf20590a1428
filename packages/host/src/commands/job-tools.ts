import { setTimeout as sleep } from "node:timers/promises";
import { defineTool, type Tool, textResult } from "@patchbay/engine";
import { z } from "zod";
import type { ChatCommands } from "./chat-commands.ts";
import type { Job } from "./job.ts";

const mostWaitSeconds = 600;

const JobName = z.string().describe("The name that shell gave it");

export function jobTools(commands: ChatCommands): Tool[] {
  return [
    defineTool({
      name: "job_output",
      description:
        "Read what a background command has printed since you last read it, and whether it still runs.",
      input: z.object({
        job: JobName,
        wait_seconds: z
          .number()
          .nonnegative()
          .optional()
          .describe(`First wait this long, or until it ends. At most ${mostWaitSeconds}`),
      }),
      async run({ job: name, wait_seconds = 0 }, { signal }) {
        const job = commands.jobNamed(name);
        await waitFor(job, Math.min(wait_seconds, mostWaitSeconds), signal);
        return textResult(await commands.report(job), {
          summary: job.running ? /* i18n */ "running" : /* i18n */ "ended",
        });
      },
    }),
    defineTool({
      name: "job_stop",
      description: "Stop a background command and all that it started.",
      input: z.object({ job: JobName }),
      async run({ job: name }) {
        const job = commands.jobNamed(name);
        await job.stop("model");
        return textResult(await commands.report(job));
      },
    }),
  ];
}

export async function waitFor(job: Job, seconds: number, stop: AbortSignal): Promise<void> {
  const over = new AbortController();
  const signal = AbortSignal.any([stop, over.signal]);
  await Promise.race([job.done, sleep(seconds * 1000, undefined, { signal })]).finally(() => over.abort());
}
