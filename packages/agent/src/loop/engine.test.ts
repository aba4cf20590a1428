import { interruptedText, textResult } from "@patchbay/engine";
import { apiTypes } from "@patchbay/testkit/model";
import { describe, expect, test } from "vitest";
import { offerOf, openChat, pixel, texts } from "../test-chat.ts";

const never = new Promise(() => {});
const done = { outcome: "done" };
const find = { name: "mcp__docs__find", input: { query: "x" } };

function expectToExtend(earlier, later) {
  const key = ["messages", "input", "contents"].find((name) => name in earlier.body);
  const shortened = { ...later.body, [key]: later.body[key].slice(0, earlier.body[key].length) };
  expect(JSON.stringify(shortened)).toBe(earlier.raw);
}

describe.each(apiTypes)("with %s", (type) => {
  test("a turn streams its text, runs its calls and reports its usage", async () => {
    const chat = await openChat(type);
    const write = { name: "write", input: { path: "a.txt", content: "hello" } };
    chat.model.push(
      {
        reasoning: "Think first",
        text: "On it now",
        calls: [write, { name: "read", input: { path: "a.txt" } }],
      },
      { text: "All done" },
    );
    expect(await chat.send("Make a file")).toEqual(done);

    expect(chat.scratch.read("workspace/a.txt")).toBe("hello");
    const [first, second] = chat.model.requests;
    expect(first).toMatchObject({
      dialect: type,
      tools: ["read", "write", "edit", "shell", "grep", "glob", "web_fetch", "task", "todo", "ask"],
    });
    expect(first.raw.replaceAll(chat.scratch.root, "")).not.toMatch(/mcp/i);
    expect(texts(second, "tool")).toEqual(["Created a.txt (+1 -0).", "1\thello"]);
    expect(second.raw).toContain("Think first");
    expect(chat.items("reasoning")).toEqual([{ kind: "reasoning", text: "Think first" }]);
    expect(chat.items("assistant").map((item) => item.text)).toEqual(["On it now", "All done"]);
    const deltas = chat.events.filter((event) => event.kind === "assistant");
    expect(deltas.map((delta) => delta.text)).toEqual(["On ", "it ", "now", "All ", "done"]);
    const usage = chat.events.findLast((event) => event.type === "usage");
    expect(usage).toMatchObject({
      tokens: Math.ceil(second.raw.length / 4) + 2,
      context: { windowAssumed: true },
    });
  });

  test("each request extends the last byte for byte, across turns and changes of surroundings", async () => {
    const chat = await openChat(type);
    chat.offer = offerOf("docs");
    chat.instruct({ "AGENTS.md": "Use tabs" });
    const odd = { name: find.name, input: { z: 1, a: { y: "\ud83d" } } };
    chat.model.push({ reasoning: "Hmm so", calls: [odd, find] }, { reasoning: "Yes so", text: "One" });
    await chat.send("first \udc00");
    chat.instruct({ "AGENTS.md": "Use spaces" });
    chat.offer.servers.push({ id: "slow", starting: true });
    chat.model.push({ calls: [find] });
    expect(await chat.send("second", { permission: "edits" })).toEqual(done);

    const { requests } = chat.model;
    expect(requests).toHaveLength(4);
    for (const [index, later] of requests.slice(1).entries()) expectToExtend(requests[index], later);
    expect(texts(requests[2], "user").join()).toMatch(/Use spaces.*"edits".*"slow" is starting/s);
  });

  test("a switched-off server is not offered, is told of once, and a call to it is refused", async () => {
    const chat = await openChat(type);
    chat.offer = offerOf("docs");
    chat.model.push({ reasoning: "Signed under the old tools", calls: [find] });
    await chat.send("use it");
    expect(chat.ran[0].call).toEqual({ ...find, origin: { server: "docs", tool: "find" } });

    chat.offer = offerOf();
    chat.model.push({ reasoning: "Signed under the new tools", calls: [find] });
    expect(await chat.send("again")).toEqual(done);
    expect(await chat.send("and again")).toEqual(done);
    const last = chat.model.requests.at(-1);
    expect(last.tools).not.toContain(find.name);
    expect(last.system.replaceAll(chat.scratch.root, "")).not.toMatch(/mcp|docs/i);
    expect(texts(last, "tool")).toEqual([`${find.name} answered`, `${find.name} is not available`]);
    const gone = 'The server "docs" is no longer available.';
    expect(texts(last, "user").filter((text) => text.includes(gone))).toHaveLength(1);

    chat.offer = offerOf("docs");
    expect(await chat.send("back")).toEqual(done);
    expect(chat.model.requests.at(-1).messages.at(-1).text).toContain('"docs" is available again');
  });

  test("Stop keeps the text so far, and the chat goes on", async () => {
    const chat = await openChat(type);
    chat.model.push({ reasoning: "Let me see", text: "Half an answer", hold: never });
    const turn = chat.send("hello");
    await expect.poll(() => chat.events.some((event) => event.kind === "assistant")).toBe(true);
    chat.stop();
    expect(await turn).toEqual({ outcome: "stopped" });
    expect(chat.items("assistant")).toEqual([{ kind: "assistant", text: "Half " }]);
    expect(await chat.send("go on")).toEqual(done);
    expect(texts(chat.model.requests[1], "assistant")).toEqual(["Half "]);
  });

  test("a call whose result a crash lost is answered as interrupted", async () => {
    const chat = await openChat(type);
    chat.model.push({ calls: [find, find] });
    await expect(chat.send("hello", { runTool: () => Promise.reject(new Error("crash")) })).rejects.toThrow(
      "crash",
    );
    expect(await chat.send("go on")).toEqual(done);
    expect(texts(chat.model.requests[1], "tool")).toEqual([interruptedText, interruptedText]);
  });

  test("the chat can move to every other provider, and to another model", async () => {
    const chat = await openChat(type);
    const step = { reasoning: "Private thought", calls: [{ name: "no such.tool", input: {} }] };
    chat.model.push(step);
    await chat.send("hello");
    for (const other of apiTypes) {
      const provider = { ...chat.provider, type: other };
      expect(await chat.send("next", { provider, model: "gemini-3-pro-preview" })).toEqual(done);
      expect(chat.model.requests.at(-1).raw).not.toContain("Private thought");
      chat.model.push(step);
      expect(await chat.send("and back")).toEqual(done);
    }
  });

  test("results with images, no text or broken text make a valid request", async () => {
    const chat = await openChat(type);
    chat.offer = offerOf("docs");
    const image = { type: "image", mediaType: "image/jpeg", base64: pixel };
    const svg = { type: "image", mediaType: "image/png", base64: btoa("<svg/>") };
    const contents = [[{ type: "text", text: "a" }, image, { type: "text", text: "b\ud83d" }], [], [svg]];
    chat.serve = async () => ({ content: contents.shift() });
    chat.model.push({ calls: [find, find, find] });
    expect(await chat.send("look")).toEqual(done);

    const request = chat.model.requests[1];
    expect(request.raw).toContain(pixel);
    expect(request.raw).not.toContain("image/jpeg");
    expect(texts(request, "tool")).toEqual([
      expect.stringMatching(/^a\nb\uFFFD/),
      "(no output)",
      expect.stringContaining("not a PNG"),
    ]);
  });

  test("replies of only space or only reasoning do not spoil the next request", async () => {
    const chat = await openChat(type);
    chat.model.push({ text: " \n" }, { reasoning: "Only thinking" });
    for (const message of ["one", "two", "three"]) expect(await chat.send(message)).toEqual(done);
    expect(texts(chat.model.requests[2], "assistant")).toEqual([]);
    expect(chat.items("notice")).toHaveLength(2);
  });
});

