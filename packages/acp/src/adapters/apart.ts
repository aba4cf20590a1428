// What the engines that run apart from the workspace have in common.
import { mkdir, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { type Environment, isJsonObject, type JsonObject } from "@patchbay/system";
import type { Adapter } from "./adapter.ts";

/** The dispatch has its own limit, which stands still while a server asks the person something. */
export const callMilliseconds = 2_000_000_000;

export const runsApart = {
  apart: true,
  hostTools: ["read", "write", "edit", "grep", "glob", "web_fetch", "todo"],
  loadsInstructions: [],
  takesSetup: false,
  postsHooks: false,
  readsMentions: false,
  withheldCommands: [],
  harmlessTools: [],
} satisfies Partial<Adapter>;

export const homeIn = (env: Environment) => env.USERPROFILE || env.HOME || homedir();

export async function writeFiles(folder: string, files: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true, mode: 0o700 });
    await writeFile(join(folder, name), text, { mode: 0o600 });
  }
}

/** A folder to start the engine in. It is an empty repository, so that a search for set-up goes no further up. */
export async function emptyProject(folder: string): Promise<string> {
  const project = join(folder, "empty");
  await writeFiles(join(project, ".git"), { HEAD: "ref: refs/heads/main\n" });
  for (const name of ["objects", "refs"]) await mkdir(join(project, ".git", name), { recursive: true });
  return project;
}

/** For its system prompt. */
export const briefingFor = (workspace: string, instructions = "") =>
  `The project is in ${workspace}. That is your working directory: commands start there, and relative paths lead from there. Ignore any other folder that is named as yours.\n\n${instructions}`;

/** A later one wins, key by key at every depth. */
export function deepMerged(layers: JsonObject[]): JsonObject {
  const merged = new Map<string, unknown>();
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const before = merged.get(key);
    merged.set(key, isJsonObject(before) && isJsonObject(value) ? deepMerged([before, value]) : value);
  }
  return Object.fromEntries(merged);
}
