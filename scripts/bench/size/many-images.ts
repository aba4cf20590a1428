import type { Api } from "@patchbay/contract";
import { noisePng, type Scratch } from "@patchbay/testkit";
import type { ScriptedModel } from "@patchbay/testkit/model";
import { type Figure, median } from "../figure.ts";
import { startHost, timed } from "./host.ts";
import { addOldImages, seeding } from "./seed.ts";

const ROUNDS = 25;

/** Runs a turn to its end, watching only what is new. */
async function turn(api: Api, id: string, message: string): Promise<void> {
  const after = (await api.agents.items({ id, limit: 1 })).items[0]?.seq;
  const events = await api.agents.watch({ id, after });
  await api.agents.send({ id, message });
  for await (const event of events)
    if (event.type === "item" && event.item.kind === "turn-end") {
      if (event.item.outcome !== "done") throw new Error(`A turn ended as ${event.item.outcome}.`);
      return;
    }
}

export async function compactedScreenshots(scratch: Scratch, model: ScriptedModel): Promise<Figure[]> {
  await using host = await startHost(scratch);
  const { api } = host;
  async function chatAfter(screenshots: number): Promise<string> {
    const { id } = (await api.agents.start({ workspace: scratch.workspace, message: "Hello." })).agent;
    while ((await api.agents.get({ id })).agent.status !== "idle");
    for (let taken = 0; taken < screenshots; taken += 10) {
      const paths = Array.from({ length: 10 }, (_, at) =>
        scratch.write(`workspace/${taken + at}.png`, noisePng(100_000)),
      );
      model.push({ calls: paths.map((path) => ({ name: "read", input: { path } })) });
      await turn(api, id, "Look at these.");
      await turn(api, id, "/compact");
    }
    return id;
  }

  const chats = [await chatAfter(0), await chatAfter(20), await chatAfter(200)].map((id) => ({
    id,
    costs: [] as number[],
  }));
  for (let round = 0; round < ROUNDS; round++)
    for (const { id, costs } of chats) {
      costs.push((await timed(host, () => turn(api, id, "Go on."))).cpuMs);
      if (model.requests.at(-1)?.raw.includes("base64")) throw new Error("A screenshot is still in view.");
    }
  const [fresh = 0, few = 0, many = 0] = chats.map(({ costs }) => median(costs));
  return [
    { name: "CPU time of a turn after 200 compacted screenshots", value: many, unit: "ms" },
    { name: "Against one after 20", value: many / few, unit: "×", target: 1.2 },
    { name: "Against one of a new chat", value: many / fresh, unit: "×", target: 1.2 },
  ];
}

export async function largeImages(scratch: Scratch): Promise<Figure[]> {
  const id = await seeding(scratch, (connection) =>
    addOldImages(connection, scratch.workspace, 32, 3_500_000),
  );
  await using host = await startHost(scratch);
  const open = () => timed(host, () => host.api.agents.items({ id }));
  const [first, next] = [await open(), await open()];
  const [{ attachment = "" } = {}] = first.result.items.flatMap((item) =>
    item.kind === "tool" ? (item.output ?? []).filter((part) => part.type === "image") : [],
  );
  const image = await timed(host, () => host.api.attachments.read({ id: attachment }));
  return [
    {
      name: "The page of a chat that read 32 images of 3.5 MB",
      value: JSON.stringify(first.result).length,
      unit: "bytes",
      target: 100_000,
    },
    { name: "Reading it", value: next.ms, unit: "ms" },
    {
      name: "CPU time of moving those images out of release 0.1.0's rows, once",
      value: first.cpuMs,
      unit: "ms",
    },
    { name: "CPU time of reading one of them", value: image.cpuMs, unit: "ms" },
  ];
}
