import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createScratch } from "@patchbay/testkit";
import { expect, onTestFinished, test } from "vitest";
import { createStore } from "../store.ts";
import { testDatabase } from "../testing/index.ts";
import { laterMigrations } from "../testing/later-release.ts";
import { importData } from "../transfer/import.ts";

async function withAccount() {
  const scratch = createScratch();
  onTestFinished(scratch.remove);
  const open = await testDatabase(scratch.home);
  async function accountsUnder(migrations) {
    const database = await open(migrations);
    await createStore(database).addAccount("ada");
    return createStore(database)
      .accounts()
      .finally(() => database.$client.close());
  }
  await accountsUnder();
  const later = (...statements) => laterMigrations(join(scratch.root, "later"), ...statements);
  return { scratch, accountsUnder, later, backups: join(scratch.home, "backups") };
}

test("a migration is preceded by a backup, from which what it destroyed can be imported", async () => {
  const { scratch, accountsUnder, later, backups } = await withAccount();
  await accountsUnder();
  expect(existsSync(backups)).toBe(false);
  const release = later("update account set id = 'mangled'; alter table account add column nickname text");
  expect(await accountsUnder(release)).toContain("mangled");

  const fresh = await (await testDatabase(scratch.workspace))(release);
  onTestFinished(() => fresh.$client.close());
  await importData(fresh.$client, join(backups, readdirSync(backups)[0]), async () => {});
  expect(await createStore(fresh).accounts()).toEqual(["ada"]);
});

test("only the three latest backups are kept", async () => {
  const { accountsUnder, later, backups } = await withAccount();
  const made = new Set();
  for (let count = 1; count <= 4; count++) {
    await accountsUnder(later(...Array(count).fill("select 1")));
    for (const name of readdirSync(backups)) made.add(name);
  }
  expect(made.size).toBe(4);
  expect(readdirSync(backups)).toEqual([...made].slice(1));
});

test("a migration that fails changes nothing, names the backup, and leaves the database to the old release", async () => {
  const { accountsUnder, later, backups } = await withAccount();
  await expect(accountsUnder(later("update account set id = 'mangled'", "select nonsense"))).rejects.toThrow(
    `There is a backup in ${backups}`,
  );
  expect(await accountsUnder()).toEqual(["ada"]);
});

test("a database that a newer release has migrated is refused, and still opens there", async () => {
  const { accountsUnder, later } = await withAccount();
  await accountsUnder(later("select 1"));
  await expect(accountsUnder()).rejects.toThrow("is from a newer Patchbay");
  expect(await accountsUnder(later("select 1"))).toEqual(["ada"]);
});
