import { findLocalServers, listModels } from "@patchbay/models";
import { startModel } from "@patchbay/testkit/model";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { offerOf, openChat, pixel, texts } from "../test-chat.ts";

const done = { outcome: "done" };
const openLocal = (local, more) => openChat("openai-compatible", {}, { local, ...more });
const windowIn = (chat) => chat.events.findLast((event) => event.context).context;

describe.each(["llamacpp", "ollama", "lmstudio", "vllm"])("on %s", (kind) => {
  test("the window is the server's, as it is at each turn, and no setting makes it larger", async () => {
    const local = { kind, window: 8192 };
    const chat = await openLocal(local);
    await chat.send("one");
    expect(windowIn(chat)).toMatchObject({ window: 8192, windowAssumed: false });
    local.window = 16_384;
    await chat.send("two", { modelFacts: { contextWindow: 100_000 } });
    expect(windowIn(chat).window).toBe(16_384);
    expect(await listModels(chat.provider)).toMatchObject([{ id: "scripted", contextWindow: 16_384 }]);
  });
});

describe.each(["llamacpp", "ollama"])("on %s", (kind) => {
  test("a model without tools is sent none, and the person is told once", async () => {
    const chat = await openLocal({ kind, window: 8192, tools: false });
    chat.offer = offerOf("docs");
    expect([await chat.send("one"), await chat.send("two")]).toEqual([done, done]);
    expect(chat.model.requests[1].tools).toEqual([]);
    expect(chat.items("notice")).toMatchObject([{ text: expect.stringContaining("cannot call tools") }]);
  });

  test.each([true, false])("an image is sent only with vision (%s)", async (vision) => {
    const chat = await openLocal({ kind, window: 8192, vision });
    chat.scratch.write("workspace/a.png", Buffer.from(pixel, "base64"));
    await chat.call("read", { path: "a.png" });
    expect(chat.model.requests.map(({ raw }) => raw.includes(pixel))).toEqual([false, vision]);
  });

  test("a schema keeps its shape, and loses what a grammar cannot hold", async () => {
    const chat = await openLocal({ kind, window: 8192 });
    chat.offer = offerOf("docs");
    const node = { type: "object", properties: { next: { $ref: "#/$defs/node" } } };
    chat.offer.tools[0].inputSchema = {
      properties: {
        pattern: { type: "string", pattern: "\\w+", maxLength: 9999 },
        any: true,
        tree: { $ref: "#/$defs/node" },
      },
      $defs: { node },
    };
    await chat.send("hello");
    const { properties } = chat.model.requests[0].body.tools.at(-1).function.parameters;
    expect(properties).toEqual({ pattern: { type: "string" }, any: {}, tree: node });
  });
});

test("Ollama is asked for a window that fits, and to refuse rather than drop; then the chat compacts", async () => {
  const chat = await openLocal({ kind: "ollama", window: 131_072 });
  chat.offer = offerOf("docs");
  chat.model.push(
    { reasoning: "Hm", calls: [{ name: "mcp__docs__find", input: { q: 1 } }] },
    { text: "Found it" },
  );
  expect(await chat.send("Some words. ".repeat(100))).toEqual(done);
  const [, { dialect, body }] = chat.model.requests;
  expect(dialect).toBe("ollama");
  expect(body).toMatchObject({ options: { num_ctx: 32_768 }, truncate: false, shift: false });
  expect(body.messages[2]).toMatchObject({
    thinking: "Hm",
    tool_calls: [{ function: { arguments: { q: 1 } } }],
  });

  chat.model.push(
    { error: { status: 400, message: "the input length exceeds the context length" } },
    { text: "Summary" },
  );
  expect(await chat.send("two", { provider: { ...chat.provider, contextWindow: 65_536 } })).toEqual(done);
  expect(chat.items("compaction").at(-1).status).toBe("done");
  expect(chat.model.requests.at(-1).body.options.num_ctx).toBe(65_536);
});

