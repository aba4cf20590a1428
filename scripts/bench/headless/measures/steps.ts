import type { EngineRequest } from "@patchbay/testkit/engines";
import { type Figure, median } from "../../figure.ts";
import type { Box } from "../box.ts";
import { beside, inRounds, type Options } from "../rounds.ts";
import { echoServer } from "../servers.ts";

/** From each answer of the model, which is one call to a server that answers at once, to the next request. */
const gapsOf = (requests: EngineRequest[]) =>
  requests.slice(1).map(({ arrivedAt }, at) => arrivedAt - (requests[at]?.answeredAt ?? Number.NaN));

function requireCalls(box: Box, wanted: number): void {
  const made = box.marks("call").length;
  if (made !== wanted) throw new Error(`${box.program.command.join(" ")} made ${made} of ${wanted} calls.`);
}

async function short(box: Box) {
  await box.reset([echoServer(box.scratch, "one")]);
  const { requests } = await box.run(box.echoes("one", 30));
  requireCalls(box, 30);
  const gaps = gapsOf(requests.slice(-31));
  return {
    first: gaps[0] ?? Number.NaN,
    median: median(gaps),
    mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length,
  };
}

function serializingMs({ raw }: EngineRequest): number {
  const body: unknown = JSON.parse(raw);
  const start = performance.now();
  Buffer.from(JSON.stringify(body));
  return performance.now() - start;
}

/** The second of two chats is timed. In the first, step 30 is still slowed by the JIT, which would flatter the ratio. */
async function long(box: Box) {
  await box.reset([echoServer(box.scratch, "one")]);
  await box.serve();
  await box.chat(box.echoes("one", 310));
  const { requests } = await box.chat(box.echoes("one", 310));
  requireCalls(box, 620);
  const near = (step: number) => {
    const around = requests.slice(step - 11, step + 11);
    return median(gapsOf(around)) - median(around.map(serializingMs));
  };
  const [early, late] = [near(30), near(300)];
  return { early, late, ratio: late / early };
}

export async function measure(options: Options): Promise<Figure[]> {
  const step = await inRounds(options, short);
  const growth = await inRounds({ ...options, peers: false }, long);
  return [
    {
      name: "A tool step, mean of a cold process's first 30",
      ...beside(step("mean"), 0.8, "claude"),
      unit: "ms",
    },
    { name: "The first of them, in which Patchbay starts the server", ...step("first"), unit: "ms" },
    { name: "Their median", ...step("median"), unit: "ms" },
    { name: "Step 30 on a running host, less serializing the request", ...growth("early"), unit: "ms" },
    { name: "Step 300, likewise", ...growth("late"), unit: "ms" },
    { name: "Step 300 against step 30", ...growth("ratio"), unit: "×", target: 1.5 },
  ];
}
