import { exampleApp } from "@patchbay/testkit/mcp";
import { expect, test } from "vitest";
import { callContext, createWorld, toolNames } from "../testing/world.ts";

const tool = (name, visibility) => ({ name, _meta: { ui: { visibility } } });

function worldListing(tools) {
  const world = createWorld();
  const list = (listed) => world.scratch.write("tools.json", listed);
  list(tools);
  world.define({ a: world.stub("a", { toolsFile: world.path("tools.json") }) });
  return { world, list };
}

test("the official monitor's polling tool and its page are kept from the model, and cost nothing", async () => {
  const world = createWorld();
  world.define({ a: exampleApp("system-monitor") });
  await world.mcp.check(world.scope, "a");
  const grant = await world.turn();
  expect(await toolNames(grant)).toEqual(["mcp__a__get-system-info"]);
  expect(grant.offered().toolList.servers).toEqual([{ id: "a", tools: ["get-system-info"] }]);
  const { tools, toolCount, enabled } = await world.row("a");
  const [shown, polled] = tools;
  expect([polled.name, polled.appOnly, polled.tokens]).toEqual(["poll-system-stats", true, undefined]);
  expect([toolCount, enabled]).toEqual([1, { tools: 1, tokens: shown.tokens }]);
});

test("a tool that does not name the model among its callers is refused when the model names it", async () => {
  const hidden = [tool("app", ["app"]), tool("word", "app"), tool("nobody", [])];
  const { world } = worldListing([...hidden, tool("both", ["app", "model"]), tool("unsaid", null)]);
  const grant = await world.turn();
  expect(await toolNames(grant)).toEqual(["mcp__a__both", "mcp__a__unsaid"]);
  for (const { name } of hidden)
    await expect(grant.call(`mcp__a__${name}`, {}, callContext())).rejects.toThrow("offers no tool named");
  expect(world.calls("a")).toEqual([]);
});

test("a tool that has become the app's since it was cached is not called", async () => {
  const { world, list } = worldListing([tool("poll")]);
  await world.mcp.check(world.scope, "a");
  await world.restart();
  list([tool("poll", ["app"])]);
  const grant = await world.turn();
  await expect(grant.call("mcp__a__poll", {}, callContext())).rejects.toThrow("keeps poll from the model");
  expect(world.calls("a")).toEqual([]);
});

test("a list that was cached before visibility was noted is not offered", async () => {
  const { world, list } = worldListing([tool("show"), tool("poll")]);
  const { set } = world.cache.listings;
  world.cache.listings.set = (account, key, value) => set(account, key, { ...value, version: 1 });
  await world.mcp.check(world.scope, "a");
  await world.restart();
  list([tool("show"), tool("poll", ["app"])]);
  expect(await toolNames(await world.turn())).toEqual(["mcp__a__show"]);
});
