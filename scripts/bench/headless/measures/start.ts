import { setTimeout as sleep } from "node:timers/promises";
import { type Figure, median } from "../../figure.ts";
import type { Box } from "../box.ts";
import { agentTotal } from "../processes.ts";
import { programs } from "../programs.ts";
import { beside, inRounds, type Options } from "../rounds.ts";

const ATTACHED_RUNS = 5;
const PAUSE_MS = 500;

/** A peer has no host to attach to, so its cold start stands for both. */
async function trial(box: Box) {
  await box.reset([]);
  await box.endCleanly();
  await box.reset([]);
  const { ms: cold } = await box.run([]);
  const cpu = agentTotal("cpuMs", []);
  await box.reset([]);
  const { ms: killed } = await box.run([]);
  if (box.program !== programs.patchbay) return { cold, cpu, killed, attached: cold };

  await box.reset([]);
  await box.serve();
  const times: number[] = [];
  while (times.length < ATTACHED_RUNS) {
    await sleep(PAUSE_MS);
    times.push((await box.run([])).ms);
  }
  return { cold, cpu, killed, attached: median(times) };
}

/** From the launch of a command to its first model request, with no servers. */
export async function measure(options: Options): Promise<Figure[]> {
  const run = await inRounds(options, trial);
  return [
    {
      name: "No servers, cold start: launch to first model request",
      ...beside(run("cold"), 2, "claude"),
      unit: "ms",
    },
    { name: "CPU time by then", ...run("cpu"), unit: "ms" },
    { name: "The cold start after a SIGKILL", ...run("killed"), unit: "ms" },
    {
      name: "The same attached to a running host, beside the peers' cold starts",
      ...beside(run("attached"), 0.5, "claude"),
      unit: "ms",
    },
  ];
}
