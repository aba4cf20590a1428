import { setTimeout as sleep } from "node:timers/promises";
import { type Figure, median } from "../../figure.ts";
import type { Box } from "../box.ts";
import { keptRunning } from "../kept-running.ts";
import { prompt } from "../programs.ts";
import { beside, inRounds, type Options } from "../rounds.ts";

const MESSAGES = 6;
const PAUSE_MS = 500;

async function trial(box: Box) {
  await box.reset([]);
  const say = await keptRunning(box);
  const times: number[] = [];
  while (times.length < MESSAGES) {
    const sentAt = performance.now();
    await say(prompt);
    const request = box.model.requests.find(({ arrivedAt }) => arrivedAt > sentAt);
    times.push((request?.arrivedAt ?? Number.NaN) - sentAt);
    await sleep(PAUSE_MS);
  }
  return { second: times[1] ?? Number.NaN, later: median(times.slice(2)) };
}

/** From sending a message, in a chat that is kept running, to its model request. */
export async function measure(options: Options): Promise<Figure[]> {
  const run = await inRounds(options, trial);
  return [
    {
      name: "A second message to its model request, each kept running",
      ...beside(run("second"), 1, "claude", "codex"),
      unit: "ms",
    },
    { name: "The next four, median", ...run("later"), unit: "ms" },
  ];
}
