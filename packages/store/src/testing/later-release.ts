import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { migrations } from "./index.ts";

/** Writes to `folder` the migrations of a release that has added these statements, one migration each. */
export function laterMigrations(folder: string, ...statements: string[]): string {
  cpSync(migrations, folder, { recursive: true });
  const file = join(folder, "meta/_journal.json");
  const { entries } = JSON.parse(readFileSync(file, "utf8"));
  for (const [index, statement] of statements.entries()) {
    entries.push({ when: entries.at(-1).when + 1000, tag: `later_${index}` });
    writeFileSync(join(folder, `later_${index}.sql`), statement);
  }
  writeFileSync(file, JSON.stringify({ entries }));
  return folder;
}
