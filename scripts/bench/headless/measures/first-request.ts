import { setTimeout as sleep } from "node:timers/promises";
import { type Figure, median } from "../../figure.ts";
import type { Box } from "../box.ts";
import { agentTotal } from "../processes.ts";
import { programs } from "../programs.ts";
import { beside, inRounds, type Options } from "../rounds.ts";
import { leftOut, realServers } from "../servers.ts";

const CHATS = 9;
const PAUSE_MS = 500;

async function cold(box: Box, warmUp: boolean) {
  await box.reset(realServers);
  if (warmUp && box.program === programs.patchbay) box.introduce();
  await box.endCleanly();
  await box.reset(realServers);
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, agentTotal("rssMiB", realServers));
  }, 50);
  const { first, ms } = await box.run([]);
  const cpu = agentTotal("cpuMs", realServers);
  await sleep(PAUSE_MS);
  clearInterval(sampler);
  return { ms, cpu, peak, bytes: Buffer.byteLength(first), missing: leftOut(first, realServers).length };
}

async function running(box: Box, warmUp: boolean) {
  await box.reset(realServers);
  if (warmUp) box.introduce();
  await box.serve();
  const chats = [];
  while (chats.length < CHATS) {
    await sleep(PAUSE_MS);
    chats.push(await box.chat([]));
  }
  return {
    ms: median(chats.map(({ ms }) => ms)),
    firstMs: chats[0]?.ms ?? Number.NaN,
    missing: Math.max(...chats.map(({ first }) => leftOut(first, realServers).length)),
  };
}

/** With seven real servers that have been listed before. */
export async function measure(options: Options): Promise<Figure[]> {
  const host = await inRounds({ ...options, peers: false }, running);
  const run = await inRounds(options, cold);
  return [
    {
      name: "7 known servers, running host: message to first model request",
      ...host("ms"),
      unit: "ms",
      target: 50,
    },
    { name: "The same, for the first message since the host started", ...host("firstMs"), unit: "ms" },
    { name: "Servers that those requests leave out", ...host("missing"), unit: "", target: 0 },
    {
      name: "7 known servers, cold start: launch to first model request",
      ...beside(run("ms"), 0.4, "claude", "codex"),
      unit: "ms",
    },
    { name: "CPU time by then, without the servers", ...run("cpu"), unit: "ms" },
    { name: "Servers that this request leaves out", ...run("missing"), unit: "", target: 0 },
    { name: "Size of this request", ...beside(run("bytes"), 0.4, "claude", "codex"), unit: "bytes" },
    { name: "Peak RSS, without the servers", ...beside(run("peak"), 1.5, "claude"), unit: "MiB" },
  ];
}
