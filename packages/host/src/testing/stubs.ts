import { join } from "node:path";
import type { Scratch } from "@patchbay/testkit";
import { type MarkerEvent, readMarker, type StubOptions, stubServer } from "@patchbay/testkit/mcp";
import { openWorld } from "./world.ts";

/** Stub servers, each of which records what happens to it in a file of its name. */
export const stubs = (scratch: Scratch, names: string[], options: StubOptions = {}) =>
  Object.fromEntries(
    names.map((name) => [name, stubServer({ marker: join(scratch.root, name), ...options })]),
  );

export const events = ({ scratch }: { scratch: Scratch }, name: string, event: MarkerEvent["event"]) =>
  readMarker(join(scratch.root, name)).filter((it) => it.event === event);

/** A world whose stubs have all been listed once. */
export async function worldWith(names: string[], options: (scratch: Scratch) => StubOptions = () => ({})) {
  const world = await openWorld({ servers: (scratch) => stubs(scratch, names, options(scratch)) });
  await world.meetServers();
  return world;
}
