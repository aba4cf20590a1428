import { expect, test } from "vitest";
import { commitAll } from "../testing/repository.ts";
import { stubs, worldWith } from "../testing/stubs.ts";
import { mcpTools } from "../testing/world.ts";

const twoTools = () => ({ tools: ["get", "put"], readOnly: ["get"] });
const careful = { disabledServers: ["b"], serverChoices: [{ server: "a", readOnly: true }] };

test("a chat's choices are saved under a name, and applied to another", async () => {
  const world = await worldWith(["a", "b"], twoTools);
  await world.api.presets.save({ name: "Careful", agentId: await world.chat(careful) });
  const id = await world.chat();
  const offered = async (preset) => {
    await world.api.agents.update({ id, preset });
    await world.turn(id);
    return mcpTools(world.lastRequest());
  };
  expect(await offered("careful")).toEqual(["mcp__a__get"]);
  expect(await offered("All off")).toEqual([]);
  expect(await offered("All on")).toEqual(["mcp__a__get", "mcp__b__get", "mcp__b__put"]);
  await expect(world.begin({ preset: "Carful" })).rejects.toThrow("There are: All on, All off, Careful.");
  await expect(world.api.presets.save({ name: "all on" })).rejects.toThrow("built in");
});

test("a project's default reaches its worktrees and no other folder, and `without` adds to it", async () => {
  const world = await worldWith(["a", "b"], twoTools);
  const { workspace, userHome } = world.scratch;
  commitAll(workspace);
  await world.api.presets.save({ name: "Careful", ...careful });
  await world.api.presets.setDefault({ workspace, preset: "Careful" });
  const started = async (start) => (await world.api.agents.get({ id: await world.chat(start) })).agent;

  const inWorktree = await started({ worktree: true });
  expect(inWorktree).toMatchObject(careful);
  expect(await started({ workspace: inWorktree.workspace, without: ["a"] })).toMatchObject({
    ...careful,
    disabledServers: ["b", "a"],
  });
  expect(await started({ workspace: userHome })).not.toHaveProperty("disabledServers");
  expect(await started({ disabledServers: [] })).not.toHaveProperty("disabledServers");

  await expect(world.api.presets.delete({ name: "Careful" })).rejects.toMatchObject({ code: "CONFLICT" });
  await world.api.presets.delete({ name: "Careful", clearDefaults: true });
  expect(await started()).not.toHaveProperty("disabledServers");
});

test("a preset follows a rename, and a damaged default starts chats with everything off", async () => {
  const world = await worldWith(["a", "b"]);
  const { workspace } = world.scratch;
  await world.api.presets.save({ name: "Careful", ...careful });
  await world.api.presets.setDefault({ workspace, preset: "Careful" });
  const definition = { type: "stdio", ...stubs(world.scratch, ["b"]).b };
  await world.api.servers.save({ name: "c", definition, replaces: "b" });
  expect((await world.api.presets.list({ workspace })).startsWith.disabledServers).toEqual(["c"]);

  await world.sql(`update preset set choices = '7'`);
  await world.chat();
  expect(mcpTools(world.lastRequest())).toEqual([]);
  await expect(world.begin({ preset: "Careful" })).rejects.toThrow("damaged");
});
