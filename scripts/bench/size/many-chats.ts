import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Scratch } from "@patchbay/testkit";
import { type Figure, median, percentile } from "../figure.ts";
import { type Host, startHost, timed } from "./host.ts";
import { addChats, rareWord, seeding } from "./seed.ts";

const targets = { search: 100, switch: 50 };
/** Of an export or a backup, whose parts are all alike. */
const WATCHED_MS = 4000;
/** The search box sends nothing sooner. */
const TYPING_PAUSE_MS = 120;

const queries = [
  { name: "a common word", query: "the", finds: true },
  { name: "a rare word", query: rareWord.slice(2, -2), finds: true },
  { name: "two words apart", query: "server chat", finds: true },
  { name: "no match", query: "mentionable", finds: false },
  { name: "one letter", query: "e", finds: true },
  { name: "two letters, with no match", query: "qз", finds: false },
  { name: "Japanese", query: "重要", finds: true },
];

/** Flips a switch of one chat again and again, until `work` ends or has been watched for long enough. */
async function switchesDuring(
  { api }: Host,
  work: (watched: () => boolean) => Promise<unknown>,
): Promise<number[]> {
  const [{ id = "" } = {}] = (await api.agents.list({ limit: 1 })).agents;
  const flip = (on: boolean) => api.agents.update({ id, switches: { "server:one": on } });
  await flip(true);
  const end = performance.now() + WATCHED_MS;
  const watched = () => performance.now() < end;
  let ended: PromiseSettledResult<unknown> | undefined;
  void Promise.allSettled([work(watched)]).then(([result]) => {
    ended = result;
  });
  const samples: number[] = [];
  for (; !ended && watched(); await sleep(15)) {
    const start = performance.now();
    await flip(samples.length % 2 === 1);
    samples.push(performance.now() - start);
  }
  if (ended?.status === "rejected") throw ended.reason;
  return samples;
}

async function searches(host: Host): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, query, finds } of queries) {
    const rounds = [];
    for (let round = 0; round < 5; round++)
      rounds.push(await timed(host, () => host.api.agents.search({ query })));
    if (rounds.some(({ result }) => result.matches.length > 0 !== finds))
      throw new Error(`The search for ${query} is wrong.`);
    const basis = `${median(rounds.map(({ cpuMs }) => cpuMs)).toFixed(0)} ms of CPU`;
    figures.push({
      name: `search for ${name}`,
      value: median(rounds.map(({ ms }) => ms)),
      unit: "ms",
      target: targets.search,
      basis,
    });
  }
  return figures;
}

async function measureHome(scratch: Scratch): Promise<Figure[]> {
  const figures: Figure[] = [];
  async function watch(
    host: Host,
    during: string,
    work: Parameters<typeof switchesDuring>[1],
  ): Promise<void> {
    const samples = await switchesDuring(host, work);
    const basis = `median ${median(samples).toFixed(0)} ms, slowest ${Math.max(...samples).toFixed(0)} ms`;
    figures.push({
      name: `a switch during ${during}, p95`,
      value: percentile(samples, 95),
      unit: "ms",
      target: targets.switch,
      basis,
    });
  }
  const file = join(scratch.root, `${crypto.randomUUID()}.patchbay`);
  // With a backup of today, the host begins none of its own.
  scratch.write(`patchbay/data/backups/daily-${new Date().toISOString().replace(/\D/g, "")}.patchbay`, "");
  {
    await using host = await startHost(scratch);
    const { cpuMs } = await timed(host, host.settle);
    figures.push({ name: "CPU time of indexing the new ones, in the background", value: cpuMs, unit: "ms" });
    const listed = await timed(host, () => host.api.agents.list({ order: "used" }));
    figures.push(
      { name: "the sidebar's first page", value: listed.ms, unit: "ms" },
      ...(await searches(host)),
    );
    await watch(host, "searches", async (watched) => {
      for (let at = 0; watched(); await sleep(TYPING_PAUSE_MS))
        await host.api.agents.search({ query: queries[at++ % queries.length]?.query ?? "" });
    });
    await watch(host, "an export", () => host.api.exportData({ file }));
  }
  await using host = await startHost(scratch);
  await host.settle();
  rmSync(join(scratch.home, "data/backups"), { recursive: true });
  await watch(host, "a backup", () => host.ask("backUp"));
  return figures;
}

/** The second home is the first with more chats. Those get no history, since no export is watched as far as them. */
export async function manyChats(scratch: Scratch): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const range of [
    [1, 2000],
    [2001, 20_000],
  ] satisfies [number, number][]) {
    await seeding(scratch, (connection) => addChats(connection, scratch.workspace, range, range[0] === 1));
    const chats = `${range[1].toLocaleString("en")} chats`;
    for (const figure of await measureHome(scratch))
      figures.push({ ...figure, name: `${chats}: ${figure.name}` });
  }
  return figures;
}
