import { type Link, socketLink } from "@patchbay/client";
import { WebSocket as Library } from "ws";

/** Node's own WebSocket takes longer to load than all the rest of attaching. */
class Socket extends Library {
  /** All that a link needs of a browser's and that this one lacks. */
  dispatchEvent({ type }: Event): boolean {
    return this.emit(type, 1000, "");
  }
}

export const openSocket = (url: string, token: string): Promise<Link> =>
  socketLink(url, token, Socket as unknown as typeof WebSocket);
