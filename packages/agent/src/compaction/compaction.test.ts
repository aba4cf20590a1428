import { apiTypes } from "@patchbay/testkit/model";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tokensOf } from "../history/tokens.ts";
import { failed, offerOf, openChat, texts } from "../test-chat.ts";
import { chooseCut } from "./plan.ts";

const done = { outcome: "done" };
const isSummary = (request) => request.tools.length === 0;
const script = (request) => ({ text: isSummary(request) ? "Summary words" : "ok" });
const filler = (name, words) => `${name} ${"and so on ".repeat(words / 3)}`;
const statuses = (chat) => chat.items("compaction").map(({ status }) => status);
const contexts = (chat) => chat.events.flatMap((event) => event.context?.tokens ?? []);

describe.each(apiTypes)("with %s", (type) => {
  test("a long turn is compacted before the window fills, keeping its latest step", async () => {
    const files = Array.from({ length: 14 }, (_, index) => `file${index}`);
    const steps = files.map((path) => ({
      reasoning: "Next one",
      calls: [{ name: "read", input: { path } }],
    }));
    const next = (request) => (!isSummary(request) && steps.shift()) || script(request);
    const chat = await openChat(type, {}, { script: next, contextWindow: 12_000 });
    for (const file of files) chat.scratch.write(`workspace/${file}`, filler(`Inside ${file}.`, 1200));
    expect(await chat.send("Read them all", { modelFacts: { contextWindow: 12_000 } })).toEqual(done);

    const { requests } = chat.model;
    expect(requests.flatMap(({ rejected }) => rejected ?? [])).toEqual([]);
    expect(chat.ran).toHaveLength(14);
    const first = requests.findIndex(isSummary);
    expect(requests[first].raw).toContain("Inside file0.");
    const after = requests[first + 1];
    expect(after.messages[0].text).toMatch(/Summary words.*Read them all/s);
    expect(after.raw).not.toContain("Inside file0.");
    // Claude's reasoning is bound to what was summarized. The others want theirs back with a kept call.
    expect(after.raw.includes("Next one")).toBe(type !== "anthropic");
    expect(after.messages.at(-1).text).toContain(`Inside file${first - 1}.`);
    expect(chat.items("compaction").slice(0, 2)).toEqual([
      { kind: "compaction", status: "running" },
      { kind: "compaction", status: "done", summary: "Summary words" },
    ]);
    expect(chat.items("assistant")).toEqual([{ kind: "assistant", text: "ok" }]);
  });

  test("an overflow is met by compacting, though the window was thought far larger", async () => {
    const chat = await openChat(type, {}, { script, contextWindow: 8000 });
    for (const name of ["One", "Two", "Three"]) expect(await chat.send(filler(name, 3000))).toEqual(done);
    const { requests } = chat.model;
    expect(
      requests.map((each) => (each.rejected ? "refused" : isSummary(each) ? "summary" : "reply")),
    ).toEqual(["reply", "reply", "refused", "summary", "reply"]);
    expect(texts(requests.at(-1), "user")).toEqual([
      expect.stringContaining("Summary words"),
      filler("Three", 3000),
    ]);
  });

  test("history reads the same when cut at any turn, across compactions", async () => {
    const chat = await openChat(type, {}, { script });
    const messages = ["one", "two", "/compact", "three", "/compact", "/compact", "four"];
    const points = [];
    for (const message of messages) {
      const history = chat.stored.map((entry) => JSON.parse(entry));
      if (message === "two")
        chat.model.push({ reasoning: "Look", calls: [{ name: "read", input: { path: "." } }] });
      points.push(history);
      await chat.send(message);
    }
    const seen = [];
    for (const history of points) {
      expect(await chat.send("edited", { history, emit: async () => {} })).toEqual(done);
      seen.push(
        texts(chat.model.requests.at(-1), "user").map((text) => (/Summary words/.test(text) ? "S" : text)),
      );
    }
    expect(seen.map(String)).toEqual([
      "edited",
      "one,edited",
      "one,two,edited",
      "S,edited",
      "S,three,edited",
      expect.stringMatching(/^S,(three,)?edited$/),
      expect.stringMatching(/^S,(three,)?edited$/),
    ]);
  });
});

test("/compact passes on what to keep, asks for no reply, and shrinks the context", async () => {
  const chat = await openChat("anthropic", {}, { script });
  await chat.send(filler("Old", 9000));
  const [before] = contexts(chat);
  expect(await chat.send(" /compact the API\r\ndesign ")).toEqual(done);
  expect(chat.model.requests).toHaveLength(2);
  expect(chat.model.requests[1].messages[0].text).toMatch(/keep: the API\r\ndesign/);
  expect(contexts(chat)).toHaveLength(2);
  expect(contexts(chat)[1]).toBeLessThan(before);
  await chat.send("/compaction is a word");
  expect(texts(chat.model.requests[2], "user").at(-1)).toBe("/compaction is a word");
});

test("/compact in an empty chat says so, and asks nothing of the model", async () => {
  const chat = await openChat();
  expect(await chat.send("/compact")).toEqual(done);
  expect(chat.items("notice")).toMatchObject([{ text: expect.stringContaining("nothing to compact") }]);
  expect(chat.model.requests).toEqual([]);
});