test("in a small window, a long result keeps its head and its tail", async () => {
  const chat = await openLocal({ kind: "llamacpp", window: 8192 });
  chat.offer = offerOf("docs");
  chat.serve = async () => ({ content: [{ type: "text", text: `Head ${"words ".repeat(6000)}tail` }] });
  await chat.call("mcp__docs__find", {});
  const [result] = texts(chat.model.requests[1], "tool");
  expect(result).toMatch(/^Head .*characters left out.*tail$/s);
  expect(result.length).toBeLessThan(6000);
});

test("running servers are found by what they answer, and other programs and closed ports are passed over", async () => {
  const kinds = ["ollama", "lmstudio", "llamacpp", undefined, "ollama"];
  const servers = await Promise.all(
    kinds.map((kind) =>
      startModel({ local: kind && { kind, window: 8192 }, models: ["nomic-embed-text", "chat"] }),
    ),
  );
  onTestFinished(() => Promise.all(servers.map((server) => server.close())));
  await servers[4].close();
  const ports = servers.map(({ baseURL }) => Number(new URL(baseURL).port));
  expect(await findLocalServers(undefined, ports)).toEqual(
    kinds.slice(0, 3).map((kind, at) => ({ kind, baseURL: servers[at].baseURL, models: ["chat"] })),
  );
});

test.each([1, 2])(
  "a server that was too slow to name its kind is asked again only once (%i)",
  async (times) => {
    const chat = await openLocal({ kind: "llamacpp", window: 8192 });
    const { fetch } = globalThis;
    const slow = vi.spyOn(globalThis, "fetch").mockImplementation(async (url, options) => {
      if (String(url).endsWith("/props")) throw new DOMException("Too slow", "TimeoutError");
      return fetch(url, options);
    });
    onTestFinished(() => slow.mockRestore());
    for (let turn = 0; turn < times; turn++) await chat.send("one");
    slow.mockRestore();
    expect(windowIn(chat).windowAssumed).toBe(true);
    await chat.send("two");
    expect(windowIn(chat).windowAssumed).toBe(times === 2);
  },
);

test("Ollama's error in mid-reply is tried again, and dropping its connection throws nowhere", async () => {
  const chat = await openLocal({ kind: "ollama", window: 8192 });
  async function* broken() {
    yield '{"message":{"content":"Half"}}\n{"error":"The runner died"}\n';
    await new Promise(() => {});
  }
  chat.model.push({ stream: broken() }, { text: "Whole" });
  const thrown = [];
  const note = (error) => thrown.push(error);
  process.on("uncaughtExceptionMonitor", note);
  onTestFinished(() => process.off("uncaughtExceptionMonitor", note));
  expect(await chat.send("hello")).toEqual(done);
  expect(chat.items("retry")[0].reason).toContain("The runner died");
  expect(thrown).toEqual([]);
});

test("long project instructions leave room to work in a small window, also after a move to one", async () => {
  const chat = await openLocal({ kind: "llamacpp", window: 8192 }, { contextWindow: 8192 });
  chat.instruct({ "AGENTS.md": "Keep to this rule. ".repeat(1700) });
  const large = await startModel({});
  onTestFinished(() => large.close());
  await chat.send("one", { provider: { id: "large", type: "anthropic", baseURL: large.baseURL } });
  expect(large.requests[0].system).not.toContain("AGENTS.md is longer");
  for (const overrides of [{}, { history: [] }]) {
    expect(await chat.send("two", overrides)).toEqual(done);
    expect(chat.model.requests.at(-1).system).toContain("AGENTS.md is longer");
  }
});

test("a summary that runs into the end of the window is asked for again over less of the record", async () => {
  const fills = { text: "A stump", finish: "length", usage: { input: 8150, output: 40 } };
  const script = ({ raw, tools }) => (tools.length === 0 && raw.length > 9000 ? fills : { text: "Whole" });
  const chat = await openLocal({ kind: "llamacpp", window: 8192 }, { script });
  await chat.send("Some words. ".repeat(1000));
  expect(await chat.send("/compact")).toEqual(done);
  expect(chat.items("compaction").at(-1).summary).toBe("Whole");
});
