import { type Link, portLink } from "@patchbay/client";
import { type DesktopBridge, hostPortMessage } from "@patchbay/contract";

declare global {
  interface Window {
    patchbayDesktop?: DesktopBridge;
  }
}

export function desktopLink(desktop: DesktopBridge): Promise<Link> {
  return new Promise((resolve) => {
    window.addEventListener("message", function receive({ source, data, ports: [port] }) {
      if (source !== window || data !== hostPortMessage || !port) return;
      window.removeEventListener("message", receive);
      resolve(portLink(port));
    });
    desktop.requestPort();
  });
}