test("the to-do list, the servers' states and the permission outlast two compactions", async () => {
  const chat = await openChat("openai", {}, { script });
  chat.offer = offerOf("docs");
  const todo = (items) => ({ name: "todo", input: { items } });
  const lists = [[{ text: "Stale item", status: "doing" }], [{ text: "Fix parser", status: "doing" }], "bad"];
  chat.model.push({ calls: lists.map(todo) });
  await chat.send("start");
  expect(chat.ran.map(({ result }) => result.isError ?? false).sort()).toEqual([false, false, true]);
  chat.offer = offerOf();
  for (const message of ["go on", filler("Long", 3000), "/compact", filler("More", 3000), "/compact", "last"])
    await chat.send(message, { permission: "plan" });

  const last = chat.model.requests.at(-1);
  expect(last.messages[0].text).toMatch(/\[doing\] Fix parser.*"docs" is no longer available/s);
  expect(last.raw).not.toContain("Stale item");
  expect(last.raw.match(/no longer available/g)).toHaveLength(1);
  expect(last.system).toContain('level is "plan"');
  expect(chat.model.requests.findLast(isSummary).raw).toContain("Summary words");
});

test.each([
  ["known", { contextWindow: 8000 }],
  ["found by overflowing", {}],
])("on a move to a small window, %s, all of the record is summarized in parts", async (_, modelFacts) => {
  const big = await openChat();
  const marks = Array.from({ length: 3000 }, (_, index) => `mark${index}é😀.`);
  await big.send(marks.join("  \n"));
  const small = await openChat("google", {}, { script, contextWindow: 8000 });
  small.stored = big.stored;
  expect(await small.send("next", { modelFacts })).toEqual(done);
  const parts = small.model.requests.filter((request) => isSummary(request) && !request.rejected);
  expect(parts.length).toBeGreaterThan(1);
  const record = parts
    .map(({ messages }) => /<record>\n(.*)\n<\/record>/s.exec(messages[0].text)[1])
    .join("");
  expect(record.match(/mark\d+/g)).toEqual(marks.map((mark) => /mark\d+/.exec(mark)[0]));
  expect(parts[1].raw).toContain("Summary words");
});

test("a message too long by itself fails, and does not block the next", async () => {
  const chat = await openChat("anthropic", {}, { script, contextWindow: 8000 });
  expect(await chat.send(filler("Huge", 15_000))).toEqual(failed(/too long/));
  expect(await chat.send("shorter")).toEqual(done);
});

test.each([
  ["an error", { error: { status: 402 } }, /out of credit/],
  ["an empty summary", { text: " " }, /no summary/],
])("after %s, /compact fails and nothing is lost", async (_, step, words) => {
  const chat = await openChat();
  await chat.send("first");
  chat.model.push(step);
  expect(await chat.send("/compact")).toEqual(failed(words));
  expect(statuses(chat)).toEqual(["running", "failed"]);
  await chat.send("next");
  expect(texts(chat.model.requests.at(-1), "user")).toEqual(["first", "next"]);
});

test("a compaction that fails by itself is tried once, and the turn goes on", async () => {
  const chat = await openChat();
  const full = { calls: [{ name: "shell", input: {} }], usage: { input: 110_000 } };
  chat.model.push(full, { error: { status: 400 } }, full);
  expect(await chat.send("go")).toEqual(done);
  expect(statuses(chat)).toEqual(["running", "failed"]);
  expect(chat.items("notice")).toMatchObject([{ text: expect.stringContaining("could not be summarized") }]);
});

test("Stop during a compaction closes its item and keeps no half summary", async () => {
  const chat = await openChat();
  await chat.send("first");
  chat.model.push({ text: "Half a summary", hold: new Promise(() => {}) });
  const turn = chat.send("/compact");
  await expect.poll(() => chat.model.requests).toHaveLength(2);
  chat.stop();
  expect(await turn).toEqual({ outcome: "stopped" });
  expect(statuses(chat)).toEqual(["running", "failed"]);
  expect(String(chat.stored)).not.toContain("Half");
});

test("whatever outgrows the window is cut, never at a result or past an unanswered message", async () => {
  const text = fc.nat(2000).map((words) => filler("x", words));
  const entry = fc.oneof(
    text.map((text) => ({ type: "user", text })),
    text.map((text) => ({ type: "assistant", parts: [{ type: "text", text }] })),
    text.map((text) => ({ type: "result", content: [{ type: "text", text }] })),
  );
  let outgrown = 0;
  await fc.assert(
    fc.property(fc.array(entry), fc.integer({ min: 1000, max: 10_000 }), (entries, window) => {
      const cut = chooseCut(entries, window);
      const answered = entries.slice(0, entries.findLastIndex(({ type }) => type === "assistant") + 1);
      const fromFirstMessage = answered.slice(answered.findIndex(({ type }) => type !== "result"));
      if (tokensOf(fromFirstMessage) > window) {
        outgrown++;
        expect(cut).toBeGreaterThan(0);
        expect(tokensOf(answered.slice(cut))).toBeLessThan(window / 2);
      }
      if (cut === undefined) return;
      expect(entries[cut]?.type).not.toBe("result");
      const last = entries.findLastIndex(({ type }) => type !== "result");
      if (entries[last].type === "user") expect(cut).toBeLessThanOrEqual(last);
    }),
    { seed: 5, numRuns: 300 },
  );
  expect(outgrown).toBeGreaterThan(30);
});
