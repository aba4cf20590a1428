import { setTimeout as sleep } from "node:timers/promises";
import type { Figure } from "../../figure.ts";
import type { Box, Played } from "../box.ts";
import { inRounds, type Options } from "../rounds.ts";
import { stub } from "../servers.ts";

const PAUSE_MS = 500;

const serversOf = ({ scratch }: Box) => [stub(scratch, "healthy"), stub(scratch, "hung", { hang: true })];

/** The turn that is timed is the first of its host to have the hung server, and so the one that tries it again. */
async function running(box: Box, warmUp: boolean) {
  await box.reset(serversOf(box));
  await box.serve();
  async function chat(off: string[]): Promise<Played> {
    await sleep(PAUSE_MS);
    const played = await box.chat([], off);
    if (!warmUp && !played.first.includes("mcp__healthy"))
      throw new Error("The healthy server was left out.");
    return played;
  }
  for (let count = 0; count < 3; count++) await chat(["hung"]);
  const without = await chat(["hung"]);
  return { added: (await chat([])).ms - without.ms };
}

async function cold(box: Box) {
  await box.reset(serversOf(box).slice(0, 1));
  const without = await box.run([]);
  await box.reset(serversOf(box));
  return { added: (await box.run([])).ms - without.ms };
}

export async function measure(options: Options): Promise<Figure[]> {
  const host = await inRounds({ ...options, peers: false }, running);
  const run = await inRounds(options, cold);
  return [
    { name: "Delay from a known hung server, running host", ...host("added"), unit: "ms", target: 20 },
    { name: "The same from a cold start", ...run("added"), unit: "ms" },
  ];
}
