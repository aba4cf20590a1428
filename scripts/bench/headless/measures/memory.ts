import { setTimeout as sleep } from "node:timers/promises";
import type { Figure } from "../../figure.ts";
import { Box } from "../box.ts";
import { patchbayChat } from "../kept-running.ts";
import { agentTotal } from "../processes.ts";
import { programs, prompt } from "../programs.ts";
import { beside, inRounds, type Options } from "../rounds.ts";

const CHATS = 10;
const SETTLE_MS = 3000;

async function settled(): Promise<number> {
  await sleep(SETTLE_MS);
  return agentTotal("rssMiB", []);
}

/** Each chat is in a turn, and waits for the model. Patchbay's are on one host, as they are in the app. */
async function active(box: Box) {
  await box.reset([]);
  if (box.program === programs.patchbay) {
    await box.serve();
    for (let count = 0; count < CHATS; count++) await box.chat([]);
  } else await box.run([], CHATS);
  return { rss: await settled() };
}

async function growth(): Promise<{ early: number; late: number }> {
  const box = new Box(programs.patchbay);
  await box.reset([]);
  await box.serve();
  const chats = Array.from({ length: CHATS }, () => patchbayChat(box));
  async function after(turns: number): Promise<number> {
    while (box.model.requests.length < turns) await Promise.all(chats.map((say) => say(prompt)));
    return settled();
  }
  return { early: await after(100), late: await after(1000) };
}

export async function measure(options: Options): Promise<Figure[]> {
  const ten = await inRounds({ ...options, rounds: 1 }, active);
  const { early, late } = await growth();
  return [
    { name: "Resident memory with 10 active chats", ...beside(ten("rss"), 0.25, "claude"), unit: "MiB" },
    { name: "After 100 turns in 10 chats", value: early, unit: "MiB" },
    { name: "After 1,000", value: late, unit: "MiB" },
    { name: "1,000 turns against 100", value: late / early, unit: "×", target: 1.2 },
  ];
}
