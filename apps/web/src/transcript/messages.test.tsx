import { screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { withItems } from "../testing/items.ts";

const user = (text, more) => ({ kind: "user", text, ...more });

/** The app, with "later" queued behind a turn that runs until `finish` is called. */
async function withQueued() {
  const app = await withItems([]);
  const { host } = app;
  const finish = await host.keepRunning({ text: "Busy" });
  const { messageId } = await host.api.agents.send({ id: host.id, message: "later" });
  await screen.findByText("later");
  return { ...app, finish, messageId };
}
const upload = async ({ api }, name, mediaType, base64) =>
  (await api.attachments.upload({ name, mediaType, base64 })).attachment;
const png =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

test("a queued message waits below the turn, and can be reworded, made to steer and withdrawn", async () => {
  const app = await withQueued();
  const { host, log, press, messageId } = app;
  await waitFor(() => expect(log.textContent).toMatch(/Busy.*later/));
  await press("Edit");
  await app.user.keyboard(" on{Enter}");
  await press("Steer now");
  await expect
    .poll(() => host.received("agents.reviseQueued"))
    .toEqual([
      { id: host.id, messageId, held: true },
      { id: host.id, messageId, message: "later on", held: false },
      { id: host.id, messageId, steer: true },
    ]);
  await screen.findByText("Joins the turn at its next step");
  await press("Withdraw");
  await expect.poll(() => host.received("agents.withdraw")).toHaveLength(1);
  await waitFor(() => expect(log.textContent).not.toContain("later"));
});

test("a message that is sent while being reworded keeps the new words on screen and rewinds nothing", async () => {
  const app = await withQueued();
  await app.press("Edit");
  await app.user.keyboard(" on");
  const { api, id, model } = app.host;
  await screen.findByRole("textbox", { name: "Edited text" });
  await expect.poll(async () => (await api.agents.items({ id })).items.some(({ held }) => held)).toBe(true);
  await api.agents.reviseQueued({ id, messageId: app.messageId, held: false });
  model.push({ text: "Under way" });
  app.finish();
  await screen.findByText("Under way");
  await app.press("Save");
  await screen.findByText(/has been sent|already been sent|no longer/);
  expect(screen.getByRole("textbox", { name: "Edited text" }).value).toBe("later on");
  expect(app.host.received("agents.rewind")).toEqual([]);
});

test("a message is held back only while its editor is open, and another window can send it on", async () => {
  const { host, press, user: person, messageId } = await withQueued();
  const holds = () => host.received("agents.reviseQueued").map(({ held }) => held);
  const isHeld = async () => (await host.api.agents.items({ id: host.id })).items.some(({ held }) => held);
  await press("Edit");
  await expect.poll(isHeld).toBe(true);
  await person.keyboard("{Escape}");
  await expect.poll(isHeld).toBe(false);
  expect(holds()).toEqual([true, false]);

  await host.api.agents.reviseQueued({ id: host.id, messageId, held: true });
  await screen.findByText("Held back while it is edited");
  await press("Send as it is");
  await expect.poll(holds).toEqual([true, false, false]);
});

test("Send again names the unsent message, so that no number of clicks makes a second one", async () => {
  const { host, press } = await withItems([user("later", { delivery: "unsent" })]);
  const recover = host.refuse("agents.resend", "The store is busy.");
  await press("Send again");
  await screen.findByText("The store is busy.");
  recover();
  await press("Send again");
  await expect.poll(() => host.received("agents.resend").at(-1)).toEqual({ id: host.id, messageId: "item0" });
  expect(host.received("agents.send")).toEqual([]);
  await expect.poll(() => host.model.requests).toHaveLength(1);
});

test("editing an earlier message warns about files, keeps its attachments and drops the host's context line", async () => {
  const context = 'MCP context: Use the configured MCP server "docs" when relevant to this request.';
  const app = await withItems([], { servers: { docs: {} } });
  const { host } = app;
  const picture = await upload(host, "shot.png", "image/png", png);
  const { messageId } = await host.api.agents.send({
    id: host.id,
    message: "Ask @mcp/docs",
    attachments: [picture.id],
  });
  await screen.findByText(context);
  await expect.poll(async () => (await host.agent()).status).toBe("idle");
  await host.write(user("and this", { steered: true }));
  await screen.findByText("and this");
  await app.press("Edit message");
  screen.getByText(/Files stay as they are/);
  await app.user.keyboard(" again{Enter}");
  await expect
    .poll(() => host.received("agents.rewind"))
    .toEqual([{ id: host.id, messageId, message: "Ask @mcp/docs again", attachments: [picture.id] }]);
});

test("a sent picture has a preview, and one that cannot be read keeps its name", async () => {
  const { host } = await withItems([]);
  const picture = await upload(host, "shot.png", "image/png", png);
  const notes = await upload(host, "notes.txt", "text/plain", btoa("x".repeat(2048)));
  const lost = { ...picture, id: crypto.randomUUID(), name: "lost.png" };
  await host.write(user("See", { attachments: [picture, lost, notes] }));
  expect((await screen.findByRole("img", { name: "shot.png" })).src).toBe(`data:image/png;base64,${png}`);
  await screen.findByRole("button", { name: "lost.png No preview" });
  screen.getByRole("button", { name: "notes.txt 2 kB" });
});
