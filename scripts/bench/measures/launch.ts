import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { desktopFolder } from "../../electron.ts";
import { type Figure, median } from "../figure.ts";
import { seedChats } from "../long-chat.ts";
import type { Rig } from "../rig.ts";

const ROUNDS = 5;
const folder = join(import.meta.dirname, "../launch");

type Sample = Record<"window" | "data" | "pss", number>;

/** Not through Playwright, whose own start-up would be added to both sides and bring their ratio down. */
async function launch(
  { scratch }: Rig,
  app: string,
  awaited: { window: string; data: string },
): Promise<Sample> {
  const { E2E_ELECTRON = "", DISPLAY = "", XAUTHORITY = "" } = process.env;
  const env = { ...scratch.env, DISPLAY, XAUTHORITY, PROBE_WINDOW: awaited.window, PROBE_DATA: awaited.data };
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const args = [...asRoot, "--require", join(folder, "probe.cjs"), app, `--workspace=${scratch.workspace}`];
  const start = Date.now();
  const { stdout } = await promisify(execFile)(E2E_ELECTRON, args, { env, timeout: 120_000 });
  const { window, data, pss }: Sample = JSON.parse(stdout);
  return { window: window - start, data: data - start, pss };
}

export async function measure(rig: Rig): Promise<Figure[]> {
  await seedChats(rig.scratch, Array(20).fill(20));
  const pair = async () => ({
    floor: await launch(rig, join(folder, "floor/main.mjs"), { window: "body", data: "#answered" }),
    app: await launch(rig, desktopFolder, { window: "[role=textbox][contenteditable=true]", data: "nav li" }),
  });
  await pair();
  const rounds: Awaited<ReturnType<typeof pair>>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await pair());

  const overFloor = (field: keyof Sample, times = 1.5) => {
    const floor = median(rounds.map((round) => round.floor[field]));
    const value = median(rounds.map((round) => round.app[field]));
    return { value, target: times * floor, basis: `${times} × the floor's ${Math.round(floor)}` };
  };
  return [
    { name: "Launch to a composer that takes keys", ...overFloor("window", 1.3), unit: "ms" },
    { name: "Launch to chats listed", ...overFloor("data"), unit: "ms" },
    { name: "PSS of Electron's processes when idle", ...overFloor("pss"), unit: "MiB" },
  ];
}
