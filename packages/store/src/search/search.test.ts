import fs from "node:fs";
import { join } from "node:path";
import { createScratch } from "@patchbay/testkit";
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createStore } from "../store.ts";
import { charactersRead, testDatabase } from "../testing/index.ts";
import { Search } from "./search.ts";
import { searchSource } from "./source.ts";

const scratch = createScratch();
const database = await (await testDatabase(scratch.home))();
const connection = database.$client;
const file = join(scratch.root, "search/local.sqlite");
const fields = { title: "t", workspace: "/w", engine: "builtin", model: "p/m", permission: "ask" };
const placed = (seq, body) => ({
  ...body,
  id: `i${seq}`,
  seq,
  position: seq,
  createdAt: "2026-01-01T00:00:00.000Z",
});
const said = (text) => ({ kind: "assistant", text });
const snippets = (matches) => matches.map(({ title, item }) => item?.snippet ?? title);

beforeEach(async () => {
  fs.rmSync(join(file, ".."), { recursive: true, force: true });
  await connection.exec("truncate account cascade; insert into account values ('local')");
});
afterAll(() => connection.close().then(scratch.remove));

/** The search of a host that has just started. */
function started() {
  const search = new Search(searchSource(database, "local"), file);
  onTestFinished(() => search.close());
  return {
    search,
    found: async (query, limit = 50) => snippets(await search.find({ query, limit })),
    async catchUp() {
      while (await search.advance());
    },
  };
}

/** Chat N was last used at minute N, and its messages say "common N.M.". */
const addChats = (count, messages) =>
  connection.exec(`with chat as (
      insert into coding_agent (account_id, title, workspace, engine, model, permission, updated_at)
      select 'local', 'chat ' || n, '/w', 'builtin', 'p/m', 'ask', '2026-01-01'::date + n * interval '1 minute'
      from generate_series(1, ${count}) n returning id, title)
    insert into transcript_item (account_id, agent_id, id, position, seq, open, item, words)
    select 'local', id, 'i' || m, m, m, false, '{}', 'common ' || substr(title, 6) || '.' || m || '.'
    from chat, generate_series(1, ${messages}) m`);

test("it finds parts of words in any case and script, words apart or across marks, commands and files' names", async () => {
  const store = createStore(database).of("local");
  const { id } = await store.agents.create(fields);
  const call = { kind: "tool", status: "done", output: [{ type: "text", text: "printed" }] };
  const diff = { path: "cart/total.ts", added: 0, removed: 0, hunks: [] };
  const bodies = [
    said("The **quick** brown fox is un*believ*able"),
    said("これは**重要**です。ｶﾀｶﾅ"),
    said("Straße ΟΔΟΣ İstanbul Cafe\u0301 𐐀𐐁"),
    {
      ...call,
      name: "shell",
      view: { action: "run", subject: "command" },
      input: { command: "rm src/*.tmp" },
    },
    { ...call, name: "patch", view: { action: "patch" }, input: {}, diff },
    { kind: "user", text: "See", attachments: [{ id, name: "invoice.pdf", mediaType: "a/b", bytes: 1 }] },
    { kind: "job", name: "1", command: "vite dev", status: "exited", output: "" },
    said(`${"ß".repeat(20_000)} needle`),
    { ...said("a worker's"), parentId: "i4" },
  ];
  for (const [at, body] of bodies.entries()) await store.items(id).put(placed(at + 1, body), false);
  const queries = {
    i1: ["fox quick", "the quick brown", "UNBELIEVABLE", "row", "q", "ox"],
    i2: ["は重要で", "重要", "要", "カタカナ"],
    i3: ["STRASSE", "οδος", "δοσ", "istanbul", "café", "𐐨"],
    i4: ["rm src/*.tmp", "*.tmp"],
    i5: ["total.ts"],
    i6: ["invoice"],
    i7: ["vite"],
    i8: ["needle"],
    "": ["fox invoice", "printed", "worker", "brownfox", "quicks", "\u0001"],
  };
  async function check(search) {
    for (const [item, some] of Object.entries(queries))
      for (const query of some)
        expect((await search(query, 10)).map((match) => match.item.id).join(), query).toBe(item);
  }
  await check(store.search);
  expect(snippets(await store.search("quick brown", 10))).toEqual(["The quick brown fox is unbelievable"]);
  expect(snippets(await store.search("needle", 10))).toEqual([`${"ß".repeat(39)} needle`]);

  // As release 0.1.0 stored them.
  await connection.exec(`update transcript_item set words = null where id in ('i4', 'i5', 'i7', 'i9');
    update transcript_item set words = 'See' where id = 'i6'`);
  await check(createStore(database).of("local").search);
});