test.each(["anthropic", "openai", "openai-compatible"])(
  "%s: malformed input is shown and not run",
  async (type) => {
    const chat = await openChat(type);
    chat.model.push({
      calls: ['{"command": "touch', "[1]"].map((rawInput) => ({ name: "shell", rawInput })),
    });
    expect(await chat.send("hello")).toEqual(done);
    expect(chat.ran.map(({ call }) => call.input)).toEqual(['{"command": "touch', "[1]"]);
    expect(chat.accesses).toEqual([]);
    expect(chat.model.requests[1].messages.at(-1).text).toContain("not a complete JSON object");
  },
);

test("a local server's repeated and odd call ids are made acceptable", async () => {
  const chat = await openChat();
  const step = { calls: [{ ...find, id: "functions.find:0" }] };
  chat.model.push(step, step);
  await chat.send("hello");
  expect(await chat.send("next", { provider: { ...chat.provider, type: "anthropic" } })).toEqual(done);
  expect(texts(chat.model.requests.at(-1), "tool")).toHaveLength(2);
});

test("the person's message is stored before the servers are waited for", async () => {
  const chat = await openChat();
  const offer = async (signal) => {
    chat.stop();
    signal.throwIfAborted();
  };
  expect(await chat.send("keep me", { servers: { offer } })).toEqual({ outcome: "stopped" });
  await chat.send("next");
  expect(texts(chat.model.requests[0], "user")).toEqual(["keep me\n\nnext"]);
});

