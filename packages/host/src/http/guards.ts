import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { socket } from "@patchbay/contract";

/** The names by which the host expects to be reached, besides loopback. */
export interface Reach {
  /** The address or name that it listens on, when that was asked for. */
  bind?: string;
  /** Where people open it, through a proxy or by a name. */
  origin?: string;
}

const loopbackNames = ["127.0.0.1", "localhost", "[::1]"];

/** Why a request must be refused whatever its token: another site's page sent it, or a rebound DNS name did. */
export function foreignRequest(
  { headers: { host = "", origin } }: Pick<IncomingMessage, "headers">,
  reach: Reach,
): string | undefined {
  // Any port, since an SSH tunnel changes it.
  const name = host.toLowerCase().replace(/:\d+$/, "");
  const named = [...loopbackNames, reach.bind?.toLowerCase(), reach.origin && new URL(reach.origin).hostname];
  // Rebinding needs a name, so an address is safe.
  const byAddress = reach.bind !== undefined && isIP(name.replace(/^\[(.*)\]$/, "$1")) !== 0;
  if (!byAddress && !(name && named.includes(name)))
    return "Patchbay does not answer to that Host. To reach it by a name, pass that to `patchbay serve --origin`.";

  // Behind TLS, a page of the same name without it is another site.
  const secured = reach.origin?.startsWith("https:") && name === new URL(reach.origin).hostname;
  const own = origin === reach.origin || (origin === `http://${host}` && !secured);
  return origin === undefined || own ? undefined : "Requests from other origins are refused.";
}

export function tokenOf({ headers }: IncomingMessage): string {
  const protocols = headers["sec-websocket-protocol"]?.split(/,\s*/) ?? [];
  return (
    /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1] ??
    protocols.find((protocol) => protocol.startsWith(socket.tokenPrefix))?.slice(socket.tokenPrefix.length) ??
    ""
  );
}
