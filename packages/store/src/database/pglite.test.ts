import { execFile } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createScratch } from "@patchbay/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../database.ts";
import { createStore } from "../store.ts";
import { migrations, seeds } from "../testing/index.ts";
import { laterMigrations } from "../testing/later-release.ts";
import { rowsOf } from "./connection.ts";
import { postgresMajor } from "./folder.ts";
import { scheduleUpkeep } from "./upkeep.ts";

function place() {
  const scratch = createScratch();
  onTestFinished(scratch.remove);
  onTestFinished(() => void vi.restoreAllMocks());
  const folder = join(scratch.home, "pglite");
  async function open(options = { seeds, durable: false }, release = migrations) {
    const database = await openDatabase(folder, release, options);
    onTestFinished(() => database.$client.close());
    return { store: createStore(database), connection: database.$client };
  }
  const files = (inside = "") =>
    fs
      .readdirSync(join(folder, inside), { recursive: true })
      .map((name) => fs.statSync(join(folder, inside, name)));
  return { scratch, folder, open, files };
}

test("a first start that was killed is begun again, and needs no seed", async () => {
  const { scratch, folder, open } = place();
  scratch.write("patchbay/pglite.partial/PG_VERSION", "19\n");
  expect(await (await open({ durable: false })).store.accounts()).toEqual([]);
  expect(fs.existsSync(`${folder}.partial`)).toBe(false);
  expect(scratch.read("patchbay/pglite/PG_VERSION").trim()).toBe(postgresMajor);
});