test("Stop during a call leaves the later calls unmade, and says so", async () => {
  const chat = await openChat();
  chat.offer = offerOf("docs");
  chat.serve = () => {
    chat.stop();
    return never;
  };
  chat.model.push({ calls: [find, { name: "shell", input: { command: "true" } }] });
  expect(await chat.send("hello")).toEqual({ outcome: "stopped" });
  expect(chat.accesses).toEqual([]);
  await chat.send("next");
  expect(texts(chat.model.requests[1], "tool")).toEqual([
    interruptedText,
    expect.stringContaining("was not made"),
  ]);
});

test("reads in a row run together, and anything else waits for them", async () => {
  const chat = await openChat();
  const both = Promise.withResolvers();
  const finishedBefore = [];
  chat.authorize = async () => {
    if (finishedBefore.push(chat.ran.length) === 2) both.resolve();
    await both.promise;
  };
  const read = { name: "read", input: { path: "." } };
  chat.model.push({ calls: [read, read, { name: "shell", input: { command: "true" } }, read] });
  await chat.send("hello");
  expect(finishedBefore).toEqual([0, 0, 2, 3]);
});

test("a starting server is told of once, and its tools join at the next step", async () => {
  const chat = await openChat();
  chat.offer = { servers: [{ id: "docs", starting: true }], tools: [] };
  chat.authorize = async () => {
    if (chat.accesses.length === 2) chat.offer = offerOf("docs");
  };
  const step = { calls: [{ name: "read", input: { path: "." } }] };
  chat.model.push(step, step);
  await chat.send("hello");
  expect(chat.model.requests.map((request) => request.tools.includes(find.name))).toEqual([
    false,
    false,
    true,
  ]);
  expect(texts(chat.model.requests[2], "user")).toEqual([
    expect.stringMatching(/^hello.*"docs" is starting/s),
    expect.stringContaining('"docs" is ready'),
  ]);
});

test("the host's own tools are offered and run", async () => {
  const chat = await openChat();
  const call = async (input) => textResult(`got ${input.n}`);
  const tools = [{ name: "extra", description: "More", inputSchema: { type: "object" }, call }];
  expect((await chat.call("extra", { n: 1 }, { extras: { tools, instructions: [] } })).text).toBe("got 1");
  expect(chat.model.requests[0].tools.at(-1)).toBe("extra");
});

test("history entries that cannot be read, and results without a call, are left out", async () => {
  const chat = await openChat("anthropic");
  const history = [null, { type: "newer" }, { type: "result", callId: "a", content: [], isError: false }];
  expect(await chat.send("hello", { history })).toEqual(done);
  expect(chat.model.requests[0].messages).toEqual([{ role: "user", text: "hello" }]);
});
