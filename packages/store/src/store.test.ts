import { inspect } from "node:util";
import { allOn, fromServerLists } from "@patchbay/contract";
import { createScratch } from "@patchbay/testkit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SqlError } from "./sql-error.ts";
import { createStore } from "./store.ts";
import { testDatabase } from "./testing/index.ts";

const signed = (entries) => entries.map((entry) => ({ engine: "builtin", entry }));

const scratch = createScratch();
const fields = { title: "t", workspace: "/w", engine: "builtin", model: "p/m", permission: "ask" };
const item = (seq, rest = {}) => ({
  id: `item-${seq}`,
  kind: "assistant",
  text: `${seq}`,
  seq,
  position: seq,
  createdAt: "2026-01-01T00:00:00.000Z",
  ...rest,
});

const open = await testDatabase(scratch.home);
let database = await open();
const of = (account) => createStore(database).of(account);

beforeAll(async () => {
  for (const account of ["one", "two"]) await createStore(database).addAccount(account);
});
afterAll(() => database.$client.close().then(scratch.remove));

test("disabled_servers is a nullable jsonb list", async () => {
  const none = await of("one").agents.create(fields);
  const some = await of("one").agents.create({
    ...fields,
    selection: fromServerLists({ disabledServers: ["a", "日本"] }),
  });
  const { rows } = await database.$client.query(
    `select disabled_servers as list, pg_typeof(disabled_servers)::text as type
     from coding_agent where id = any($1) order by ordinal`,
    [[none.id, some.id]],
  );
  expect(rows).toEqual([
    { list: null, type: "jsonb" },
    { list: ["a", "日本"], type: "jsonb" },
  ]);
  expect(none.selection).toEqual(allOn);
});

test.each(['{"a": true}', '["a", 1]', '[["a"]]', '"a"', '"[]"', "7", "false", "null"])(
  "a list overwritten with %s is unreadable, and does not break the listing",
  async (json) => {
    const { id } = await of("one").agents.create(fields);
    await database.$client.exec(
      `update coding_agent set disabled_servers = '${json}'::jsonb where id = '${id}'`,
    );
    expect((await of("one").agents.list(1))[0]).toMatchObject({ id, selectionDamaged: true });
  },
);

test("another account can neither see nor change a chat", async () => {
  const mine = of("one");
  const { id } = await mine.agents.create({
    ...fields,
    selection: fromServerLists({ disabledServers: ["x"] }),
  });
  await mine.agents.update(id, { status: "running" });
  await mine.items(id).put(item(1), true);
  await mine.history(id).append("turn", signed([{ a: 1 }]));
  await mine.listings.set("key", { tools: [] });
  await mine.trust.set("/w", {});
  await mine.allowedTools.add("x", "tool", "as it was");

  const theirs = of("two");
  expect(await theirs.agents.get(id)).toBeUndefined();
  expect(await theirs.agents.update(id, { title: "taken" })).toBeUndefined();
  expect(await theirs.agents.update(id, () => ({ title: "taken" }))).toBeUndefined();
  expect(await theirs.listings.get("key")).toBeUndefined();
  expect(await theirs.trust.get("/w")).toBeUndefined();
  const lists = [
    theirs.agents.list(10),
    theirs.agents.unfinished(),
    theirs.agents.naming(["x"]),
    theirs.items(id).changedAfter(0),
    theirs.items(id).open(),
    theirs.history(id).all(),
    theirs.allowedTools.list("x").then((tools) => [...tools]),
    theirs.search("t", 10),
    theirs.search("1", 10),
  ];
  expect((await Promise.all(lists)).flat()).toEqual([]);
  await expect(theirs.items(id).put(item(2), false)).rejects.toThrow(SqlError);
  await expect(theirs.history(id).append("turn", signed([{}]))).rejects.toThrow(SqlError);
  await theirs.items(id).put(item(1, { text: "overwritten" }), false);
  await theirs.allowedTools.remove("x");
  await theirs.agents.delete(id);

  expect(await mine.agents.get(id)).toMatchObject({ title: "t" });
  expect((await mine.items(id).page(10)).items).toEqual([item(1)]);
  expect(await mine.allowedTools.list("x")).toEqual(new Map([["tool", "as it was"]]));
});

test("items page backwards, in transcript order", async () => {
  const items = of("one").items((await of("one").agents.create(fields)).id);
  for (const seq of [1, 2, 3]) await items.put(item(seq), false);
  expect(await items.page(2)).toEqual({ items: [item(2), item(3)], hasEarlier: true });
  expect(await items.page(2, 2)).toEqual({ items: [item(1)], hasEarlier: false });
});

test("history and items come back byte for byte after a reopening", async () => {
  const { id } = await of("one").agents.create(fields);
  const entries = [{ zebra: "nul \0", a: "half \ud83d" }, "123"];
  await of("one").history(id).append("turn", signed(entries));
  await of("one")
    .items(id)
    .put(item(1, { text: "\0\ud83d" }), false);

  await database.$client.close();
  database = await open();
  expect(JSON.stringify(await of("one").history(id).all())).toBe(
    JSON.stringify(signed(entries).map((record) => ({ messageId: "turn", ...record }))),
  );
  expect((await of("one").items(id).page(1)).items[0].text).toBe("\0\ud83d");
});

test("a failure keeps its code and nothing of the statement", async () => {
  const error = await of("nobody")
    .agents.create({ ...fields, title: "a secret title" })
    .catch((it) => it);
  expect(error).toMatchObject({ name: "SqlError", code: "23503" });
  expect(inspect(error, { depth: 9 })).not.toMatch(/secret|insert/i);
});

test("a search ignores case in any script, and takes its query as plain text", async () => {
  const { id } = await of("one").agents.create({ ...fields, title: "Привет" });
  await of("one")
    .items(id)
    .put(item(1, { text: `${"x".repeat(500)} ÉCOLE 100%` }), false);
  const found = async (query) =>
    (await of("one").search(query, 10)).map((match) => match.item?.snippet ?? match.title);
  expect(await found("привет")).toEqual(["Привет"]);
  expect(await found("école")).toEqual([`${"x".repeat(39)} ÉCOLE 100%`]);
  expect(await found("E 100%")).toHaveLength(1);
  for (const query of ["_cole", ".cole", "[é]cole", "\\", "(", "😀".repeat(250)])
    expect(await found(query)).toEqual([]);
});

test("a call that was stored with no view gets that of its tool, and any other stays as it is", async () => {
  const { id } = await of("one").agents.create(fields);
  const calls = [
    { name: "shell" },
    { name: "read", view: { action: "search" } },
    { name: "read", origin: { server: "s", tool: "read" } },
    { name: "constructor" },
  ];
  const items = of("one").items(id);
  for (const [at, call] of calls.entries())
    await items.put(item(at + 1, { kind: "tool", input: {}, status: "done", ...call }), false);
  expect((await items.page(9)).items.map(({ view }) => view?.action)).toEqual([
    "run",
    "search",
    undefined,
    undefined,
  ]);
});