test("the results are the same before, during and after the indexing, which then spares the reading", async () => {
  await addChats(45, 60);
  const { search, found, catchUp } = started();
  const results = async () => [
    await found("common", 3),
    await found("2.59. mon"),
    await found("chat 3", 2),
    await found("none"),
  ];
  const expected = [
    ["common 45.60.", "common 45.59.", "common 45.58."],
    [42, 32, 22, 12, 2].map((chat) => `common ${chat}.59.`),
    ["chat 43", "chat 39"],
    [],
  ];
  const unindexed = await charactersRead(connection, () => found("none"));
  expect(await results()).toEqual(expected);
  await search.advance();
  await search.advance();
  expect(await results()).toEqual(expected);
  await catchUp();
  expect(await results()).toEqual(expected);
  for (const query of ["none", "common", "o", "7.33."])
    expect(await charactersRead(connection, () => found(query, 5)), query).toBeLessThan(unindexed / 50);

  await search.close();
  expect(await started().search.advance()).toBe(false);
});

test("it follows every write, also one that was made while it was closed", async () => {
  const open = () => createStore(database, join(file, ".."));
  let whole = open();
  let store = whole.of("local");
  onTestFinished(() => whole.closeIndexes());
  const found = async (query) => snippets(await store.search(query, 10));
  const { id } = await store.agents.create(fields);
  await store.items(id).put(placed(1, said("first apple")), false);
  expect(await found("apple")).toEqual(["first apple"]);
  await store.transaction((queries) => queries.items(id).put(placed(2, said("second apple")), false));
  await store.items(id).put({ ...placed(1, said("first pear")), seq: 3 }, false);
  await store.agents.update(id, { title: "Pears" });
  expect([await found("apple"), await found("pear")]).toEqual([["second apple"], ["Pears", "first pear"]]);
  await store.items(id).delete(["i2"]);
  expect(await found("apple")).toEqual([]);

  const kept = join(scratch.root, "chat");
  await store.exportChat(id, kept);
  await store.agents.delete(id);
  expect(await found("pear")).toEqual([]);
  await store.importChat(id, kept);
  expect(await found("pear")).toHaveLength(2);

  await whole.closeIndexes();
  const other = createStore(database).of("local");
  await other.items(id).put(placed(1, said("first plum")), false);
  await other.agents.set(id, { status: "idle" });
  whole = open();
  store = whole.of("local");
  expect(await found("plum")).toEqual(["first plum"]);
});

test("a damaged index, or no room for one, costs no result", async () => {
  await addChats(3, 2);
  const first = started();
  await first.catchUp();
  await first.search.close();
  expect(fs.readFileSync(file, "latin1")).not.toMatch(/common/i);
  fs.writeFileSync(file, fs.readFileSync(file).fill(7, 4096));

  const { search, found } = started();
  expect(await found("2.1.")).toEqual(["common 2.1."]);
  const full = vi.spyOn(fs, "statfsSync").mockReturnValue({ blocks: 1000, bavail: 40, bsize: 2 ** 20 });
  onTestFinished(() => full.mockRestore());
  expect(await search.advance()).toBe(false);
  expect(await found("2.1.")).toEqual(["common 2.1."]);
  full.mockRestore();
  expect(await search.advance()).toBe(true);
  expect(await found("2.1.")).toEqual(["common 2.1."]);
});

test("other queries run in the middle of a search that reads every chat, and it ends when it is given up", async () => {
  await addChats(80, 2);
  const source = searchSource(database, "local");
  let events = [];
  let atFirstRead = () => {};
  function itemsAfter(from) {
    if (events.push("read") === 1) atFirstRead();
    return source.itemsAfter(from);
  }
  const search = new Search({ ...source, itemsAfter }, file);
  onTestFinished(() => search.close());
  await search.advance();

  events = [];
  atFirstRead = () => setTimeout(() => connection.query("select").then(() => events.push("other")));
  await search.find({ query: "none", limit: 5 });
  expect(events.join()).toMatch(/read,other,read/);

  const giveUp = new AbortController();
  events = [];
  atFirstRead = () => giveUp.abort();
  await expect(search.find({ query: "none", limit: 5, signal: giveUp.signal })).rejects.toThrow("aborted");
  expect(events).toEqual(["read"]);
});
