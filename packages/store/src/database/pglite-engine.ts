// A thread loads this file before anything else, so it imports nothing of Patchbay's but types.
import fs from "node:fs";
import type { Extension, PGlite, PGliteOptions, postgresMod } from "@electric-sql/pglite";
import type { Session } from "./connection.ts";
import { preparedStatements } from "./prepared-statements.ts";

type Module = postgresMod.PostgresMod;

export interface EngineOptions {
  /** All of the start that needs no data is done while this is awaited. */
  folder: string | Promise<string>;
  /** Unless it is, nothing waits for the disk. */
  durable: boolean;
  more?: string[];
}

const settings = [
  "shared_buffers=16MB",
  // The default, fdatasync, does nothing in WebAssembly.
  "wal_sync_method=fsync",
  // Keeps `analyze` short, since every query waits for it.
  "default_statistics_target=10",
];

/** How Postgres ended, where it did not just refuse a statement. */
export type Fault = "full" | "corrupt" | "crash";

const faultOf = (fault: Fault) => Object.assign(new Error(`Postgres has stopped (${fault})`), { fault });

/** Why Postgres may fail to start on a folder that is sound. */
const outsideCause =
  /Permission denied|not permitted|Read-only file|out of memory|too many open|descriptors/i;

/** Starts PGlite in this thread, running initdb if the folder is empty. An error has a `fault` or Postgres's `code`. */
export async function startEngine({ folder, durable, more = [] }: EngineOptions): Promise<Session> {
  const { PGlite } = await import("@electric-sql/pglite");
  let outOfSpace = false;
  let complaints = "";
  let crash: Error | undefined;
  const crashed = () => (crash ??= faultOf(outOfSpace ? "full" : "crash"));

  const pglite: InstanceType<typeof PGlite> = new PGlite({
    ...(typeof folder === "string" ? { dataDir: folder } : { fs: mountedLater(folder) }),
    initDbStartParams: ["--wal-segsize=1"],
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== "-F" || !durable),
      ...[...settings, ...more].flatMap((setting) => ["-c", setting]),
    ],
    extensions: { fsync: beforeStart(addFsync) },
    onStderr(line) {
      outOfSpace ||= /(PANIC|FATAL): .*(No space left on device|quota exceeded)/i.test(line);
      if (!pglite.ready && /(FATAL|PANIC): /.test(line)) complaints += line;
      return false;
    },
  });
  const release = async () => pglite.fs?.closeFs().catch(() => {});
  await pglite.waitReady.catch(async (error: unknown) => {
    await release();
    if (outOfSpace) throw crashed();
    throw complaints && !outsideCause.test(complaints) ? faultOf("corrupt") : error;
  });
  surfaceCrashes(pglite.Module, crashed);
  const prepared = await preparedStatements(pglite);

  return {
    async query(statement) {
      if (crash) throw crash;
      const { sql, params, rowMode } = statement;
      if (prepared.takes(sql)) return prepared.run(statement);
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

/** PGlite's own file system for Node, but for when it mounts the folder. */
function mountedLater(folder: Promise<string>): NonNullable<PGliteOptions["fs"]> {
  const mountPoint = "/pglite/data";
  let owner: PGlite;
  return {
    async init(pglite, emscriptenOpts) {
      owner = pglite;
      return { emscriptenOpts };
    },
    async initialSyncFs() {
      const { FS, NODEFS } = owner.Module;
      FS.mkdirTree(mountPoint);
      FS.mount(NODEFS, { root: await folder }, mountPoint);
    },
    async syncToFs() {},
    closeFs: async () => owner.Module.FS.quit(),
    dumpTar: () => Promise.reject(new Error("Backups are made from the rows")),
  };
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
