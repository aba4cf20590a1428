import { limits } from "@patchbay/contract";
import { stubServer } from "@patchbay/testkit/mcp";
import { expect, test } from "vitest";
import { openWorld } from "./testing/world.ts";

test("a message at the limit is taken, and one over it is refused with what to do", async () => {
  const world = await openWorld();
  const id = await world.chat();
  const send = (length) => world.api.agents.send({ id, message: "\u0001".repeat(length) });
  await expect(send(limits.message + 1)).rejects.toThrow("1 million characters. Save the text in a file");
  await send(limits.message);
  expect((await world.items(id, "user")).map(({ text }) => text.length)).toEqual([2, limits.message]);
});

test("a config file over the limit is named, and is not overwritten", async () => {
  const world = await openWorld();
  const huge = `{}${" ".repeat(10 * 2 ** 20)}`;
  const file = world.scratch.write("patchbay/mcp.json", huge);
  const message = expect.stringContaining("larger than the limit of 10 MB");
  expect((await world.api.servers.list({})).problems).toEqual([{ file, message }]);
  const definition = { type: "stdio", ...stubServer() };
  await expect(world.api.servers.save({ name: "a", definition })).rejects.toMatchObject({ message });
  expect(world.scratch.read("patchbay/mcp.json").length).toBe(huge.length);
});

test("a server with more tools than the limit is in error, and says so", async () => {
  const tools = Array.from({ length: 10_001 }, (_, index) => ({ name: `t${index}`, inputSchema: {} }));
  const world = await openWorld({
    servers: (scratch) => ({ many: stubServer({ toolsFile: scratch.write("tools.json", tools) }) }),
  });
  expect((await world.api.servers.check({ id: "many" })).server).toMatchObject({
    state: "error",
    reason: expect.stringContaining("more tools than the limit of 10000"),
  });
});
