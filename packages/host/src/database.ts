import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { joined, PatchbayError, type Phrase, phrase, verbatim } from "@patchbay/contract";
import type { HomePaths } from "@patchbay/setup";
import { isDamage, type OpenDatabase, openDatabase, restoreDatabase, SqlError } from "@patchbay/store";
import { DamagedError } from "./damaged.ts";

const seedsIn = (root: string) => join(root, "packages/store/dist");

/** Its presence says that the home's chats are on a Postgres server. */
const postgresMark = (paths: HomePaths) => join(paths.data, "uses-postgres");

/** The Postgres at `url`, or else the home folder's own database, whose lock the caller must hold. */
export async function openHomeDatabase(
  paths: HomePaths,
  root: string,
  url: string | undefined,
): Promise<OpenDatabase> {
  const file = postgresMark(paths);
  if (!url && existsSync(file))
    throw new PatchbayError(
      "SERVICE_UNAVAILABLE",
      phrase(
        "Your chats are in Postgres, but PATCHBAY_DATABASE_URL is not set. Set it, or delete {file} to use the built-in database.",
        { file },
      ),
    );

  const database = await openDatabase(paths.database, join(root, "migrations"), {
    url,
    seeds: seedsIn(root),
    threaded: true,
  }).catch((error: unknown) => {
    if (!(error instanceof SqlError)) throw error;
    const cause = error.phrase;
    if (!url && isDamage(error)) throw new DamagedError(cause);
    throw new PatchbayError(
      "SERVICE_UNAVAILABLE",
      url
        ? phrase("The database at PATCHBAY_DATABASE_URL could not be opened. {cause}", { cause })
        : phrase("The database in {folder} could not be opened. {cause}", { folder: paths.database, cause }),
    );
  });
  if (url && !existsSync(file))
    await writeFile(file, "").catch(async (error: unknown) => {
      await database.$client.close();
      throw error;
    });
  return database;
}

export async function restoreHomeDatabase(
  paths: HomePaths,
  root: string,
  url: string | undefined,
): Promise<Phrase | undefined> {
  if (url || existsSync(postgresMark(paths)))
    throw new PatchbayError(
      "CONFLICT",
      verbatim("Your chats are in Postgres. Restore them from that server's own backups."),
    );
  // Loaded late, since every start waits for this file.
  const { deletedChats } = await import("./chats/keeping.ts");
  const restored = await restoreDatabase(paths.database, join(root, "migrations"), {
    seeds: seedsIn(root),
    deleted: await deletedChats(paths),
  });
  if (!restored) return undefined;

  const { chats, whole, backupMadeAt, aside } = restored;
  const loss = backupMadeAt
    ? phrase("Changes since the backup of {time} may be missing.", {
        time: backupMadeAt.toLocaleString("sv").slice(0, 16),
      })
    : phrase("Some data could not be read, and there was no backup.");
  return joined([
    phrase("{chats, plural, one {# chat was restored.} other {# chats were restored.}}", { chats }),
    !whole && loss,
    phrase("The damaged folder is kept as {aside}.", { aside }),
  ]);
}
