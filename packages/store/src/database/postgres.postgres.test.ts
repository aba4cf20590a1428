import { inspect } from "node:util";
import { createScratch } from "@patchbay/testkit";
import { startPostgres } from "@patchbay/testkit/postgres";
import pg from "pg";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createStore } from "../store.ts";
import { newDatabaseUrl, testDatabase } from "../testing/index.ts";

const scratch = createScratch();
const postgres = await startPostgres();
afterAll(() => postgres.remove().then(scratch.remove));

async function host(url) {
  const database = await (await testDatabase(scratch.home, { url }))();
  onTestFinished(() => database.$client.close());
  return { ...createStore(database), close: () => database.$client.close() };
}

async function administer(url, statement) {
  const client = await new pg.Client(url).connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

const locks = "select pid from pg_locks where locktype = 'advisory'";

test("a second host is refused until the first has gone", async () => {
  const url = await newDatabaseUrl(postgres.url);
  const first = await host(url);
  await expect(host(url)).rejects.toThrow("Another Patchbay is using the database");
  await first.addAccount("ada");
  await first.close();
  expect(await (await host(url)).accounts()).toEqual(["ada"]);
});

test("in an outage queries fail, and afterwards the host takes its lock again unprompted", async () => {
  const url = await newDatabaseUrl(postgres.url);
  const first = await host(url);
  await postgres.stop();
  await expect(first.addAccount("during")).rejects.toThrow("lost the connection");
  await expect(first.tokens.add("during", "hash")).rejects.toThrow("lost the connection");
  await postgres.start();

  await expect.poll(() => administer(url, locks)).toHaveLength(1);
  await expect(host(url)).rejects.toThrow("Another Patchbay is using the database");
  await first.addAccount("after");
  expect(await first.accounts()).toEqual(["after"]);
});

test("a host that lost its lock to another never writes again, even once the other has gone", async () => {
  const url = await newDatabaseUrl(postgres.url);
  const name = new URL(url).pathname.slice(1);
  await administer(url, `create role first login password 'dummy'; alter database ${name} owner to first`);
  const first = await host(Object.assign(new URL(url), { username: "first", password: "dummy" }).href);
  await administer(url, "alter role first nologin");
  await administer(url, `select pg_terminate_backend(pid, 10000) from (${locks}) holder`);
  const second = await host(url);
  await administer(url, "alter role first login");

  const refusal = () => first.addAccount("stale").catch((error) => error.message);
  await expect.poll(refusal).toContain("Restart this one");
  await second.close();
  expect(await refusal()).toContain("Restart this one");
  expect(await administer(url, "select from account")).toEqual([]);
});

test("a URL that does not work is explained, without its password", async () => {
  const { host: address } = new URL(postgres.url);
  await administer(postgres.url, "create database latin encoding 'LATIN1' template template0");
  for (const [url, message] of [
    [`postgres://patchbay:hunter2@${address}/postgres`, "the user or the password is wrong"],
    [new URL("missing", postgres.url).href, "the database does not exist"],
    [new URL("latin", postgres.url).href, "must name a UTF8 database"],
    [`postgres://patchbay:hunter2#x@${address}/postgres`, "percent-encode"],
    [`mysql://patchbay:hunter2@${address}/postgres`, "must look like postgres://"],
  ]) {
    const error = await host(url).catch((it) => it);
    expect(error.message).toContain(message);
    expect(inspect(error, { depth: 9 })).not.toMatch(/hunter2|dummy/);
  }
});
