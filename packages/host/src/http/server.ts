import { addAbortListener, type EventEmitter } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import { json } from "node:stream/consumers";
import { OpenAPIHandler } from "@orpc/openapi/node";
import { BodyLimitPlugin } from "@orpc/server/node";
import { RPCHandler } from "@orpc/server/ws";
import { experimental_ZodSmartCoercionPlugin as ZodSmartCoercionPlugin } from "@orpc/zod/zod4";
import {
  appFrame,
  appFramePath,
  contentSecurityPolicy,
  limits,
  sessionPath,
  socket,
} from "@patchbay/contract";
import { failureFields } from "@patchbay/system";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { z } from "zod";
import type { Pass } from "../accounts/access.ts";
import { localAccount } from "../guests.ts";
import type { Host } from "../host.ts";
import type { RouteContext } from "../routes/base.ts";
import { router } from "../routes/router.ts";
import { bind } from "./bind.ts";
import { foreignRequest, type Reach, tokenOf } from "./guards.ts";
import { LinkCodes } from "./link-codes.ts";
import { openApiDocument } from "./openapi.ts";

/** Serves the router over HTTP and a WebSocket, and the web app from `webFolder`. */
export async function listen(host: Host, options: Reach & { port: number; webFolder: string }) {
  const { passFor, ownerToken } = host.access;
  const codes = new LinkCodes();
  const contextFor = (account: RouteContext["account"], token: string): RouteContext => ({
    host,
    account,
    browserLink: () => `${options.origin ?? url}/#code=${codes.issue(token)}`,
    addresses: () => [url, options.origin ?? []].flat(),
  });
  const api = new OpenAPIHandler(router, {
    plugins: [new BodyLimitPlugin({ maxBodySize: limits.body }), new ZodSmartCoercionPlugin()],
  });
  // `dev` looks files up per request, which spares every `patchbay run` a walk of the folder.
  const files = sirv(options.webFolder, { dev: true, etag: true });

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader("content-security-policy", contentSecurityPolicy);
    response.setHeader("x-content-type-options", "nosniff");
    const foreign = foreignRequest(request, options);
    if (foreign) return refuse(response, 403, foreign);

    const path = pathOf(request);
    if (path === appFramePath) {
      const { headers, body } = appFrame(new URLSearchParams(request.url?.slice(path.length)), "'self'");
      return void response.writeHead(200, headers).end(body);
    }
    if (!path.startsWith("/api/"))
      return files(request, response, () => refuse(response, 404, "No such page."));
    response.setHeader("cache-control", "no-store");
    if (path === sessionPath && request.method === "POST") {
      const token = codes.redeem(await linkCode(request));
      if (token && passFor(token)) return answer(response, 200, { token });
      return refuse(response, 401, "This link was used or has expired. Run `patchbay serve` for a new one.");
    }
    const token = tokenOf(request);
    const pass = passFor(token);
    if (!pass)
      return refuse(response, 401, "Send your account's token, or host.json's, as `Authorization: Bearer`.");
    untilRevoked(pass, response, () => response.destroy());
    if (path === "/api/openapi.json") return answer(response, 200, await openApiDocument());
    const { matched } = await api.handle(request, response, { context: contextFor(pass.account, token) });
    if (!matched) refuse(response, 404, "No such route. They are listed at /api/openapi.json.");
  }

  const server = createServer((request, response) => {
    respond(request, response).catch((error: unknown) => {
      host.log.error(failureFields(error), "An HTTP request failed");
      response.destroy();
    });
  });

  const rpc = new RPCHandler(router);
  const commands = new Set<unknown>();
  let leaving = false;
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.body,
    handleProtocols: () => socket.protocol,
  });
  server.on("upgrade", (request, connection, head) => {
    connection.on("error", () => connection.destroy());
    const decline = (status: number) =>
      void connection.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`);
    if (leaving) return decline(503);
    if (foreignRequest(request, options)) return decline(403);
    const token = tokenOf(request);
    const pass = passFor(token);
    if (!pass) return decline(401);
    if (pathOf(request) !== socket.path) return decline(404);
    sockets.handleUpgrade(request, connection, head, (peer) => {
      peer.on("error", () => peer.terminate());
      untilRevoked(pass, peer, () => peer.terminate());
      // Browsers send an Origin, and so does the desktop's relay.
      if (!request.headers.origin) commands.add(peer.once("close", () => commands.delete(peer)));
      void rpc.upgrade(peer, { context: contextFor(pass.account, token) });
    });
  });

  const url = await bind(server, options.port, options.bind);

  return {
    url,
    token: ownerToken,
    context: contextFor(host.account(localAccount), ownerToken),
    attachedCommands: () => commands.size,
    /** A command that is turned away finds the next host, while one that got in would be cut off. */
    turnAway(): void {
      leaving = true;
    },
    async close(): Promise<void> {
      // Not `terminate`, which could cut off a turn's last events.
      for (const peer of sockets.clients) peer.close();
      server.close().closeAllConnections();
    },
  };
}

function untilRevoked({ revoked }: Pass, connection: EventEmitter, cutOff: () => void): void {
  const listening = addAbortListener(revoked, cutOff);
  connection.once("close", () => listening[Symbol.dispose]());
}

const pathOf = (request: IncomingMessage) => request.url?.split("?")[0] ?? "/";

/** This is read before any token, so only a small body of a declared length is. */
async function linkCode(request: IncomingMessage): Promise<string> {
  const small = Number(request.headers["content-length"]) <= 1024;
  const body = small ? await json(request).catch(() => undefined) : undefined;
  return z.object({ code: z.string() }).safeParse(body).data?.code ?? "";
}

function answer(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** In the shape of the router's own errors. */
function refuse(response: ServerResponse, status: 401 | 403 | 404, message: string): void {
  const code = { 401: "UNAUTHORIZED", 403: "FORBIDDEN", 404: "NOT_FOUND" }[status];
  answer(response, status, { defined: false, code, status, message });
}
