import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { noisePng } from "@patchbay/testkit";
import { expect, test } from "vitest";
import { call, openWorld } from "../testing/world.ts";

const imageBytes = 60_000;
const isSummary = (request) => request.tools.length === 0;

/** A chat whose first turn has read some images. */
async function withImages(count: number, ...first) {
  const world = await openWorld({
    settings: { models: { "test/m": { contextWindow: 1_000_000 } } },
    script: (request) => ({ text: isSummary(request) ? "A summary" : "ok" }),
  });
  const images = Array.from({ length: count }, () => noisePng(imageBytes));
  for (const [at, image] of images.entries()) world.scratch.write(`workspace/${at}.png`, image);
  world.model.push(...first, ...images.map((_, at) => call("read", { path: `${at}.png` })));
  const id = await world.chat({ message: "Look at these" });
  async function shown(chat = id) {
    const parts = (await world.items(chat, "tool")).flatMap(({ output }) => output);
    const stored = parts.filter(({ type }) => type === "image");
    const read = await Promise.all(
      stored.map(({ attachment }) => world.api.attachments.read({ id: attachment })),
    );
    return read.map(({ base64 }) => base64);
  }
  return { world, id, shown, images: images.map((image) => image.toString("base64")) };
}

test("a page and the live view name a call's images, which outlast a fork's original, an edit and a deletion", async () => {
  const { world, id, shown, images } = await withImages(2);
  const { api } = world;
  expect(world.lastRequest().raw).toContain(images[1]);
  expect(await world.charactersRead(() => api.agents.items({ id }))).toBeLessThan(imageBytes / 4);
  expect(await shown()).toEqual(images);

  const events = await api.agents.watch({ id });
  world.model.push(call("read", { path: "0.png" }));
  await world.turn(id);
  let live = "";
  for await (const event of events) {
    live += JSON.stringify(event);
    if (event.item?.kind === "turn-end") break;
  }
  expect(live.match(/"attachment":/g)).toHaveLength(3);
  expect(live.length).toBeLessThan(imageBytes / 4);

  const file = join(world.scratch.root, "all.patchbay");
  await api.exportData({ file });
  const attachments = gunzipSync(readFileSync(file))
    .toString()
    .match(/\{"table":"attachment".*\n(\[.*\n)+/g);
  for (const image of images) expect(String(attachments).split(image)).toHaveLength(2);

  const [reply] = await world.items(id, "assistant");
  const { agent: fork } = await api.agents.fork({ id, itemId: reply.id });
  const [first] = await world.items(id, "user");
  await api.agents.rewind({ id, messageId: first.id, message: "Never mind" });
  await world.until(id, "idle");
  await api.agents.delete({ id });
  expect(await shown(fork.id)).toEqual(images);
  const { removals } = await api.removed.list({});
  await api.removed.restore({ id: removals.at(-1).id });
  expect(await shown()).toEqual([...images, images[0]]);
});

test("the first release's images leave their items as those are read", async () => {
  const { world, id, shown } = await withImages(2);
  const images = [imageBytes, 5 * imageBytes].map((bytes) => noisePng(bytes).toString("base64"));
  const calls = await world.items(id, "tool");
  for (const [at, { view, ...item }] of calls.entries()) {
    const old = { ...item, output: [{ type: "image", mediaType: "image/png", base64: images[at] }] };
    await world.sql(
      `update transcript_item set item = '${JSON.stringify(old)}', words = null where id = '${item.id}'`,
    );
  }
  await world.sql("delete from attachment");

  expect(JSON.stringify(await world.api.agents.items({ id })).length).toBeLessThan(imageBytes / 4);
  expect(await world.charactersRead(() => world.api.agents.items({ id }))).toBeLessThan(imageBytes / 4);
  expect(await shown()).toEqual(images);
});

test("a turn reads none of what a summary stands for, and the model gets the same as if it had", async () => {
  const todo = call("todo", { items: [{ text: "Compare the shots", status: "doing" }] });
  const { world, id, images } = await withImages(6, todo);
  const { api } = world;
  await world.turn(id, `Think ${"and so on ".repeat(300)}`);
  const uncompacted = await world.charactersRead(() => world.turn(id, "before"));
  expect(uncompacted).toBeGreaterThan(6 * imageBytes);
  await world.turn(id, "/compact");

  const copy = async () => {
    const itemId = (await world.items(id, "turn-end")).at(-1).id;
    return (await api.agents.fork({ id, itemId })).agent.id;
  };
  const [marked, unmarked] = [await copy(), await copy()];
  // As the first release left a summary.
  await world.sql(`delete from history_entry where agent_id = '${unmarked}' and entry like '%"needs":%'`);
  const next = async (chat: string) => ({
    // Asking whether the turn has ended would count as reading.
    read: await world.charactersRead(async () => {
      const events = await api.events();
      await api.agents.send({ id: chat, message: "next" });
      for await (const event of events) if (event.type === "turn-ended" && event.id === chat) break;
    }),
    request: world.lastRequest().messages,
    system: world.lastRequest().system.replaceAll(chat, "ID"),
  });
  const [little, whole] = [await next(marked), await next(unmarked)];
  const kept = images.filter((image) => world.lastRequest().raw.includes(image)).length;
  const bound = (kept + 0.5) * images[0].length;
  expect(kept).toBeLessThan(3);
  expect(little.read).toBeLessThan(bound);
  expect(whole.read).toBeGreaterThan(6 * imageBytes);
  expect({ ...little, read: 0 }).toEqual({ ...whole, read: 0 });
  expect((await next(unmarked)).read).toBeLessThan(bound);

  await world.turn(id, `Think ${"and so on ".repeat(3000)}`);
  await world.turn(id, "/compact");
  await world.turn(id, "last");
  expect(await world.items(id, "compaction")).toMatchObject([{ status: "done" }, { status: "done" }]);
  expect(world.lastRequest().messages[0].text).toContain("[doing] Compare the shots");

  const before = (await world.items(id, "user")).find(({ text }) => text === "before");
  await api.agents.rewind({ id, messageId: before.id, message: "edited" });
  await world.until(id, "idle");
  expect(images.filter((image) => !world.lastRequest().raw.includes(image))).toEqual([]);
});

test("by last use, an old chat that is used or waits is on the first page, and no page skips one", async () => {
  const world = await openWorld();
  const { api } = world;
  const used = await world.chat();
  world.model.push(call("write", { path: "a", content: "" }));
  const waiting = await world.begin({ permission: "ask" });
  await world.until(waiting, "waiting");
  await world.sql(`insert into coding_agent (account_id, title, workspace, engine, model, permission)
    select 'local', n, '/w', 'builtin', 'test/m', 'ask' from generate_series(1, 5) n`);
  await world.turn(used);

  const pages = [await api.agents.list({ order: "used", limit: 2 })];
  for (let last = pages[0]; last.nextCursor; pages.push(last))
    last = await api.agents.list({
      order: "used",
      limit: 2,
      cursor: last.nextCursor,
      usedAt: last.nextUsedAt,
    });
  const names = { [used]: "used", [waiting]: "waiting" };
  expect(pages.map(({ agents }) => agents.map(({ id, title }) => names[id] ?? title).join())).toEqual([
    "used,5,waiting",
    "4,3",
    "2,1",
    "waiting",
  ]);
  await expect(api.agents.list({ order: "used", cursor: 1 })).rejects.toThrow("needs usedAt");
});
