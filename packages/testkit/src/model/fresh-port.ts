import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";

const used = new Set<number>();

/** Listens where no earlier model of this process has: Patchbay remembers what kind of server is at an address. */
export async function listenAnew(server: Server): Promise<void> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  if (!used.has(port)) return void used.add(port);
  await once(server.close(), "close");
  return listenAnew(server);
}
