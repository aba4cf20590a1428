import * as fc from "fast-check";
import { expect, test } from "vitest";
import { offerOf, openChat, texts } from "../test-chat.ts";
import { findTools } from "./find.ts";
import { layOut } from "./layout.ts";
import { select } from "./select.ts";

const tool = (server, name, description, properties = {}, required = []) => ({
  name: `mcp__${server}__${name}`,
  description,
  inputSchema: { type: "object", properties, required },
  origin: { server, tool: name },
});
const filler = (server, count) =>
  Array.from({ length: count }, (_, at) => tool(server, `chore_${at}`, "Does a routine chore. ".repeat(20)));

const all = [
  tool("tracker", "create_issue", "Files a bug report", { title: { type: "string" } }, ["title"]),
  tool("tracker", "listComments", "Gives what people wrote under a ticket"),
  tool("wiki", "read_page", "ページの本文を取得します"),
  tool("wiki", "publish", "Makes a draft public"),
  ...filler("bulk", 120),
];
const advice = `Pages are drafts at first. ${"Mind the house style. ".repeat(20)}Publish last.`;

// Neither is so small that it is sent whole.
for (const each of all.slice(0, 4)) each.inputSchema.description = "Mind each argument. ".repeat(200);

const without = (...off) => ({
  servers: [{ id: "tracker" }, { id: "wiki", instructions: advice }, { id: "bulk" }]
    .filter(({ id }) => !off.includes(id))
    .map((server) => ({ ...server, starting: false })),
  tools: all.filter(({ origin }) => !off.includes(origin.server)),
  whole: off.length > 0 ? without() : undefined,
});

