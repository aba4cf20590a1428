import { setTimeout as sleep } from "node:timers/promises";
import { apiTypes } from "@patchbay/testkit/model";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { failed, offerOf, openChat, texts } from "../test-chat.ts";

const done = { outcome: "done" };
const event = (data) => `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
const delta = (delta, finish_reason) => ({ choices: [{ delta, finish_reason }] });
const stream = (...chunks) => ({ stream: chunks.map(event) });
const said = (chat, kind = "assistant") => chat.items(kind).map(({ text }) => text);

test.each([
  ["no finish_reason", stream(delta({ content: "Whole" }), "[DONE]")],
  [
    "a last chunk of usage alone",
    stream(delta({ content: "Whole" }, "stop"), { usage: { prompt_tokens: 9 } }, "[DONE]"),
  ],
  [
    "nulls and blanks",
    stream({ ...delta({ role: null, content: "Whole", tool_calls: null }, ""), error: null }, "[DONE]"),
  ],
  ["an ending in the server's own words", stream(delta({ content: "Whole" }, "eos_token"))],
  ["no stream at all", { stream: ["\n", JSON.stringify({ choices: [{ message: { content: "Whole" } }] })] }],
])("a whole reply with %s is kept", async (_, step) => {
  const chat = await openChat();
  chat.model.push(step);
  expect(await chat.send("hello")).toEqual(done);
  expect([said(chat), chat.model.requests.length]).toEqual([["Whole"], 1]);
});

test.each([
  ["a number for its id", { id: 7, function: { name: "mcp__docs__find", arguments: '{"q":1}' } }],
  ["no id", { function: { name: "mcp__docs__find", arguments: '{"q":1}' } }],
  ["an object for its arguments", { id: "a", function: { name: "mcp__docs__find", arguments: { q: 1 } } }],
])("a call with %s is made", async (_, call) => {
  const chat = await openChat();
  chat.offer = offerOf("docs");
  chat.model.push(stream(delta({ tool_calls: [{ index: 0, ...call }] }), "[DONE]"));
  expect(await chat.send("hello")).toEqual(done);
  expect(chat.ran.map(({ call }) => call.input)).toEqual([{ q: 1 }]);
  expect(texts(chat.model.requests[1], "tool")).toEqual(["mcp__docs__find answered"]);
});

test.each(["anthropic", "openai", "openai-compatible"])(
  "%s: a long integer reaches the server, and comes back to the model, with every digit",
  async (type) => {
    const chat = await openChat(type);
    chat.offer = offerOf("docs");
    const received = [];
    chat.serve = async (_, input) => ({
      content: [{ type: "text", text: String(received.push(JSON.stringify(input))) }],
    });
    chat.model.push({ calls: [{ name: "mcp__docs__find", rawInput: '{"id": 1311768467463790321}' }] });
    await chat.send("one");
    await chat.send("two");
    expect(received).toEqual(['{"id":1311768467463790321}']);
    expect(chat.model.requests.at(-1).raw).toContain("1311768467463790321");
  },
);

const gemini = (finishReason) =>
  stream({ candidates: [{ content: { parts: [{ text: "Half" }] }, finishReason }] });

test.each([
  ["openai-compatible", stream(delta({ content: "Half" }, "error"), "[DONE]"), /\(error\)/],
  ["openai-compatible", stream(delta({ content: "Half" }), { error: "The runner died" }), /The runner died/],
  [
    "openai-compatible",
    { stream: [event(delta({ content: "Half" })), 'data: {"choices":[{"del'] },
    /did not finish/,
  ],
  ["google", gemini("MALFORMED_RESPONSE"), /MALFORMED_RESPONSE/],
  ["google", gemini("MALFORMED_FUNCTION_CALL"), /MALFORMED_FUNCTION_CALL/],
])("%s: a reply that ends badly is asked for again, with the cause (%#)", async (type, step, cause) => {
  const chat = await openChat(type);
  chat.model.push(step, { text: "Whole" });
  expect(await chat.send("hello")).toEqual(done);
  expect(said(chat)).toEqual(["Whole"]);
  expect(chat.items("retry")[0].reason).toMatch(cause);
});

test.each(apiTypes)(
  "%s: a refusal or the length limit fails the turn, and the chat goes on",
  async (type) => {
    const chat = await openChat(type);
    chat.model.push({ text: "I will", finish: "filter" }, { text: "First,", finish: "length" });
    expect(await chat.send("one")).toEqual(failed(/declined.*Reword/));
    expect(await chat.send("two")).toEqual(failed(/length limit.*go on/));
    expect(await chat.send("three")).toEqual(done);
    expect(texts(chat.model.requests[2], "assistant")).toEqual(["I will", "First,"]);
  },
);

test.each([
  [
    "anthropic",
    { error: { status: 400, message: "Your credit balance is too low to access the API." } },
    /out of credit/,
  ],
  [
    "openai",
    stream({
      type: "response.failed",
      sequence_number: 0,
      response: { error: { code: "invalid_image", message: "Bad pixels" } },
    }),
    /Bad pixels/,
  ],
  [
    "openai-compatible",
    stream({
      error: {
        code: 400,
        message: "Provider returned error",
        metadata: { raw: '{"error":{"message":"No such tool"}}' },
      },
    }),
    /refused the request \(No such tool\)/,
  ],
])("%s: the real cause is named", async (type, step, words) => {
  const chat = await openChat(type, {}, { script: () => step });
  expect(await chat.send("hello")).toEqual(failed(words));
});

test.each([
  { error: { status: 400, message: "Input is too long for requested model." } },
  stream({
    error: {
      message: "The number of tokens to keep from the initial prompt is greater than the context length",
    },
  }),
  { stream: ['error: {"code":500,"message":"Context size has been exceeded."}\n\n'] },
])("an overflow in other words compacts and goes on (%#)", async (overflow) => {
  const chat = await openChat();
  await chat.send("Some words. ".repeat(100));
  chat.model.push(overflow, { text: "The summary" }, { text: "Whole" });
  expect(await chat.send("two")).toEqual(done);
  expect(chat.items("compaction").at(-1)).toMatchObject({ status: "done", summary: "The summary" });
  expect(chat.items("retry")).toEqual([]);
});

test("a summary that is cut short is asked for again, and never replaces the history", async () => {
  const chat = await openChat();
  await chat.send("The first message. ".repeat(100));
  chat.model.push(...Array(3).fill({ text: "A stump", finish: "length" }));
  expect(await chat.send("/compact")).toEqual(failed(/cut short.*kept whole/));
  await chat.send("two");
  expect(chat.model.requests.at(-1).raw).toContain("The first message.");
  chat.model.push({ text: "A stump", finish: "length" }, { text: "All of it" });
  expect(await chat.send("/compact")).toEqual(done);
  expect(chat.model.requests.slice(-2).map(({ raw }) => /under (\d+) words/.exec(raw)[1])).toEqual([
    "1500",
    "750",
  ]);
  expect(chat.items("compaction").at(-1).summary).toBe("All of it");
});

test("a think tag that opens a reply is reasoning, wherever the stream is split", async () => {
  const chat = await openChat();
  const text = "\n<think>Is 1 < 2?</think>\n\nYes. Write <think> to think.";
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.nat(text.length)), async (cuts) => {
      const ends = [...cuts.toSorted((a, b) => a - b), text.length];
      const pieces = ends.map((end, at) => delta({ content: text.slice(ends[at - 1] ?? 0, end) }));
      chat.events.length = 0;
      chat.model.push(stream(...pieces, "[DONE]"));
      await chat.send("hello");
      expect([said(chat, "reasoning"), said(chat)]).toEqual([
        ["Is 1 < 2?"],
        ["Yes. Write <think> to think."],
      ]);
    }),
    { seed: 11, numRuns: 25 },
  );
});

test("a stream that sends only comments is alive", async () => {
  // This clock moves a step at a time, so a pause of the process is no silence.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const chat = await openChat("openai-compatible", { silenceMs: 2000 });
  async function* waiting() {
    for (let count = 0; count < 50; count++) yield await sleep(50, ": PROCESSING\n\n");
    yield* stream(delta({ content: "Whole" }, "stop")).stream;
  }
  chat.model.push({ stream: waiting() });
  await chat.send("hello");
  expect(said(chat)).toEqual(["Whole"]);
});

test.each([
  ["text", { content: "again ".repeat(2000) }],
  [
    "call",
    { tool_calls: [{ index: 0, id: "a", function: { name: "write", arguments: "again ".repeat(2000) } }] },
  ],
])("a %s that never ends is cut off, and the chat goes on without most of it", async (_, piece) => {
  const chat = await openChat();
  function* endless() {
    for (;;) yield event(delta(piece));
  }
  chat.model.push({ stream: endless() });
  expect(await chat.send("one")).toEqual(failed(/did not end/));
  expect(await chat.send("two")).toEqual(done);
  expect(chat.model.requests[1].raw.length).toBeLessThan(chat.model.requests[0].raw.length + 3000);
});

test("a message that is larger than the window fails its turn, and the next is answered", async () => {
  const chat = await openChat("openai-compatible", {}, { contextWindow: 8000 });
  const small = { modelFacts: { contextWindow: 8000 } };
  expect(await chat.send("Some words. ".repeat(5000), small)).toEqual(failed(/too long/));
  expect(await chat.send("two", small)).toEqual(done);
  expect(texts(chat.model.requests.at(-1), "user").at(-1)).toMatch(/two$/);
});
