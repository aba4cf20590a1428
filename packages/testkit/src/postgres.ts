import { execFile } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { listen } from "./mcp/loopback.ts";

const run = promisify(execFile);
const debian = "/usr/lib/postgresql";

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** A cluster of its own, in a scratch folder and on a free loopback port, made with the installed Postgres. */
export async function startPostgres() {
  // Debian keeps these programs off the PATH.
  const installed = existsSync(debian) ? readdirSync(debian).map((major) => join(debian, major, "bin")) : [];
  const env = { PATH: [...installed, process.env.PATH].join(":"), LC_ALL: "C" };
  const root = mkdtempSync(join(tmpdir(), "patchbay-postgres-"));
  const data = join(root, "data");
  const password = `dummy/p@ss-${crypto.randomUUID()}`;
  writeFileSync(join(root, "password"), password);

  // Postgres refuses to run as root.
  const idOf = async (flag: string) => Number((await run("id", [flag, "nobody"])).stdout);
  const user = process.getuid?.() === 0 ? { uid: await idOf("-u"), gid: await idOf("-g") } : undefined;
  if (user) chownSync(root, user.uid, user.gid);
  const tool = (name: string, ...args: string[]) =>
    run(name, ["-D", data, ...args], { ...user, env, cwd: root });

  const spare = await listen(() => {});
  const { port } = new URL(spare.origin);
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;
  const start = async () => void (await tool("pg_ctl", "start", "-l", "log", "-o", settings));
  const stop = async () => void (await tool("pg_ctl", "stop", "-m", "immediate"));

  await tool(
    "initdb",
    "-U",
    "patchbay",
    "--pwfile=password",
    "-A",
    "scram-sha-256",
    "-E",
    "UTF8",
    "--no-sync",
  );
  await spare.close();
  await start();
  return {
    url: `postgres://patchbay:${encodeURIComponent(password)}@127.0.0.1:${port}/postgres`,
    password,
    /** As a crash would. */
    stop,
    start,
    async remove(): Promise<void> {
      if (existsSync(join(data, "postmaster.pid"))) await stop();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
