import { setTimeout as sleep } from "node:timers/promises";
import type { Figure } from "../../figure.ts";
import type { Box } from "../box.ts";
import { processes } from "../processes.ts";
import { inRounds, type Options } from "../rounds.ts";
import { lingering, markerOf, stub } from "../servers.ts";

const CHATS = 3;
const names = ["one", "two", "three"];

const stubsOf = (box: Box) =>
  processes().filter(({ command }) => command.includes(markerOf(box.scratch))).length;

async function trial(box: Box) {
  await box.reset(names.map((name) => lingering(stub(box.scratch, name))));
  const steps = names.flatMap((name) => box.echoes(name));
  // A slow step to throw away, since some programs ask the model before their servers are up.
  await box.run([{ ...steps[0], delayMs: 3000 }, ...steps], CHATS);
  if (box.marks("call").length < CHATS * names.length) throw new Error("Not every chat called every server.");
  const shared = stubsOf(box);

  await box.reset([lingering(stub(box.scratch, "one"))]);
  const { child } = await box.run(box.echoes("one"));
  if (stubsOf(box) === 0) throw new Error("The server was not running.");
  child.kill("SIGKILL");
  await sleep(3000);
  return { shared, orphans: processes().length };
}

export async function measure(options: Options): Promise<Figure[]> {
  const counts = await inRounds({ ...options, rounds: Math.min(options.rounds, 3) }, trial);
  return [
    {
      name: "Server processes for 3 chats that each call 3 servers",
      ...counts("shared"),
      unit: "",
      target: 3,
    },
    { name: "Processes left 3 s after SIGKILL, with 1 server", ...counts("orphans"), unit: "", target: 0 },
  ];
}
