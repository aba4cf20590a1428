import { type ClientLink, createORPCClient, ORPCError } from "@orpc/client";
import { RPCLink as PortRpc, type SupportedMessagePort } from "@orpc/client/message-port";
import { RPCLink as SocketRpc } from "@orpc/client/websocket";
import { type Api, PhraseError, phrase, socket } from "@patchbay/contract";

/** One channel to the host. Once it has closed, every call on it rejects. */
export interface Link {
  api: Api;
  closed: Promise<void>;
  close(): void;
}

/** The part of a browser's or Node's MessagePort that a link uses. */
export type Port = SupportedMessagePort & {
  addEventListener(type: "close", listener: () => void): void;
  start(): void;
} & Channel;

interface Channel {
  close(): void;
  dispatchEvent(event: Event): boolean;
}

export class HostAwayError extends PhraseError {
  override readonly name = "HostAwayError";

  constructor() {
    super(phrase("The connection to Patchbay's host was lost. Try again once it is back."));
  }
}

export function isNotFound(error: unknown): boolean {
  return error instanceof ORPCError && error.code === "NOT_FOUND";
}

export function isConflict(error: unknown): boolean {
  return error instanceof ORPCError && error.code === "CONFLICT";
}

export async function socketLink(url: string, token: string, Socket = WebSocket): Promise<Link> {
  const address = new URL(socket.path, url);
  address.protocol = address.protocol === "https:" ? "wss:" : "ws:";
  const websocket = new Socket(address, [socket.protocol, socket.tokenPrefix + token]);
  // Blobs are read asynchronously, which could reorder a stream's events.
  websocket.binaryType = "arraybuffer";
  await new Promise((resolve, reject) => {
    const refuse = () =>
      reject(new PhraseError(phrase("Could not connect to Patchbay's host at {url}.", { url })));
    websocket.addEventListener("open", resolve);
    websocket.addEventListener("error", refuse);
    websocket.addEventListener("close", refuse);
  });
  return linkOver((onClose) => {
    websocket.addEventListener("close", onClose);
    return new SocketRpc({
      websocket: {
        addEventListener: websocket.addEventListener.bind(websocket),
        removeEventListener: websocket.removeEventListener.bind(websocket),
        // Told the truth, oRPC throws where nothing can catch it when a stream is aborted as the socket closes.
        readyState: Socket.OPEN,
        send: (message) => websocket.readyState === Socket.OPEN && websocket.send(message),
      },
    });
  }, websocket);
}

export function portLink(port: Port): Link {
  return linkOver((onClose) => {
    port.addEventListener("close", onClose);
    const rpc = new PortRpc({ port });
    port.start();
    return rpc;
  }, port);
}

/** oRPC leaves a call on a closed port waiting for ever, so the link refuses it first. */
function linkOver(attach: (onClose: () => void) => ClientLink<object>, channel: Channel): Link {
  const ended = new AbortController();
  const closed = new Promise<void>((resolve) => ended.signal.addEventListener("abort", () => resolve()));
  const end = () => ended.abort(new HostAwayError());
  const rpc = attach(end);
  const api: Api = createORPCClient({
    async call(path, input, options) {
      ended.signal.throwIfAborted();
      try {
        return await rpc.call(path, input, options);
      } catch (error) {
        ended.signal.throwIfAborted();
        throw error;
      }
    },
  });
  return {
    api,
    closed,
    close() {
      channel.close();
      // A port does not report its own closing, and a socket waits for the host to agree. Calls must not.
      channel.dispatchEvent(new Event("close"));
    },
  };
}
