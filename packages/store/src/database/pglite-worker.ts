// A thread that runs one PGlite, and answers one order at a time.
import { parentPort, workerData } from "node:worker_threads";
import type { Session, Statement } from "./connection.ts";

/** Where this module is, in the sources or as a chunk of a bundle. */
export const workerFile = import.meta.filename;

export type Order = { start: string } | { query: Statement } | { exec: string } | { close: true };

/** A thrown error would lose its own fields on the way. */
export interface Answer {
  rows?: unknown[];
  failure?: { message: string; code?: unknown; fault?: unknown };
  lost: boolean;
}

function serve(): void {
  const folder = Promise.withResolvers<string>();
  const starting = import("./pglite-engine.ts").then(({ startEngine }) =>
    startEngine({ folder: folder.promise, durable: true }),
  );
  // The first order is told.
  starting.catch(() => {});
  let session: Session | undefined;

  async function obey(order: Order): Promise<unknown[] | undefined> {
    if ("query" in order) return session?.query(order.query);
    if ("start" in order) {
      folder.resolve(order.start);
      session = await starting;
    } else await ("exec" in order ? session?.exec(order.exec) : session?.close());
  }

  parentPort?.on("message", async (order: Order) => {
    const outcome = await obey(order).then(
      (rows) => ({ rows }),
      ({ message, code, fault }) => ({ failure: { message, code, fault } }),
    );
    parentPort?.postMessage({ ...outcome, lost: session?.lost ?? true } satisfies Answer);
  });
}

if (workerData === workerFile) serve();
