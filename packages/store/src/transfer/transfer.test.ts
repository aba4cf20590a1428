import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { createScratch } from "@patchbay/testkit";
import { is } from "drizzle-orm";
import { getTableConfig, PgTable } from "drizzle-orm/pg-core";
import { afterAll, beforeEach, expect, test } from "vitest";
import * as schema from "../schema.ts";
import { createStore } from "../store.ts";
import { addChats, contents } from "../testing/chats.ts";
import { testDatabase } from "../testing/index.ts";
import { importData } from "./import.ts";

const signed = (entries) => entries.map((entry) => ({ engine: "builtin", entry }));
const stored = (messageId, entries) => signed(entries).map((record) => ({ messageId, ...record }));

// One is always PGlite and the other is the project's, so that under `test:postgres` data crosses both ways.
const scratch = createScratch();
const here = await (await testDatabase(scratch.home, { url: undefined }))();
const there = await (await testDatabase(scratch.workspace))();
const empty = (database) => database.$client.exec("truncate account cascade");
beforeEach(() => Promise.all([here, there].map(empty)));
afterAll(() => Promise.all([here.$client.close(), there.$client.close()]).then(scratch.remove));

const file = join(scratch.root, "export");
const fields = { title: "t", workspace: "/w", engine: "builtin", model: "p/m", permission: "ask" };
const tables = Object.values(schema).filter((value) => is(value, PgTable));
const load = (database, from = file, check = async () => {}) => importData(database.$client, from, check);

async function move(from, to) {
  await createStore(from).export(file, {});
  return load(to);
}

async function addChat(database, ...history) {
  await createStore(database).addAccount("local");
  const store = createStore(database).of("local");
  const { id } = await store.agents.create(fields);
  await store.history(id).append("turn", signed(history));
  return id;
}

/** One value for each type, so that whatever a column refers to is there. */
const samples = {
  string: "tab\t line\n\u2028 \\ \"' 日本 😀",
  number: 7,
  boolean: true,
  date: new Date("2026-03-04T05:06:07.089Z"),
  json: { list: ["a", null] },
};

test("every table and column of the schema goes there and back, but for the tokens' hashes", async () => {
  const id = crypto.randomUUID();
  const rowOf = (table) =>
    Object.fromEntries(
      Object.entries(table)
        .filter(([, column]) => column?.dataType && !column.generatedIdentity)
        .map(([key, column]) => [key, column.getSQLType() === "uuid" ? id : samples[column.dataType]]),
    );
  const depth = (table) =>
    1 + Math.max(0, ...getTableConfig(table).foreignKeys.map((key) => depth(key.reference().foreignTable)));
  for (const table of tables.toSorted((a, b) => depth(a) - depth(b)))
    await here.insert(table).values(rowOf(table));

  await move(here, there);
  await empty(here);
  await move(there, here);
  for (const table of tables) {
    const expected = table === schema.accountToken ? [] : [rowOf(table)];
    expect(await here.select().from(table), getTableConfig(table).name).toMatchObject(expected);
  }
});

test("history keeps its bytes and its order across batches, and a damaged list stays damaged", async () => {
  const history = Array.from({ length: 1200 }, (_, index) => ({ z: index, a: "\0\ud83d" }));
  const id = await addChat(here, ...history, "x".repeat(5e6));
  await here.$client.exec("update coding_agent set disabled_servers = 'null'");
  await move(here, there);
  const store = createStore(there).of("local");
  await store.history(id).append("next", signed(["last"]));
  expect(JSON.stringify(await store.history(id).all())).toBe(
    JSON.stringify([...stored("turn", [...history, "x".repeat(5e6)]), ...stored("next", ["last"])]),
  );
  expect((await store.agents.get(id)).selectionDamaged).toBe(true);
});

test("an import adds the chats that are new, and leaves whole those that are here", async () => {
  const own = await addChat(there, "own");
  const shared = await addChat(here, "common");
  await move(here, there);
  await createStore(here)
    .of("local")
    .history(shared)
    .append("turn", signed(["went on here"]));
  await createStore(there)
    .of("local")
    .history(shared)
    .append("turn", signed(["went on there"]));
  const added = await addChat(here, "new");

  expect(await move(here, there)).toEqual({ chats: 1, chatsKept: 1 });
  const store = createStore(there).of("local");
  expect((await store.agents.list(9)).map((row) => row.id)).toEqual([added, shared, own]);
  expect(await store.history(shared).all()).toEqual(stored("turn", ["common", "went on there"]));
});

test("a file that is cut, damaged, newer or no export at all imports nothing, and says which", async () => {
  await addChat(here, "entry");
  await createStore(here).export(file, {});
  const bytes = readFileSync(file);
  const edited = (from, to) => gzipSync(gunzipSync(bytes).toString().replace(from, to));
  const cases = [
    [bytes.subarray(0, -4), "cut short"],
    [edited('{"end":true}\n', ""), "cut short"],
    [edited('"history_entry"', '"pg_class"'), "damaged"],
    [edited(/"local"(?=.*"turn")/, '"nobody"'), "damaged"],
    [edited(/"migration":/, '"migration":9'), "from a newer Patchbay"],
    ["# notes", "not a Patchbay export"],
    ["", "not a Patchbay export"],
  ];
  for (const [content, message] of cases)
    await expect(load(there, scratch.write("bad", content))).rejects.toThrow(message);
  await expect(load(there, `${file}.missing`)).rejects.toThrow("There is no");
  await expect(load(there, scratch.root)).rejects.toThrow("cannot be read (EISDIR)");
  await expect(load(there, file, () => Promise.reject(new Error("Refused")))).rejects.toThrow("Refused");
  expect(await createStore(there).accounts()).toEqual([]);
});

test("writes go on during an export, and an upload that is sent meanwhile comes with its chat", async () => {
  await addChats(here.$client, 1, 25);
  const store = createStore(here).of("local");
  const [newest] = await store.agents.list(1);
  const upload = await store.attachments.add({
    name: "a",
    mediaType: "text/plain",
    bytes: 1,
    base64: "YQ==",
  });
  let sent: Promise<unknown> | undefined;
  function mask(text: string) {
    if (text === "chat 1") sent ??= store.attachments.claim(upload.id, newest.id);
    return text;
  }
  expect(await createStore(here).export(file, { mask })).toEqual({ chats: 25 });
  await sent;
  await load(there);
  expect(await contents(there.$client)).toEqual(await contents(here.$client));
  expect((await there.$client.query("select agent_id from attachment")).rows).toEqual([
    { agent_id: newest.id },
  ]);
});
