// Runs every measure, or those named as arguments. Those in measures/ drive Electron, and those in headless/ the CLI.
import { readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { type Figure, formatFigure, missed } from "./figure.ts";
import { peerVersions } from "./headless/install.ts";
import { measureIsolated } from "./headless/isolate.ts";
import { Rig } from "./rig.ts";

const namesIn = (folder: string) =>
  readdirSync(new URL(folder, import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const inElectron = namesIn("measures/");
const all = [...inElectron, ...namesIn("headless/measures/")];

const { values, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: { peers: { type: "boolean", default: false }, rounds: { type: "string", default: "5" } },
});
const options = { peers: values.peers, rounds: Number(values.rounds) };
if (asked.some((name) => !all.includes(name)) || !Number.isInteger(options.rounds) || options.rounds < 1) {
  console.error(`Usage: npm run bench -- [--peers] [--rounds N] [${all.join(" | ")}]...`);
  process.exit(2);
}

async function measureInElectron(name: string): Promise<Figure[]> {
  const { measure }: { measure(rig: Rig): Promise<Figure[]> } = await import(`./measures/${name}.ts`);
  await using rig = await Rig.create();
  return await measure(rig);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
if (options.peers) console.log(`Beside ${peerVersions}`);
for (const name of asked.length > 0 ? asked : all) {
  const figures = await (inElectron.includes(name)
    ? measureInElectron(name)
    : measureIsolated(name, options));
  console.log(`\n${figures.map(formatFigure).join("\n")}`);
  if (figures.some(missed)) process.exitCode = 1;
}
