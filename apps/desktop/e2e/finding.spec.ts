import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "./desk.ts";

test("Ctrl+K finds a message far up another chat, and exports that chat to a file", async ({ desk }) => {
  await desk.launch();
  const { keyboard } = desk.page;
  await desk.openFolder();
  desk.model.push(
    { text: "The culprit is Ünïcode rounding." },
    { text: `${"Filler.\n\n".repeat(80)}The end.` },
  );
  await desk.send("Why the drift?");
  await desk.replied("The culprit is");
  await desk.send("Say more");
  await desk.replied("The end.");
  await desk.button("New chat").click();

  await keyboard.press("ControlOrMeta+k");
  await keyboard.type("üNÏcode");
  await expect(desk.page.getByRole("option", { selected: true })).toContainText("The culprit is");
  await keyboard.press("Enter");
  await expect(desk.page.locator(":focus")).toHaveText("The culprit is Ünïcode rounding.");
  await expect(desk.page.locator(":focus")).toBeInViewport();

  // Playwright cannot work the Save dialog.
  await desk.app.evaluate(
    ({ session }, path) => {
      session.defaultSession.once("will-download", (_, item) => item.setSavePath(path));
    },
    join(desk.scratch.root, "saved.md"),
  );
  await keyboard.press("ControlOrMeta+k");
  await keyboard.type("export\n");
  await expect(() =>
    expect(desk.scratch.read("saved.md")).toMatch(/Why the drift\?.*Ünïcode.*The end\./s),
  ).toPass();
});

test("a chat that finishes out of sight raises a notification, which opens it", async ({ desk }) => {
  await desk.launch();
  await desk.openFolder();
  await desk.page.evaluate(() => {
    window.Notification = class extends Notification {
      constructor(...args) {
        super(...args);
        window.raised = this;
      }
    };
  });
  const slow = Promise.withResolvers();
  desk.model.push({ text: "Slow reply.", hold: slow.promise });
  await desk.send("Take your time");
  await expect(desk.transcript.getByText("Slow")).toBeVisible();
  await desk.button("New chat").click();
  slow.resolve();
  await expect
    .poll(() => desk.page.evaluate(() => `${window.raised?.title}: ${window.raised?.body}`))
    .toBe("Take your time: Finished");
  await desk.page.evaluate(() => window.raised.dispatchEvent(new Event("click")));
  await desk.replied("Slow reply.");
});
