import fs from "node:fs";
import { serial } from "@patchbay/system";
import { corrupt, diskFull, failureWith, mayBeDamage } from "../sql-error.ts";
import type { Session } from "./connection.ts";
import type { EngineOptions, Fault } from "./pglite-engine.ts";
import { startInThread, tuneWebAssembly } from "./pglite-thread.ts";
import { isSuspect, noteSizes, suspect } from "./suspicion.ts";

/** Writes stop with this much left. Postgres crashes if its log cannot grow, and then cannot even read. */
const reservedBytes = 16 * 2 ** 20;

const codes: Record<Fault, string> = { full: diskFull, corrupt, crash: "XX000" };

const worded = (error: unknown) =>
  error instanceof Error && "fault" in error && error.fault
    ? failureWith(codes[error.fault as Fault])
    : error;

async function startHere(options: EngineOptions): Promise<Session> {
  tuneWebAssembly();
  return (await import("./pglite-engine.ts")).startEngine(options);
}

/** Starts PGlite on `folder`, running initdb if that is empty. One that is `threaded` is always `durable`. */
export async function startPglite(
  folder: string,
  { durable = false, threaded = false, more = [] as string[] } = {},
): Promise<Session> {
  const starting = threaded ? startInThread(folder) : startHere({ folder, durable, more });
  const engine = await starting.catch((error: unknown) => {
    throw worded(error);
  });

  function noticeDamage(thrown: unknown): never {
    const error = worded(thrown);
    if (mayBeDamage(error)) suspect(folder);
    throw error;
  }

  // A transaction can make several queries at once.
  const inTurn = serial();
  return {
    async query(statement) {
      if (/^(insert|update) /.test(statement.sql) && nearlyFull(folder, reservedBytes))
        throw failureWith(diskFull);
      return inTurn(() => engine.query(statement)).catch(noticeDamage);
    },
    exec: (statements) => inTurn(() => engine.exec(statements)).catch(noticeDamage),
    get lost() {
      return engine.lost;
    },
    async close() {
      const { lost } = engine;
      await inTurn(() => engine.close());
      if (!lost && !isSuspect(folder)) noteSizes(folder);
    },
  };
}

export function nearlyFull(folder: string, reserve: number): boolean {
  const { blocks, bavail, bsize } = fs.statfsSync(folder);
  // Some network file systems report no size at all.
  return blocks > 0 && bavail * bsize < reserve;
}
