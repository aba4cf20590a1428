import { startPostgres } from "@patchbay/testkit/postgres";
import type { TestProject } from "vitest/node";

/** Vitest's `postgres` project runs this once, so that `testDatabase` is on Postgres there. */
export default async function setUp(project: TestProject) {
  const postgres = await startPostgres();
  project.provide("postgres", postgres.url);
  return postgres.remove;
}
