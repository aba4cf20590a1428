import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Agent } from "@patchbay/contract";
import { type Figure, median } from "../figure.ts";
import type { Rig } from "../rig.ts";

const ROUNDS = 3;

function createRepository({ scratch }: Rig, name: string, files: number): string {
  for (let at = 0; at < files; at++)
    scratch.write(`${name}/src/${at % 200}/file-${at}.ts`, `export const value${at} = ${at};\n`.repeat(30));
  const cwd = join(scratch.root, name);
  const git = (...args: string[]) => execFileSync("git", args, { cwd, env: scratch.env, stdio: "ignore" });
  git("init");
  git("add", "--all");
  // Left on, git's own housekeeping would run during the measurement.
  git(
    "-c",
    "gc.auto=0",
    "-c",
    "maintenance.auto=false",
    "-c",
    "user.name=Bench",
    "-c",
    "user.email=bench@example.test",
    "commit",
    "--message=Start",
  );
  return cwd;
}

/** A chat's first turn, which writes one file: the times from Start to the model's two requests. */
async function firstTurn(rig: Rig, workspace: string) {
  const arrivals: number[] = [];
  const write = { name: "write", input: { path: "new.txt", content: "new" } };
  rig.script = () => (arrivals.push(performance.now()) === 1 ? { calls: [write] } : { text: "Written." });
  const start = performance.now();
  let { agent } = await rig.api<{ agent: Agent }>("/agents", {
    workspace,
    message: "Write",
    permission: "edits",
  });
  while (agent.status !== "idle") {
    await setTimeout(500);
    ({ agent } = await rig.api<{ agent: Agent }>(`/agents/${agent.id}`));
  }
  const { files } = await rig.api<{ files: unknown[] }>(`/agents/${agent.id}/changes`);
  if (files.length !== 1) throw new Error(`No checkpoint was taken in ${workspace}.`);
  const [asked = Number.NaN, written = Number.NaN] = arrivals.map((time) => time - start);
  return { asked, written };
}

/** Each repository is new to Patchbay, so its checkpoint has to read every file. */
export async function measure(rig: Rig): Promise<Figure[]> {
  const pairs = Array.from({ length: ROUNDS }, (_, round) => ({
    small: createRepository(rig, `small-${round}`, 1),
    large: createRepository(rig, `large-${round}`, 20_000),
  }));
  await rig.launch();
  await firstTurn(rig, createRepository(rig, "warm-up", 1));
  const rounds = [];
  for (const { small, large } of pairs)
    rounds.push({ small: await firstTurn(rig, small), large: await firstTurn(rig, large) });

  const small = median(rounds.map((round) => round.small.asked));
  const large = median(rounds.map((round) => round.large.asked));
  const written = median(rounds.map((round) => round.large.written));
  return [
    { name: "Start to first model request, 1 file", value: small, unit: "ms" },
    { name: "Start to first model request, 20,000 files", value: large, unit: "ms" },
    { name: "Delay from 20,000 files", value: large - small, unit: "ms", target: 50 },
    { name: "Start to first edit, which waits for the checkpoint, 20,000 files", value: written, unit: "ms" },
  ];
}
