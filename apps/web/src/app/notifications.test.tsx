import { act, screen } from "@testing-library/react";
import { expect, onTestFinished, test, vi } from "vitest";
import { sampleAgent } from "../testing/samples.ts";
import { withItems } from "../testing/with-items.ts";

/** Two running chats, with "First chat" on screen, and a stand-in for the system's notifications. */
async function openTwo(focused) {
  const shown = [];
  vi.stubGlobal(
    "Notification",
    class {
      static permission = "granted";
      constructor(title, { body }) {
        shown.push(Object.assign(this, { text: `${title}: ${body}` }));
      }
      close() {
        this.closed = true;
      }
    },
  );
  const focus = vi.spyOn(document, "hasFocus").mockReturnValue(focused);
  onTestFinished(() => {
    vi.unstubAllGlobals();
    focus.mockRestore();
  });
  const desktop = { onMenuCommand: () => () => {}, showWindow: vi.fn() };
  const agents = [
    sampleAgent({ status: "running" }),
    sampleAgent({ id: "a2", title: "Second", status: "running" }),
  ];
  const { host } = await withItems([], { agents, desktop });
  const end = (id, outcome) => host.published.publish("host", { type: "turn-ended", id, outcome });
  return { host, desktop, shown, end, texts: () => shown.map(({ text }) => text) };
}

test("only a chat out of sight notifies, once for each question, and a click opens it", async () => {
  const { host, desktop, shown, end, texts } = await openTwo(true);
  host.changeAgent("a1", { status: "waiting" });
  end("a1", "done");
  host.changeAgent("a2", { status: "waiting" });
  host.changeAgent("a2", { model: "local/large" });
  host.changeAgent("a2", { status: "running" });
  end("a2", "done");
  await expect.poll(texts).toEqual(["Second: Needs your answer", "Second: Finished"]);
  expect(shown[0].closed).toBe(true);
  act(() => shown[1].onclick());
  await screen.findByRole("heading", { name: "Second" });
  expect(desktop.showWindow).toHaveBeenCalled();
});

test("the chat on screen notifies while the window is behind another, unless it was stopped", async () => {
  const { end, texts } = await openTwo(false);
  end("a1", "stopped");
  end("a1", "failed");
  await expect.poll(texts).toEqual(["First chat: Failed"]);
});
