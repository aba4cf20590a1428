import { apiTypes } from "@patchbay/testkit/model";
import { describe, expect, test } from "vitest";
import { failed, openChat, testKey } from "../test-chat.ts";

describe.each(apiTypes)("with %s", (type) => {
  test.each([
    ["a dropped connection", { cut: "reset" }],
    ["a stream that ends early", { cut: "end" }],
    ["an error in mid-stream", { error: { status: 529, midStream: true } }],
  ])("after %s the partial text is discarded and the request made again", async (_, fault) => {
    const chat = await openChat(type);
    chat.model.push({ text: "Lost words", ...fault }, { text: "Whole" });
    expect(await chat.send("hello")).toEqual({ outcome: "done" });
    const lost = chat.events
      .filter((event) => event.text === "Lost ")
      .map(({ id }) => ({ type: "discard", id }));
    expect(chat.events.filter((event) => event.type === "discard")).toEqual(lost);
    if (fault.cut === "end") expect(lost).toHaveLength(1);
    expect(chat.items("assistant")).toEqual([{ kind: "assistant", text: "Whole" }]);
    expect(chat.model.requests[1].raw).toBe(chat.model.requests[0].raw);
  });

  test("the wait that the provider asks for is shown, and Stop ends it", async () => {
    const chat = await openChat(type);
    const before = Date.now();
    chat.model.push({ error: { status: 429, retryAfter: 200 } });
    const turn = chat.send("hello");
    await expect.poll(() => chat.items("retry")).toHaveLength(1);
    chat.stop();
    expect(await turn).toEqual({ outcome: "stopped" });
    const [{ retryAt, ...waiting }, over] = chat.items("retry");
    expect(Date.parse(retryAt)).toBeGreaterThanOrEqual(before + 200_000);
    expect(over).toEqual(waiting);
    expect(chat.model.requests).toHaveLength(1);
  });

  test("a refused key is not tried again", async () => {
    const chat = await openChat(type);
    const provider = { ...chat.provider, apiKey: "wrong" };
    expect(await chat.send("hello", { provider })).toEqual(failed(/refused the key.*Settings/));
    expect(chat.model.requests).toHaveLength(1);
  });
});

test("attempts are capped, share one item, and the reason never holds the key", async () => {
  const chat = await openChat();
  chat.model.push(...Array(9).fill({ error: { status: 503, message: `No room for ${testKey}` } }));
  expect(await chat.send("hello")).toEqual(failed(/HTTP 503: No room for •••secret•••.*try again/));
  expect(chat.model.requests).toHaveLength(6);
  expect(new Set(chat.events.filter((event) => event.type === "item").map((event) => event.id)).size).toBe(1);
  expect(JSON.stringify(chat.events)).not.toContain(testKey);
});

test.each([
  [{ status: 400, code: "context_length_exceeded" }, /too long.*new chat/],
  [{ status: 500, code: "exceed_context_size_error" }, /too long/],
  [{ status: 400, message: "overloaded, rate limit, try again" }, /refused the request/],
  [{ status: 429, code: "insufficient_quota" }, /out of credit/],
  [{ status: 429, retryAfter: 3600 }, /60 minutes/],
  [{ status: 404 }, /does not know this model/],
])("%j fails at once", async (error, words) => {
  const chat = await openChat();
  chat.model.push({ error });
  const ending = await chat.send("hello");
  expect(ending).toEqual(failed(words));
  expect(ending.cause).toBe(error.status === 429 ? "usage-limit" : undefined);
  expect(chat.model.requests).toHaveLength(1);
});

test("a provider that goes silent is given up and asked again", async () => {
  const chat = await openChat("openai-compatible", { silenceMs: 50 });
  chat.model.push(...Array(6).fill({ text: "Then nothing", hold: new Promise(() => {}) }));
  expect(await chat.send("hello")).toEqual(failed(/nothing came/));
  expect(chat.items("retry").at(-1)).toMatchObject({ attempt: 6, maxAttempts: 6 });
});

test("a provider that is not running is named as unreachable", async () => {
  const chat = await openChat();
  await chat.model.close();
  expect(await chat.send("hello")).toEqual(failed(/could not be reached.*ECONNREFUSED.*running/));
  expect(chat.items("retry").at(-1)).toMatchObject({ attempt: 3, maxAttempts: 3 });
});
