import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { socket } from "@patchbay/contract";

/** Any port, since an SSH tunnel changes it. */
const loopbackHost = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Why a request must be refused whatever its token: another site's page sent it, or a rebound DNS name did. */
export function foreignRequest({ headers: { host = "", origin } }: IncomingMessage): string | undefined {
  if (!loopbackHost.test(host)) return "The Host header must name this machine's loopback address.";
  if (origin !== undefined && origin !== `http://${host}`) return "Requests from other origins are refused.";
  return undefined;
}

export function hasToken({ headers }: IncomingMessage, token: string): boolean {
  const protocols = headers["sec-websocket-protocol"]?.split(/,\s*/) ?? [];
  const given =
    /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ??
    protocols.find((protocol) => protocol.startsWith(socket.tokenPrefix))?.slice(socket.tokenPrefix.length);
  return given !== undefined && timingSafeEqual(digest(given), digest(token));
}

const digest = (text: string) => createHash("sha256").update(text).digest();
