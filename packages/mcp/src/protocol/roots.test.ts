import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { filesystemServer } from "@patchbay/testkit/mcp";
import { expect, onTestFinished, test, vi } from "vitest";
import { callContext, createWorld, echo, textOf, worldOver } from "../testing/world.ts";
import { Roots, takesRoots } from "./roots.ts";

const otherFolder = (world) => dirname(world.scratch.write("other #1/note.txt", "a note"));
const rootsOf = async (grant) => JSON.parse((await echo(grant, "a")).replace("roots: ", "")).roots;
const allowed = async (grant) =>
  textOf(await grant.call("mcp__a__list_allowed_directories", {}, callContext()));

test.each(["stdio", "http", "sse"])("over %s, each chat's call is told its own folder", async (transport) => {
  const world = await worldOver(transport, { roots: true });
  const workspace = otherFolder(world);
  const [here, there] = [await world.turn(), await world.turn({ agentId: "other", workspace })];
  for (const _ of [1, 2]) {
    expect(await rootsOf(there)).toEqual([{ uri: pathToFileURL(workspace).href, name: "other #1" }]);
    expect(await rootsOf(here)).toMatchObject([{ uri: pathToFileURL(world.scope.workspace).href }]);
  }
});

test("the filesystem server, with no folder given and a fixed cwd, works in each chat's folder", async () => {
  const world = createWorld();
  const { command, args } = filesystemServer("");
  world.define({ a: { command, args: args.slice(0, 1), cwd: world.scratch.userHome } });
  const workspace = otherFolder(world);
  const [here, there] = await Promise.all([world.turn(), world.turn({ agentId: "other", workspace })]);
  await expect
    .poll(() => Promise.all([allowed(here), allowed(there)]))
    .toEqual([world.scope.workspace, workspace].map((folder) => `Allowed directories:\n${folder}`));
});

test("a call is not sent while its server is taking its roots in", async () => {
  const grant = await (await worldOver("stdio", { roots: true })).turn();
  await rootsOf(grant);
  const settling = vi.spyOn(Roots.prototype, "settling", "get").mockReturnValue(600);
  onTestFinished(() => settling.mockRestore());
  const [waiting, answer] = [sleep(500, "waiting"), rootsOf(grant)];
  expect(await Promise.race([waiting, answer])).toBe("waiting");
  expect(await answer).toHaveLength(1);
});

test("a server has a moment for that, from when it asked", () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const roots = new Roots("/a");
  expect(roots.settling).toBe(0);
  roots.list([]);
  now.mockReturnValue(40);
  expect(roots.settling).toBe(60);
});

test("the filesystem server keeps to the folder that it is given", async () => {
  const world = createWorld();
  const given = otherFolder(world);
  world.define({ a: filesystemServer(given) });
  expect(await allowed(await world.turn())).toBe(`Allowed directories:\n${given}`);
});

test("a server that never asks is still shared across folders", async () => {
  const world = createWorld();
  world.define({ a: { ...world.stub("a"), cwd: world.scratch.userHome } });
  await echo(await world.turn(), "a");
  await echo(await world.turn({ agentId: "other", workspace: otherFolder(world) }), "a");
  expect(world.starts("a")).toHaveLength(1);
});

test.each([
  [["--directory", ".", "run", "server.py"], true],
  [["-y", "server", "."], false],
  [["--", "~"], false],
  [["--log=off", "."], false],
])("with the arguments %j, it is offered roots: %s", async (args, offered) => {
  const { scratch } = createWorld();
  expect(await takesRoots({ type: "stdio", args, cwd: scratch.workspace }, scratch.env)).toBe(offered);
});
