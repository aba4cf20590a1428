import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** A proxy that lets nothing through. A process given `env` sends it all that is not for loopback. */
export async function startTripwire() {
  const attempts: string[] = [];
  const server = createServer((request, response) => {
    attempts.push(request.url ?? "");
    response.writeHead(403).end();
  }).on("connect", (request, socket) => {
    attempts.push(request.url ?? "");
    socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const lower = { http_proxy: url, https_proxy: url, no_proxy: "127.0.0.1,localhost" };
  const upper = Object.fromEntries(Object.entries(lower).map(([name, value]) => [name.toUpperCase(), value]));
  return { attempts, env: { ...lower, ...upper }, close: () => void server.close().closeAllConnections() };
}
