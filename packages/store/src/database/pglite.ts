import fs from "node:fs";
import { setFlagsFromString } from "node:v8";
import type { Extension, postgresMod } from "@electric-sql/pglite";
import { diskFull, failureWith } from "../sql-error.ts";
import type { Session } from "./connection.ts";

type Module = postgresMod.PostgresMod;

/** Writes stop with this much left. Postgres crashes if its log cannot grow, and then cannot even read. */
const reservedBytes = 16 * 2 ** 20;

const settings = [
  "shared_buffers=16MB",
  // The default, fdatasync, does nothing in WebAssembly.
  "wal_sync_method=fsync",
  // Keeps `analyze` short, since it holds up the whole process.
  "default_statistics_target=10",
];

/** Starts PGlite on `folder`, running initdb if that is empty. Unless `durable`, nothing waits for the disk. */
export async function startPglite(folder: string, durable: boolean): Promise<Session> {
  // V8's optimizing tier costs several hundred MB on this module and does not speed up our small queries.
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
  const { PGlite } = await import("@electric-sql/pglite");
  let outOfSpace = false;
  let crash: Error | undefined;
  const crashed = () => (crash ??= failureWith(outOfSpace ? diskFull : "XX000"));

  const pglite = new PGlite(folder, {
    initDbStartParams: ["--wal-segsize=1"],
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== "-F" || !durable),
      ...settings.flatMap((setting) => ["-c", setting]),
    ],
    extensions: { fsync: beforeStart(addFsync) },
    onStderr(line) {
      outOfSpace ||= /(PANIC|FATAL): .*(No space left on device|quota exceeded)/i.test(line);
      return false;
    },
  });
  const release = async () => pglite.fs?.closeFs().catch(() => {});
  await pglite.waitReady.catch(async (error: unknown) => {
    await release();
    throw outOfSpace ? crashed() : error;
  });
  surfaceCrashes(pglite.Module, crashed);

  return {
    async query({ sql, params, rowMode }) {
      if (crash) throw crash;
      if (/^(insert|update) /.test(sql) && nearlyFull(folder)) throw failureWith(diskFull);
      return (await pglite.query(sql, params, { rowMode })).rows;
    },
    async exec(statements) {
      if (crash) throw crash;
      await pglite.exec(statements);
    },
    get lost() {
      return crash !== undefined;
    },
    close: () => (crash ? release() : pglite.close()),
  };
}

function nearlyFull(folder: string): boolean {
  const { blocks, bavail, bsize } = fs.statfsSync(folder);
  // Some network file systems report no size at all.
  return blocks > 0 && bavail * bsize < reservedBytes;
}

/** The only hook that runs before recovery, whose writes have to reach the disk too. */
function beforeStart(patch: (module: Module) => void): Extension {
  return {
    name: patch.name,
    setup: async (_pglite, options) => ({
      emscriptenOpts: { ...options, preRun: [...options.preRun, patch] },
    }),
  };
}

/** The part of Emscripten's NODEFS that its types leave out. */
interface NodeFs {
  tryFSOperation(operation: () => void): void;
  stream_ops: { fsync?(stream: { nfd: number; node: { mode: number } }): number };
}

/** Emscripten's file system has no fsync, so that a power cut could lose or corrupt what was committed. */
function addFsync(module: Module): void {
  const nodeFs = module.NODEFS as unknown as NodeFs;
  nodeFs.stream_ops.fsync = ({ nfd, node }) => {
    // Windows cannot sync a folder, and has no need to.
    if (process.platform !== "win32" || !module.FS.isDir(node.mode))
      nodeFs.tryFSOperation(() => fs.fsyncSync(nfd));
    return 0;
  };
}

/** The status with which Postgres leaves its loop on an ordinary error. */
const longJump = 100;

/** PGlite swallows a crash of Postgres, and at the next query loops for ever, taking the process with it. */
function surfaceCrashes(module: Module, crashed: () => Error): void {
  const step = module._PostgresMainLoopOnce;
  const fail = () => {
    throw crashed();
  };
  module._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status === longJump) throw error;
      // PGlite calls `stackRestore` as it catches, so that is the one place from which a throw gets out.
      Object.assign(module, { _PostgresMainLoopOnce: fail, stackRestore: fail });
      fail();
    }
  };
}
