import { expect, onTestFinished, test, vi } from "vitest";
import { watchTranscript } from "./watch.ts";

test("a burst of deltas is shown once, and an item at once with any text that came before it", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const follow = vi.fn();
  const watch = watchTranscript({ follow }, "a1");
  watch.start();
  const { onEvent } = follow.mock.lastCall[0];
  const shown = [];
  watch.subscribe(() => shown.push(watch.get().transcript.streaming[0].text));
  const stream = (text) => onEvent({ type: "delta", id: "i1", kind: "assistant", position: 1, text });

  for (const letter of "burst") stream(letter);
  vi.runAllTimers();
  expect(shown).toEqual(["burst"]);

  stream("!");
  onEvent({ type: "item", item: { id: "i2", kind: "notice", position: 2, seq: 2 } });
  expect(shown).toEqual(["burst", "burst!"]);
  expect(vi.getTimerCount()).toBe(0);
});
