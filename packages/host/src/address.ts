import { once } from "node:events";
import { mkdir, readFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { basename, join } from "node:path";
import type { HomePaths } from "@patchbay/setup";
import { ifExists, parseJsonc, rename, replaceFile } from "@patchbay/system";
import { z } from "zod";

const Address = z.object({
  url: z.string(),
  token: z.string(),
  pid: z.int(),
  postgres: z.boolean().optional(),
  /** The host is a command that will end by itself. */
  brief: z.boolean().optional(),
});
/** host.json: how other programs reach the running host. */
export type Address = z.infer<typeof Address>;

/** By way of a hidden folder, so that a crash leaves no temporary copy of the token where a tool may read it. */
export async function writeAddress(paths: HomePaths, address: Address): Promise<void> {
  // Not the data folder, which may be on a volume of its own.
  await mkdir(paths.cache, { recursive: true, mode: 0o700 });
  const draft = join(paths.cache, basename(paths.address));
  await replaceFile(draft, `${JSON.stringify(address, null, 2)}\n`, 0o600);
  await rename(draft, paths.address);
}

/** Undefined unless the host that wrote the file answers. */
export async function liveAddress(paths: HomePaths): Promise<Address | undefined> {
  const parsed = parseJsonc((await ifExists(readFile(paths.address, "utf8"))) ?? "");
  const address = parsed.ok ? Address.safeParse(parsed.value).data : undefined;
  if (!address) return undefined;
  const status = await knock(address).catch(() => undefined);
  return status && status !== 401 ? address : undefined;
}

/** Without `fetch`, which is slow to load. A route that does not exist costs the host nothing, and needs the token too. */
async function knock({ url, token }: Address): Promise<number | undefined> {
  const { get } = process.getBuiltinModule("node:http");
  const headers = { authorization: `Bearer ${token}` };
  const request = get(`${url}/api/`, { headers, agent: false, signal: AbortSignal.timeout(5000) });
  const [response]: IncomingMessage[] = await once(request, "response");
  request.destroy();
  return response?.statusCode;
}
