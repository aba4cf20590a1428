import { mkdir, readFile } from "node:fs/promises";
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
  const response = await fetch(`${address.url}/api/agents?limit=1`, {
    headers: { authorization: `Bearer ${address.token}` },
    signal: AbortSignal.timeout(5000),
  }).catch(() => undefined);
  await response?.body?.cancel();
  return response && response.status !== 401 ? address : undefined;
}
