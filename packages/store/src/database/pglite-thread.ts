import { once } from "node:events";
import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Session } from "./connection.ts";
import type { Answer, Order } from "./pglite-worker.ts";

/**
 * V8's optimizing tier costs several hundred MB on PGlite and does not speed up our small queries. And most of its
 * functions are never called, so each is checked when it first is.
 */
export const tuneWebAssembly = () =>
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation");

let spare: Promise<Worker> | undefined;

async function newWorker(compiled?: string): Promise<Worker> {
  tuneWebAssembly();
  // Imported here, so that a bundler makes a file of it that Node can run.
  const { workerFile } = await import("./pglite-worker.ts");
  const worker = new Worker(workerFile, {
    workerData: workerFile,
    // An undefined value would name a folder "undefined".
    env: compiled ? { NODE_COMPILE_CACHE: compiled } : {},
  });
  // Whoever waits for an answer hears of it, and an `exit` follows.
  worker.on("error", () => {}).unref();
  return worker;
}

/**
 * Has a thread load PGlite while this one loads the rest. It touches no data, and keeps no process alive. `compiled` is
 * the folder of Node's compile cache.
 */
export async function startThreadEarly(compiled: string): Promise<void> {
  spare ??= newWorker(compiled);
  await spare;
}

/** Starts PGlite in a thread of its own, so that no query or sync holds up this one. It takes one order at a time. */
export async function startInThread(folder: string): Promise<Session> {
  const starting = spare ?? newWorker();
  spare = undefined;
  const worker = await starting;
  const ended = new AbortController();
  for (const event of ["error", "exit"]) worker.once(event, () => ended.abort());
  // The id of a thread that has ended.
  if (worker.threadId === -1) ended.abort();
  let lost = false;

  async function send(order: Order): Promise<unknown[]> {
    worker.postMessage(order);
    // Listening for a message keeps the process alive.
    const [answer]: Answer[] = await once(worker, "message", { signal: ended.signal }).catch(() => []);
    const { rows = [], failure } = answer ?? { failure: { message: "The thread has ended", fault: "crash" } };
    lost = answer?.lost ?? true;
    if (failure) throw Object.assign(new Error(), failure);
    return rows;
  }

  await send({ start: resolve(folder) }).catch(async (error: unknown) => {
    await worker.terminate();
    throw error;
  });
  return {
    query: (query) => send({ query }),
    exec: async (exec) => void (await send({ exec })),
    get lost() {
      return lost || ended.signal.aborted;
    },
    async close() {
      try {
        if (!ended.signal.aborted) await send({ close: true });
      } finally {
        await worker.terminate();
      }
    },
  };
}
