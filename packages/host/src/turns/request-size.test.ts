import { allOn, isServerOn, withChoiceChange, withSwitches } from "@patchbay/contract";
import { tokensIn } from "@patchbay/engine";
import { installPlugins, writeDefinition, writeSkill } from "@patchbay/testkit";
import { stubServer } from "@patchbay/testkit/mcp";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mcpTools, openWorld } from "../testing/world.ts";

const words = (count) => "Looks a record up by what it holds. ".repeat(count).trim();
const toolsOf = (count, length) =>
  Array.from({ length: count }, (_, at) => ({
    name: `t${at}`,
    description: words(length * (1 + (at % 3))),
    inputSchema: { type: "object", properties: length ? { text: { type: "string" } } : {} },
    annotations: { readOnlyHint: at % 2 === 1 },
  }));
const stub = (scratch, name, tools, options = {}) =>
  stubServer({ toolsFile: scratch.write(`${name}.json`, tools), ...options });

/** Without `large`, the rest would all fit under the threshold. */
const serversIn = (scratch) => ({
  large: stub(scratch, "large", toolsOf(60, 6), { instructions: words(40) }),
  middling: stub(scratch, "middling", toolsOf(12, 6)),
  writer: stub(scratch, "writer", toolsOf(1, 120), { instructions: words(60), resource: true }),
  tiny: stub(scratch, "tiny", toolsOf(1, 0)),
});

const types = ["openai-compatible", "anthropic", "openai", "google"];

async function openSetUp() {
  const world = await openWorld({ servers: serversIn });
  const { scratch, model } = world;
  const models = types.flatMap((type) => [
    [`${type}/wide`, { contextWindow: 200_000 }],
    [`${type}/narrow`, { contextWindow: 30_000 }],
  ]);
  world.writeSettings({
    import: ["claude-code"],
    model: "openai-compatible/wide",
    providers: Object.fromEntries(types.map((type) => [type, { type, baseURL: model.baseURL }])),
    models: Object.fromEntries(models),
  });
  for (const type of types)
    await world.api.providers.save({ id: type, config: { type, baseURL: model.baseURL }, apiKey: "dummy" });
  // More than their listings have room for.
  for (let at = 0; at < 20; at++)
    writeSkill(scratch, "patchbay/skills", `s${at}`, { description: words(15) });
  for (let at = 0; at < 7; at++)
    writeDefinition(
      scratch,
      `patchbay/agents/a${at}.md`,
      { name: `a${at}`, description: words(15) },
      "Help.",
    );
  const [plugin] = installPlugins(scratch, ["kit"]);
  writeSkill(scratch, `${plugin}/skills`, "pack");
  scratch.write(`${plugin}/.mcp.json`, { mcpServers: { db: stub(scratch, "db", toolsOf(3, 2)) } });
  await world.api.servers.list({ workspace: scratch.workspace, refresh: true });
  await world.meetServers();
  return { world, models: models.map(([name]) => name) };
}

const flips = [
  ...["large", "middling", "writer", "tiny"].flatMap((server) => [
    { id: `server:${server}` },
    { server, toolsOff: ["t0"] },
    { server, readOnly: true },
  ]),
  { server: "large", toolsOff: ["t1"] },
  ...["skill:s3", "skill:kit:pack", "subagent:a2", "plugin:kit"].map((id) => ({ id })),
];
const flipped = (selection, flip) =>
  flip.id
    ? withSwitches(selection, { [flip.id]: false })
    : { ...selection, serverChoices: withChoiceChange(selection.serverChoices, flip) };

const loading = {
  calls: [{ id: "call_1", name: "load_tools", input: { query: "mcp__large__t0, mcp__middling__t1" } }],
};
const pasts = {
  none: undefined,
  plain: { message: "Hello", steps: [] },
  loaded: { message: "Hello", steps: [loading] },
  chipped: { message: "Ask @mcp/middling", steps: [] },
};

/** The figure on the row of a switch that is on. Read-only has none. */
async function figureOf({ api }, asChat, { id, server, toolsOff }) {
  if (id) {
    const { capabilities } = await api.capabilities(asChat);
    return capabilities.find((each) => each.id === id && each.state === "on")?.tokens;
  }
  const { tools } = (await api.servers.get({ id: server, ...asChat })).server;
  return tools.find(({ name, off }) => name === toolsOff?.[0] && !off)?.tokens;
}

test("no switch makes a request larger by going off, and its row says what it saves", async () => {
  const { world, models } = await openSetUp();
  const { workspace } = world.scratch;

  /** The next request of a chat that has had `past`, if any, with `flip` made just before it, if any. */
  async function next(model, selection, past, flip) {
    if (!past) {
      await world.chat({ model, selection: flip ? flipped(selection, flip) : selection });
      // A chat that has not begun is weighed for the default model.
      const figure =
        flip && model.endsWith("wide") ? await figureOf(world, { workspace, selection }, flip) : undefined;
      return { raw: world.lastRequest().raw, figure };
    }
    world.model.push(...past.steps);
    const id = await world.chat({ model, selection, message: past.message });
    const figure = flip && (await figureOf(world, { agentId: id }, flip));
    if (flip?.id) await world.api.agents.update({ id, switches: { [flip.id]: false } });
    else if (flip) await world.api.agents.update({ id, choiceChanges: [flip] });
    await world.turn(id);
    return { raw: world.lastRequest().raw, figure };
  }

  async function check(model, before, past, flip) {
    const selection = before.reduce(flipped, allOn);
    const on = await next(model, selection, pasts[past]);
    const off = await next(model, selection, pasts[past], flip);
    expect(off.raw.length).toBeLessThanOrEqual(on.raw.length);
    if (off.figure === undefined || !isServerOn(selection, flip.server ?? "")) return;
    const saved = tokensIn(on.raw) - tokensIn(off.raw);
    expect(Math.abs(off.figure - saved)).toBeLessThan(20 + saved * 0.1);
  }

  const [usual] = models;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...models),
      fc.subarray(flips, { maxLength: 4 }),
      fc.constantFrom(...Object.keys(pasts)),
      fc.constantFrom(...flips),
      check,
    ),
    {
      seed: 18,
      numRuns: 24,
      endOnFailure: true,
      examples: [
        [usual, [], "none", { id: "server:large" }],
        [usual, [], "loaded", { id: "server:large" }],
        [usual, [], "none", { server: "writer", readOnly: true }],
        ["openai/wide", [], "plain", { id: "server:middling" }],
        ["google/wide", [], "plain", { id: "server:tiny" }],
      ],
    },
  );
});

test("a server that has been off from the start, and so has never been met, leaves the others no room either", async () => {
  const world = await openWorld({ servers: serversIn });
  const { workspace } = world.scratch;
  for (const id of ["middling", "writer", "tiny"]) await world.api.servers.check({ id, workspace });
  const id = await world.chat({ disabledServers: ["large"] });
  const off = world.lastRequest();
  expect(mcpTools(off)).toEqual(["mcp__tiny__t0"]);
  await world.meetServers();
  await world.chat();
  expect(off.raw.length).toBeLessThan(world.lastRequest().raw.length);

  await world.api.agents.update({ id, switches: { "server:middling": false } });
  await world.turn(id);
  expect(world.lastRequest().raw).toContain("is no longer available");
});
