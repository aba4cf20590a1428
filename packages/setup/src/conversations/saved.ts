import { stat } from "node:fs/promises";
import { notice, phrase } from "@patchbay/contract";
import type { Mask } from "@patchbay/system";
import type { Machine } from "../disk/machine.ts";
import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import type { Format, Glance, Said } from "./format.ts";
import { jsonLines } from "./lines.ts";

export type { Said } from "./format.ts";

/** By the name of the tool, which is also its engine's. */
const formats: Record<string, Format> = { "claude-code": claudeCode, codex };

export interface Saved extends Glance {
  engine: string;
  updatedAt: Date;
  /** All of it is masked, but for its images. */
  read(mask: Mask): Promise<Said[]>;
}

/** How many files are open at a time. */
const atOnce = 16;

/** The conversations that other tools have saved in a folder, newest first. A file that cannot be read is passed over. */
export async function savedConversations(
  machineOf: (engine: string) => Machine,
  workspace: string,
): Promise<Saved[]> {
  const found: Saved[] = [];
  for (const [engine, format] of Object.entries(formats)) {
    const { files, glance } = await format.find(machineOf(engine), workspace);
    async function look(file: string): Promise<void> {
      const stats = await stat(file);
      // The reading of a pipe would never end.
      const seen = stats.isFile() && (await glance(file));
      if (seen)
        found.push({ ...seen, engine, updatedAt: stats.mtime, read: (mask) => read(format, file, mask) });
    }
    while (files.length > 0) await Promise.allSettled(files.splice(-atOnce).map(look));
  }
  return found.sort((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
}

async function read(format: Format, file: string, mask: Mask): Promise<Said[]> {
  let torn = false;
  const onTorn = () => {
    torn = true;
  };
  const all = (await format.read(jsonLines(file, { onTorn }), mask)).map((said) => masked(said, mask));
  return torn ? [...all, notice("warning", phrase("Damaged lines of {file} are left out.", { file }))] : all;
}

const masked = (said: Said, mask: Mask): Said =>
  said.kind === "user" ? { ...said, text: mask.text(said.text) } : mask.value(said);
