import * as fc from "fast-check";
import { expect, test } from "vitest";
import { emptyTranscript, reduceTranscript, withEarlierPage } from "./transcript.ts";

const item = (position, seq, text = "") => ({ id: `i${position}`, kind: "assistant", position, seq, text });
const sync = (items, more = {}) => ({ type: "sync", reset: true, items, hasEarlier: false, ...more });
const delta = (position, text) => ({ type: "delta", id: `i${position}`, kind: "assistant", position, text });
const play = (events, from = emptyTranscript) => events.reduce(reduceTranscript, from);

test("a live view, with breaks, duplicates and paging, equals a replay of what is stored", async () => {
  const step = fc.record({
    act: fc.constantFrom("write", "write", "delta", "discard", "repeat", "break", "resume", "page"),
    position: fc.nat(11),
    text: fc.string({ maxLength: 3 }),
  });
  const property = fc.property(fc.nat(8), fc.array(step, { maxLength: 60, size: "max" }), (count, steps) => {
    const stored = new Map(Array.from({ length: count }, (_, at) => [at, item(at, at + 1)]));
    const history = [...stored.values()];
    const inOrder = () => [...stored.values()].sort((a, b) => a.position - b.position);
    const page = (before = Infinity) => {
      const all = inOrder().filter((each) => each.position < before);
      return { items: all.slice(-3), hasEarlier: all.length > 3 };
    };
    let live = play([sync([], page())]);
    let connected = true;
    const publish = (event) => {
      if (connected) live = reduceTranscript(live, event);
    };
    const resume = () => {
      connected = true;
      const changed = inOrder().filter((each) => each.seq > live.seq);
      publish(sync(changed, { reset: false }));
    };
    const readEarlier = () => {
      if (live.earlier !== undefined) live = withEarlierPage(live, live.earlier, page(live.earlier));
    };
    for (const { act, position, text } of steps) {
      if (act === "write") {
        history.push(item(position, history.length + 1, text));
        stored.set(position, history.at(-1));
        publish({ type: "item", item: history.at(-1) });
      }
      if (act === "delta") publish(delta(position, text));
      if (act === "discard") publish({ type: "discard", id: `i${position}` });
      if (act === "repeat" && history[position]) publish({ type: "item", item: history[position] });
      if (act === "break") connected = false;
      if (act === "resume") resume();
      if (act === "page") readEarlier();
    }
    resume();
    while (live.earlier !== undefined) readEarlier();
    expect(live).toEqual(play([sync(inOrder())]));
  });
  await fc.assert(property, { seed: 20, numRuns: 300 });
});

test("streamed text grows until its item replaces it, and leaves stored items untouched", () => {
  const before = play([sync([item(0, 1)])]);
  const streaming = play([delta(1, "Hel"), delta(1, "lo")], before);
  expect(streaming.streaming).toMatchObject([{ text: "Hello" }]);
  expect(streaming.items).toBe(before.items);
  const done = play([{ type: "item", item: item(1, 2, "Hello!") }], streaming);
  expect(done.streaming).toEqual([]);
  expect(done.items.map((each) => each.text)).toEqual(["", "Hello!"]);
});

test("unknown item kinds and event types are ignored, but still move the resume point", () => {
  const transcript = play([sync([item(0, 1), { ...item(1, 7), kind: "hologram" }]), { type: "fanfare" }]);
  expect(transcript.items).toEqual([item(0, 1)]);
  expect(transcript.seq).toBe(7);
});

test("a change that overtakes the page holding its item is not lost", () => {
  const latest = play([sync([item(5, 6)], { hasEarlier: true }), { type: "item", item: item(4, 9, "new") }]);
  expect(latest.items).toHaveLength(1);
  const paged = withEarlierPage(latest, 5, { items: [item(4, 5, "old")], hasEarlier: false });
  expect(paged.items[0].text).toBe("new");
});