async function openLargeChat(type) {
  const chat = await openChat(type);
  chat.offer = without();
  return chat;
}
/** The servers' tools whose schemas a request holds, among its tools or in its conversation. */
function sent(chat, at = -1) {
  const { tools, messages } = chat.model.requests.at(at);
  const defined = messages.flatMap(({ text }) => text.match(/(?<=^\{"name":")\w+/gm) ?? []);
  return [...tools, ...defined].filter((name) => name.startsWith("mcp__"));
}
const load = (query) => ({ calls: [{ name: "load_tools", input: { query } }] });

test("within the budget every schema is sent, and load_tools is not", async () => {
  const chat = await openChat();
  chat.offer = { ...without("bulk"), whole: undefined };
  await chat.send("hello");
  expect(sent(chat)).toHaveLength(4);
  expect(chat.model.requests[0].tools).not.toContain("load_tools");
});

test("past the budget the model sees every server and name, and no schema", async () => {
  const chat = await openLargeChat();
  await chat.send("hello");
  const [{ system, tools, raw }] = chat.model.requests;
  for (const { name } of all) expect(system).toContain(name);
  expect(tools).toContain("load_tools");
  expect(sent(chat)).toEqual([]);
  expect(raw).not.toContain("routine chore");
});

test("past the budget a small server is still sent whole, and so are no more tools than a provider takes", () => {
  const offer = offerOf("small", "many");
  offer.tools.push(...Array.from({ length: 100 }, (_, at) => tool("many", `t${at}`, "")));
  const sentWith = (loaded) =>
    select(offer, layOut(offer, new Set(loaded), { window: 200_000, mostTools: 96 })).tools;
  expect(sentWith([]).map(({ name }) => name)).toEqual(["mcp__small__find"]);
  expect(sentWith(offer.tools.map(({ name }) => name))).toHaveLength(96);
});

test("instructions count towards the budget, and come whole with a server's first tool", async () => {
  const chat = await openChat();
  chat.offer = offerOf(...Array.from({ length: 12 }, (_, at) => `s${at}`));
  for (const server of chat.offer.servers)
    server.instructions = `${"Be so kind. ".repeat(300)}End of ${server.id}.`;
  await chat.call("load_tools", { query: "mcp__s3__find" });
  expect(chat.model.requests.map(({ raw }) => raw.match(/End of \w+/g))).toEqual([null, ["End of s3"]]);
});

test.each(["anthropic", "openai", "google", "openai-compatible"])(
  "%s: a loaded tool is sent and callable, and every request extends the one before",
  async (type) => {
    const chat = await openLargeChat(type);
    const create = { name: "mcp__tracker__create_issue", input: { title: "Leak" } };
    chat.model.push(
      { reasoning: "Hm", ...load(create.name) },
      { calls: [{ name: "call_tool", input: { name: create.name, arguments: create.input } }] },
    );
    expect(await chat.send("File it")).toEqual({ outcome: "done" });
    await chat.send("Thanks");
    const [first, loaded, ...later] = chat.model.requests;
    expect(chat.ran.at(-1).call).toEqual({ ...create, origin: { server: "tracker", tool: "create_issue" } });
    expect(sent(chat)).toEqual([create.name]);
    expect(texts(later[0], "tool").at(-1)).toContain("mcp__tracker__create_issue answered");
    for (const { system, body, messages } of later) {
      expect(JSON.stringify([system, body.tools])).toBe(JSON.stringify([first.system, first.body.tools]));
      expect(messages.slice(0, loaded.messages.length)).toEqual(loaded.messages);
    }
  },
);

test("what is loaded survives a compaction, and goes with the turn that loaded it", async () => {
  const chat = await openLargeChat();
  await chat.call("load_tools", { query: "publish" });
  const firstTurn = chat.stored.length;
  await chat.call("load_tools", { query: "read_page" });
  await chat.send("/compact");
  await chat.send("Go on");
  expect(chat.items("compaction").at(-1).status).toBe("done");
  expect(sent(chat)).toEqual(["mcp__wiki__publish", "mcp__wiki__read_page"]);
  chat.stored.length = firstTurn;
  await chat.send("Another way");
  expect(sent(chat)).toEqual(["mcp__wiki__publish"]);
});

test("a switched-off server's tool is neither kept, found nor loaded by a chip, and returns with its server", async () => {
  const chat = await openLargeChat();
  await chat.call("load_tools", { query: "mcp__wiki__publish" });
  chat.offer = without("wiki");
  expect((await chat.call("load_tools", { query: "wiki draft page" })).text).toBe("No tool was loaded.");
  expect((await chat.call("load_tools", { query: "mcp__wiki__read_page" })).text).toContain("no tool named");
  await chat.send("Use @mcp/wiki");
  expect(sent(chat)).toEqual([]);
  expect(chat.model.requests.at(-1).system).not.toContain("wiki");
  chat.offer = without();
  await chat.send("Again");
  expect(sent(chat)).toEqual(["mcp__wiki__publish"]);
});

test("a chip loads its server's tools for the first request, for workers and for later turns", async () => {
  const chat = await openLargeChat();
  chat.model.push(
    { calls: [{ name: "task", input: { prompt: "Look" } }] },
    { prompt: "Look", ...load("publish") },
  );
  await chat.send("Ask @mcp/tracker.");
  await chat.send("Thanks");
  const tracker = ["mcp__tracker__create_issue", "mcp__tracker__listComments"];
  expect(chat.model.requests.map((_, at) => sent(chat, at))).toEqual([
    tracker,
    tracker,
    [...tracker, "mcp__wiki__publish"],
    tracker,
    tracker,
  ]);
});

test("a chip's server that is still starting is loaded once it is ready", async () => {
  const chat = await openLargeChat();
  chat.offer = without("wiki");
  chat.offer.servers.push({ id: "wiki", starting: true });
  chat.authorize = async () => {
    chat.offer = without();
  };
  chat.model.push({ calls: [{ name: "shell", input: {} }] });
  await chat.send("@mcp/wiki");
  expect([sent(chat, 0), sent(chat, 1)]).toEqual([[], ["mcp__wiki__read_page", "mcp__wiki__publish"]]);
});

test.each([
  [{ title: "Leak" }, "create_issue answered"],
  [{}, 'not made: it needs the argument "title". Its schema follows'],
  [{ title: "Leak", dryRun: true }, 'not made: it has no argument "dryRun"'],
])(
  "a call to an unloaded tool with %j loads it, and runs only if the arguments fit",
  async (input, result) => {
    const chat = await openLargeChat();
    expect((await chat.call("mcp__tracker__create_issue", input)).text).toContain(result);
    expect(sent(chat)).toEqual(["mcp__tracker__create_issue"]);
  },
);

test("a tool that would crowd the window is loaded neither by name nor by a chip, and the model is told why", async () => {
  const chat = await openLargeChat();
  chat.offer.tools.push(tool("wiki", "vast", "Has a great many options. ".repeat(30_000)));
  const { text } = await chat.call("load_tools", { query: "mcp__wiki__vast" });
  expect(text).toContain("mcp__wiki__vast was not loaded: its definition takes");
  expect(sent(chat)).toEqual([]);
  expect(await chat.send("@mcp/wiki")).toEqual({ outcome: "done" });
  expect(sent(chat)).toEqual(["mcp__wiki__read_page", "mcp__wiki__publish"]);
});

test.each([
  [{ name: "mcp__wiki__publish", arguments: "{}" }, "publish answered"],
  [{ name: "mcp__wiki__publish", draft: 4 }, 'takes only a "name"'],
  [{ name: "mcp__off__publish", arguments: {} }, "is not available"],
])("call_tool with %j", async (input, result) => {
  const chat = await openLargeChat();
  expect((await chat.call("call_tool", input)).text).toContain(result);
});

test("the context's breakdown adds up to the provider's count, and shows what a load costs", async () => {
  const chat = await openLargeChat();
  await chat.call("load_tools", { query: "routine chore" });
  const [before, after] = chat.events.flatMap((event) => event.context ?? []);
  for (const { tokens, breakdown } of [before, after]) {
    expect(breakdown.servers.map(({ id }) => id)).toEqual(["tracker", "wiki", "bulk"]);
    const servers = breakdown.servers.reduce((sum, server) => sum + server.tokens, 0);
    expect(breakdown.prompt + breakdown.conversation + servers).toBe(tokens);
  }
  expect(after.breakdown.servers[2].tokens).toBeGreaterThan(before.breakdown.servers[2].tokens + 300);
});

test.each([
  ["select:mcp__wiki__publish,create_issue", ["publish", "create_issue"]],
  ['["mcp__wiki__publish"]', ["publish"]],
  ["report bugs", ["create_issue"]],
  ["comments", ["listComments"]],
  ["本文", ["read_page"]],
  ["wiki", ["read_page", "publish"]],
  ["mcp__tracker__create_isue", []],
  ["(*", []],
])("the query %s chooses %j", (query, names) => {
  expect(findTools(all, query).chosen.map(({ origin }) => origin.tool)).toEqual(names);
});

test("a search loads a few, and names the rest", () => {
  const { chosen, others } = findTools(all, "bulk");
  expect([chosen.length, others.length]).toEqual([5, 115]);
});

test("of thousands of tools a bounded number are named, with all of a small server's", () => {
  const ids = Array.from({ length: 50 }, (_, at) => `s${at}`);
  const offer = {
    ...offerOf("small", ...ids),
    tools: [...filler("small", 7), ...ids.flatMap((id) => filler(id, 100))],
  };
  const counts = select(offer, layOut(offer, new Set(), { window: 200_000 })).servers.map(
    ({ listed }) => listed.names.length,
  );
  expect(counts).toEqual([7, ...ids.map(() => 19)]);
});

test("whatever was loaded or is asked for, nothing outside the offer is selected or found", async () => {
  const words = fc.constantFrom(
    ...all.slice(0, 6).flatMap(({ name, origin }) => [name, origin.tool, origin.server]),
  );
  await fc.assert(
    fc.property(fc.subarray(["tracker", "wiki", "bulk"]), fc.array(words), (off, asked) => {
      const offer = without(...off);
      const { chosen, others } = findTools(offer.tools, asked.join(" "));
      const { tools } = select(offer, layOut(without(), new Set(asked), { window: 200_000 }));
      expect([...tools, ...chosen, ...others].filter(({ origin }) => off.includes(origin.server))).toEqual(
        [],
      );
    }),
    { seed: 7, numRuns: 40 },
  );
});