test("by default, each commit's log reaches the disk before the commit is acknowledged", async () => {
  const { open, files } = place();
  const { store } = await open({ seeds });
  const { fsyncSync } = fs;
  const synced = [];
  vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    synced.push(fs.fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  for (const name of ["a", "b", "c"]) {
    synced.length = 0;
    await store.addAccount(name);
    expect(files("pg_wal").filter(({ ino }) => synced.includes(ino))).not.toEqual([]);
  }
});

test("a disk error that crashes Postgres fails its query, and the next one finds the database recovered", async () => {
  const { store } = await place().open({ seeds });
  await store.addAccount("before");
  const failing = vi.spyOn(fs, "fsyncSync").mockImplementation(() => {
    throw Object.assign(new Error(), { code: "ENOSPC" });
  });
  await expect(store.addAccount("during")).rejects.toThrow("is full. Free some space");
  await expect(store.accounts()).rejects.toThrow("is full. Free some space");
  failing.mockRestore();

  await store.addAccount("after");
  expect(await store.accounts()).toEqual(expect.arrayContaining(["before", "after"]));
  expect(process.exitCode ?? 0).toBe(0);
});

test("in a thread, what was committed is there for the next start, and a refusal leaves the rest working", async () => {
  const { open, folder } = place();
  const { store, connection } = await open({ seeds, threaded: true });
  const insert = (id) => connection.query('insert into "account" (id) values ($1)', [id]);
  await insert("one");
  await expect(insert("one")).rejects.toMatchObject({ code: "23505" });
  await expect(insert("a\0b")).rejects.toMatchObject({ code: "22021" });
  const halfDone = connection.transaction(async (session) => {
    for (const id of ["lost", "one"])
      await session.query({ sql: 'insert into "account" (id) values ($1)', params: [id], rowMode: "array" });
  });
  await expect(halfDone).rejects.toMatchObject({ code: "23505" });
  await insert("two");
  expect((await store.accounts()).sort()).toEqual(["one", "two"]);
  await connection.close();

  const again = await open();
  expect((await again.store.accounts()).sort()).toEqual(["one", "two"]);
  await again.connection.close();
  fs.writeFileSync(join(folder, "global/pg_control"), Buffer.alloc(8192));
  await expect(open({ seeds, threaded: true })).rejects.toThrow("is damaged");
});

test("in a thread, queries that a transaction makes at once each get their own answer", async () => {
  const { connection } = await place().open({ seeds, threaded: true });
  const answers = await connection.transaction((session) =>
    Promise.all([1, 2, 3].map((number) => rowsOf(session, "select $1::int", number))),
  );
  expect(answers).toEqual([[[1]], [[2]], [[3]]]);
});

test("a thread that dies fails its transaction, and the next query finds all that was committed", async () => {
  const started = once(process, "worker");
  const { store, connection } = await place().open({ seeds, threaded: true });
  const [thread] = await started;
  await store.addAccount("before");
  const cutShort = connection.transaction(async (session) => {
    await rowsOf(session, "insert into account values ('during')");
    await thread.terminate();
  });
  await expect(cutShort).rejects.toMatchObject({ code: "XX000" });
  await store.addAccount("after");
  expect((await store.accounts()).sort()).toEqual(["after", "before"]);
});

test("a thread that is started late leaves nothing in the working folder", async () => {
  const { scratch } = place();
  const code = `
    const { openDatabase } = await import(${JSON.stringify(import.meta.resolve("../database.ts"))});
    const [folder, migrations, seeds] = process.argv.slice(2);
    await (await openDatabase(folder, migrations, { seeds, durable: false, threaded: true })).$client.close();`;
  const args = [scratch.write("open.mjs", code), join(scratch.home, "pglite"), migrations, seeds];
  await promisify(execFile)(process.execPath, args, { cwd: scratch.workspace });
  expect(fs.readdirSync(scratch.workspace)).toEqual([]);
});

test("the folder of a newer release, or of another Postgres, is refused and not touched", async () => {
  const { scratch, open, files } = place();
  const release = laterMigrations(join(scratch.root, "later"), "select 1");
  await (await open(undefined, release)).connection.close();
  async function expectRefusal(migrationsFolder, message) {
    const changes = () => files().map(({ ino, ctimeMs }) => ({ ino, ctimeMs }));
    const before = changes();
    await expect(open(undefined, migrationsFolder)).rejects.toThrow(message);
    expect(changes()).toEqual(before);
  }

  await expectRefusal(migrations, /from a newer Patchbay .* Update Patchbay/);
  scratch.write("patchbay/pglite/PG_VERSION", "18\n");
  await expectRefusal(release, /is for Postgres 18.*patchbay export/);
  fs.rmSync(join(scratch.home, "pglite/PG_VERSION"));
  await expectRefusal(release, /is damaged/);
});

test("statements keep their answers when there are more kinds than are kept prepared, and after one has failed", async () => {
  const { connection } = await place().open();
  const rows = async (sql, ...params) => (await connection.query(sql, params)).rows;
  const kinds = Array.from({ length: 120 }, (_, kind) => kind);
  for (const round of ["a", "b"])
    for (const kind of kinds) {
      const insert = `insert into "account" (id) values ($1::text || ${kind}) returning id`;
      expect(await rows(insert, round)).toEqual([{ id: round + kind }]);
      await expect(rows(insert, round)).rejects.toMatchObject({ code: "23505" });
      expect(await rows('select "id" from account where id = $1', round + kind)).toEqual([
        { id: round + kind },
      ]);
    }
  expect((await rows("select name from pg_prepared_statements")).length).toBeLessThanOrEqual(100);
});

test("upkeep gives back the room of deleted rows, but not while a turn runs, and keeps the log short", async () => {
  const { scratch, folder, open } = place();
  const { connection } = await open();
  const read = async (expression) => (await connection.query(`select ${expression} as it`)).rows[0].it;
  const size = () => read("pg_relation_size('account')");
  await connection.exec(
    "insert into account select repeat(md5(n::text), 9) from generate_series(1, 20000) n",
  );
  await connection.exec("set session_replication_role = replica; delete from account");
  fs.utimesSync(scratch.write("patchbay/pglite/patchbay-vacuumed", ""), 0, new Date(Date.now() - 3_600_000));
  const bloated = await size();
  const unsaved = () => read("(select pg_current_wal_lsn() - redo_lsn from pg_control_checkpoint())::int");
  expect(await unsaved()).toBeGreaterThan(5e6);

  async function aMinutePasses(busy) {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const stop = scheduleUpkeep(connection, folder, { busy: () => busy, onFailure: expect.unreachable });
    vi.advanceTimersByTime(60_000);
    await stop().finally(vi.useRealTimers);
  }
  await aMinutePasses(true);
  expect(await size()).toBe(bloated);
  expect(await unsaved()).toBeLessThan(1e6);
  await aMinutePasses(false);
  expect(await size()).toBe(0);
});
