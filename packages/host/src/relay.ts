import { socket } from "@patchbay/contract";
import { WebSocket } from "ws";
import type { Address } from "./address.ts";

/** The part of Electron's MessagePortMain that carries the router. */
export interface HostPort {
  on(event: string, listener: (message?: { data: unknown }) => void): unknown;
  postMessage(message: unknown): void;
}

/** Joins a port to another process's host, and says which side ended it. oRPC frames both transports alike. */
export function relay({ url, token }: Address, port: HostPort): Promise<"host" | "port"> {
  const headers = { authorization: `Bearer ${token}`, origin: url };
  const peer = new WebSocket(url + socket.path, { headers });
  // A `close` follows.
  peer.on("error", () => {});
  peer.binaryType = "arraybuffer";
  const opened = new Promise((resolve) => peer.addEventListener("open", resolve));
  port.on("message", (message) => void opened.then(() => peer.send(message?.data as string | ArrayBuffer)));
  peer.addEventListener("message", ({ data }) => port.postMessage(data));

  return new Promise((resolve) => {
    peer.addEventListener("close", () => resolve("host"));
    port.on("close", () => {
      resolve("port");
      peer.close();
    });
  });
}
